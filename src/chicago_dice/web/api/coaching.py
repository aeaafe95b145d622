"""The coach at the table: a hint in a turn, a warning before leaving, and a look back.

These routes are private to our own pages.
"""

import asyncio
from typing import NamedTuple
from weakref import WeakKeyDictionary

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.chances.coach import advise_round
from chicago_dice.chances.review import Difference, Luck, differences, luck
from chicago_dice.errors import NotNowError, NotYoursError
from chicago_dice.game.checking.record import Record
from chicago_dice.game.leaving import cost_of_leaving
from chicago_dice.game.referee import open_turn
from chicago_dice.phrases import phrase
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.tables.table_state import TableState
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.requests import seats_of, table_at, token_of, whole_number
from chicago_dice.web.slow_work import runners_of


class _Review(NamedTuple):
    luck: dict[int, Luck]
    differences: dict[int, list[Difference]]


# Every phone asks as the game ends, so a table's review is made once a version.
_reviews: WeakKeyDictionary[RunningTable, tuple[int, asyncio.Future[_Review]]] = WeakKeyDictionary()


async def advice(request: Request) -> Response:
    """`{round, throw, options: [{reroll, chance}]}` for the seat's open turn, best first."""
    seat = whole_number("seat", request.query_params.get("seat", ""))

    def look(table_state: TableState) -> dict[str, object]:
        if not table_state.settings.coach:
            raise NotYoursError(phrase("The host has turned the coach off."), "coach_off")
        turn = open_turn(table_state.game, seat)
        if not turn.dice:
            raise NotNowError(
                phrase("There is nothing to choose before a throw."), "nothing_thrown"
            )
        rules = table_state.game.progress.round_rules(turn.round)
        options = advise_round(rules, turn.dice, turn.throw - 1).options
        return {
            "round": turn.round,
            "throw": turn.throw,
            "options": [{"reroll": each.reroll, "chance": float(each.chance)} for each in options],
        }

    table = await table_at(request)
    return json_response(await table.read(token_of(request), look))


async def cost(request: Request) -> Response:
    """What going away, or being removed, would cost the seat now; and if the table could throw."""
    seat = whole_number("seat", request.query_params.get("seat", ""))

    def look(table_state: TableState) -> dict[str, object]:
        state = table_state.game
        by_hand = state.terms.real_dice or state.sheet.player(seat).bot
        may_autoplay = not by_hand and seat not in table_state.autoplay
        return cost_of_leaving(state, seat)._asdict() | {"may_autoplay": may_autoplay}

    table = await table_at(request)
    return json_response(await table.read(token_of(request), look))


async def review(request: Request) -> Response:
    """`{luck: {SEAT: Luck}, differences: {SEAT: [Difference]}}`; with `seat`, only those seats'."""
    seats = seats_of(request)
    table, token = await table_at(request), token_of(request)
    version, game = await table.read(token, _finished_game)
    if table not in _reviews or _reviews[table][0] != version:
        record = await table.record(token, game)
        if table not in _reviews or _reviews[table][0] != version:
            _reviews[table] = version, runners_of(request).replays.do(lambda: _look_back(record))
    found = await asyncio.shield(_reviews[table][1])
    return json_response(
        {
            part: {each: by_seat[each] for each in seats if each in by_seat} if seats else by_seat
            for part, by_seat in found._asdict().items()
        }
    )


def _finished_game(table_state: TableState) -> tuple[int, int]:
    if table_state.game.progress.status != "finished":
        raise NotNowError(phrase("The game is not over yet."), "not_over")
    return table_state.version, table_state.game_number


def _look_back(record: Record) -> _Review:
    state = record.replay()
    return _Review(luck(state), differences(state))


ROUTES = [
    Route("/api/pages/{code}/advice", advice),
    Route("/api/pages/{code}/cost", cost),
    Route("/api/pages/{code}/review", review),
]
