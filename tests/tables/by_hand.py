"""A table in memory, with no store and no server, and what its screens are told."""

import json

import msgspec

from chicago_dice.features import FEATURES
from chicago_dice.features.guests.claims import AskForSeat, Claim
from chicago_dice.features.guests.joining import PageJoin, TakeSeat
from chicago_dice.store.log import Tail
from chicago_dice.tables import actions
from chicago_dice.tables.actions.playing import throw_for
from chicago_dice.tables.changes import Changes
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.view import messages
from chicago_dice.tables.view.feed import Feed
from chicago_dice.tables.view.live_view import LiveView
from chicago_dice.tables.view.watcher import Watcher
from tests.support.live import Picture


def loaded(bodies, version=1):
    table = TableState("TEST", FEATURES)
    table.catch_up(Tail(version, table.active, bodies))
    return table


class Table:
    """Has real dice, so that the test says who hits, unless it is given a seed."""

    def __init__(self, *players, start=True, settings=None, **options):
        self.state, self.feed = TableState("TEST", FEATURES), Feed()
        new = actions.NewTable(players=players, real_dice="seed" not in options, **options)
        self.token = actions.perform(self.state, None, actions.Open(new, settings or {}))
        if start:
            self.act("start")

    @property
    def progress(self):
        return self.state.game.progress

    def perform(self, action, token=None):
        return actions.perform(self.state, token or self.token, action)

    def act(self, type, token=None, **fields):
        return self.perform(msgspec.convert({"type": type, **fields}, FEATURES.any_action), token)

    def join(self, *name_and_token, **fields):
        return actions.perform(self.state, None, TakeSeat(PageJoin(*name_and_token, **fields)))

    def claim(self, name, token):
        return actions.perform(self.state, None, AskForSeat(Claim(name, token)))

    def throw_for(self, seat):
        thrown = throw_for(self.state, seat)
        self.perform(actions.Throw(seat, thrown.round, thrown.throw, thrown.reroll))

    def tally(self, *hits):
        self.act("tally", round=self.progress.round, hits=hits)

    def play_out(self, *hits):
        """These seats hit this round, and nobody hits another."""
        self.tally(*hits)
        while self.progress.status == "playing":
            self.tally()
        return self

    def reload(self):
        """As after a restart."""
        saved = self.state
        self.state = loaded([row.body for row in saved.unsaved], saved.version)
        self.state.unsaved = saved.unsaved

    def watch(self, *seats):
        """A screen, or with seats a phone, whose `outbox` gets what `tell` sends."""
        self.tell()
        watcher = Watcher(frozenset(seats) or None)
        self.feed.add(watcher)
        self.feed.greet(self.state, watcher, {})
        return watcher

    def tell(self):
        changes, self.state.changes = self.state.changes, Changes()
        self.feed.note(self.state, changes)
        self.feed.send(self.state)

    def message(self):
        return json.loads(
            messages.encode(messages.greeting(self.state, LiveView(self.state), None))
        )

    def seen(self, name):
        """A part of a new screen's view, its `result`, or its `table` or `plays`."""
        message = self.message()
        return (message | message["parts"] | {"result": message["parts"]["standings"]["result"]})[
            name
        ]

    def marks(self, seat):
        picture = Picture()
        picture.fold(self.message())
        return picture.marks[seat]

    def places(self):
        return {each["name"]: each["place"] for each in self.seen("standings")["leaders"]}
