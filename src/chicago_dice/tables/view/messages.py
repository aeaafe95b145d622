"""The live feed's messages. Beyond `version` and `table`, they are private to our own pages."""

from collections.abc import Collection
from copy import copy
from itertools import islice

import msgspec

from chicago_dice.tables.actions import Signal
from chicago_dice.tables.changes import PLAYS_A_MESSAGE, Changes, Played
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.view.live_view import Fields, LiveView
from chicago_dice.tables.view.public import TableView, table_with
from chicago_dice.tables.view.seats import play_view

_encode = msgspec.json.Encoder().encode


class Message(msgspec.Struct, omit_defaults=True):
    """What has not changed is left out."""

    version: int
    # The whole table (for a phone, its seats), which replaces all that came before.
    table: TableView | None = None
    # The fields that have changed, by part and by seat. A seat's field that is gone is null.
    # Beside `table`, they are all that it lacks.
    parts: dict[str, Fields] = {}
    seats: dict[int, Fields] = {}
    # Every seat, removed ones too, in playing order. Otherwise a new one sits last.
    order: list[int] = []
    # The latest throws, stands and marks, oldest first. Beside `table` they are old news.
    plays: list[Fields] = []
    # The round that the host has just entered at once.
    tallied: int | None = None
    # What passes for a moment, in a message of its own; and the table's version when it was sent.
    signal: Signal | None = None
    signalled_at: int | None = None
    # Chances of winning by seat, in place of all earlier ones.
    chances: dict[int, float] | None = None
    # Beside `table`, each seat's seconds left. A turn that opens later has the full time.
    clock: dict[int, float] = {}
    # Whether a TV is watching: beside `table` if one is, and later whenever that changes.
    has_tv: bool | None = None


def encode(message: Message) -> str:
    return _encode(message).decode()


def greeting(table: TableState, view: LiveView, seats: Collection[int] | None) -> Message:
    """A new watcher's first message: of the whole table, or for a phone of its `seats`."""
    view.update(table)
    sheet, latest = table.game.sheet, reversed(table.latest.values())
    if seats is None:
        players, plays = sheet.in_order, [*islice(latest, PLAYS_A_MESSAGE)][::-1]
    else:
        players = sorted(map(sheet.player, seats), key=lambda player: player.position)
        plays = _with_own(table, seats, [*islice(latest, 1)])
    rows = [view.rows[player.seat] for player in players]
    return Message(
        table.version,
        table_with(table, [row for row in rows if not row.removed]),
        view.parts if seats is None else view.for_phones(view.parts),
        {
            row.seat: (marks | msgspec.to_builtins(row) if row.removed else marks)
            for row in rows
            if (marks := view.marks[row.seat]) or row.removed
        },
        [row.seat for row in rows] if sheet.listed_count < len(sheet.in_order) else [],
        [play_view(table, played) for played in plays],
    )


class News:
    """One round of messages, about all that has changed since the last."""

    def __init__(self, table: TableState, view: LiveView, changes: Changes, *, on_tv: bool) -> None:
        view.update(table)
        self.version = table.version
        self._parts, self.seats = view.take_unsent()
        self._table = table
        self._view = view
        self._changes = changes
        self._on_tv = on_tv

    def is_about(self, seats: frozenset[int]) -> bool:
        return not self._changes.seats.isdisjoint(seats)

    def for_screens(self) -> Message:
        table, changes = self._table, self._changes
        return Message(
            self.version,
            parts=self._parts,
            seats=self.seats,
            order=[each.seat for each in table.game.sheet.in_order] if changes.reordered else [],
            plays=[play_view(table, played, with_name=False) for played in changes.plays],
            tallied=changes.tallied,
        )

    def for_any_phone(self) -> Message:
        """It has the last play; and an earlier one with a longer build-up, which a phone must not
        give away."""
        plays = [*self._changes.plays]
        if len(plays) > 1:
            tensest = max(reversed(plays), key=lambda p: p.remarks.tension if p.remarks else 0)
            plays = [tensest] if tensest is plays[-1] else [tensest, plays[-1]]
        parts = self._view.for_phones(self._parts)
        shown = [play_view(self._table, played) for played in plays]
        tallied = self._changes.tallied if self._on_tv else None
        return Message(self.version, parts=parts, plays=shown, tallied=tallied)

    def for_one_phone(self, any_phone: Message, seats: frozenset[int]) -> Message:
        """The message that all phones get, with the news of this one's own seats."""
        message, table = copy(any_phone), self._table
        message.seats = {seat: self.seats[seat] for seat in seats if seat in self.seats}
        for seat in seats & self._changes.players:
            if (own := table.latest.get(seat)) and own is not self._changes.plays[-1]:
                others = (play for play in message.plays if play["seat"] != seat)
                message.plays = [play_view(table, own), *others]
        return message


def _with_own(table: TableState, seats: Collection[int], last: list[Played]) -> list[Played]:
    own = (table.latest.get(seat) for seat in seats)
    return [played for played in own if played and played not in last] + last
