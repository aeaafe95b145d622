"""In a crowd, a phone hears of its own chances when they move most, and not after every throw."""

import json

from chicago_dice.chances.winning import prospects, win_chances
from chicago_dice.tables.view.forecast import Outlook
from tests.tables.by_hand import Table

SEATS = range(1, 201)


def test_all_phones_get_the_first_chances_and_then_those_whose_seats_change():
    table = Table(*(f"P{seat}" for seat in SEATS), seed="crowd", start=False)
    phones, state = [table.watch(seat) for seat in SEATS], table.state

    def told_after(type, **fields):
        table.act(type, **fields)
        table.tell()
        totals = {player.seat: player.total for player in state.game.sheet.in_order}
        chances = win_chances(prospects(state.game))
        table.feed.note_outlook(Outlook(state.version, 1, totals, [], chances))
        table.tell()
        told = set()
        for phone in phones:
            while phone.outbox:
                told |= set(map(int, json.loads(phone.outbox.pop()).get("chances", {})))
        return told

    assert told_after("start") == set(SEATS)
    assert told_after("throw", seat=1, round=1, throw=1) == {1, 2}
