"""What the watchers of one game may see, and which of it they have yet to be sent.

A view has named *parts*, and a record for each seat. Both are flat sets of fields, and a watcher is
sent only the fields whose values have changed.
"""

from functools import cache
from typing import Any

from msgspec import UNSET, Struct, to_builtins
from msgspec.structs import asdict

from chicago_dice.game.places import credited_winners
from chicago_dice.game.score_sheet import Player
from chicago_dice.tables.changes import Changes
from chicago_dice.tables.feature import NOT_FOR_PHONES, Feature
from chicago_dice.tables.feature_set import fields_marked
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.view.host_view import HostView, host_view
from chicago_dice.tables.view.public import Row, row
from chicago_dice.tables.view.results import Standings, standings
from chicago_dice.tables.view.rounds import Now, RulesView, now, rules_view
from chicago_dice.tables.view.seats import marks

Fields = dict[str, Any]

# The parts that every table has, beside `settings`. A feature's part has the feature's name.
PARTS: dict[str, type[Struct]] = {
    "rules": RulesView,
    "now": Now,
    "standings": Standings,
    "host": HostView,
}

# Up to so many seats, or cells of a finished sheet, an update takes a few milliseconds.
_FEW = 1000
# A result visits every seat, so it is worked out again only if it or one of these has changed.
_IN_A_RESULT = frozenset({"name", "emblem"})


class LiveView:
    """`update` may run on any thread, while the table stands still."""

    def __init__(self, table: TableState) -> None:
        self.game = table.game
        self.parts: dict[str, Fields] = {}
        self.rows: dict[int, Row] = {}
        # What the table and its features know of each seat, beyond its row.
        self.marks: dict[int, Fields] = {}
        self._features_marks: dict[int, Fields] = {}
        # By part, the fields that no phone gets.
        self._not_for_phones: dict[str, set[str]] = {}
        self._sources: dict[type[Struct], Struct] = {}
        self._unsent_parts: dict[str, Fields] = {}
        self._unsent_seats: dict[int, Fields] = {}
        self._outdated: set[int] | None = set(table.game.sheet.by_seat)
        self._only_misses = False
        self._upheavals = -1
        self._winners: frozenset[int] = frozenset()

    def outdate(self, changes: Changes) -> None:
        if self._outdated is None:
            self._outdated, self._only_misses = set(), True
        self._outdated |= changes.seats
        self._only_misses &= changes.only_misses

    def is_far_behind(self) -> bool:
        """The end of a game has features read the whole sheet."""
        is_over = self.game.progress.status == "finished"
        cells = len(self.game.terms.rules.rounds) if is_over else 1
        return len(self._outdated or ()) * cells > _FEW

    def update(self, table: TableState) -> None:
        if self._outdated is None:
            return
        is_first, is_over = not self.parts, self.game.progress.status == "finished"
        only_misses = self._only_misses and self._upheavals == table.upheavals
        places_stand = only_misses or (is_over and self._upheavals == table.upheavals)
        if self._upheavals != table.upheavals:
            self._upheavals, self._winners = table.upheavals, frozenset(credited_winners(self.game))
        for seat in self._outdated:
            player = self.game.sheet.by_seat[seat]
            if not only_misses:
                self._features_marks[seat] = _features_marks(table, player)
            if changed := self._update_seat(table, player):
                self._unsent_seats.setdefault(seat, {}).update(changed)
                if is_over and places_stand and self.game.progress.is_entrant(player):
                    places_stand = _IN_A_RESULT.isdisjoint(changed)
        if is_first:
            self._update_part("rules", rules_view(table.terms.rules))
        if not places_stand:
            self._update_part("standings", standings(table))
        if not only_misses:
            self._update_part("host", host_view(table))
            for owner in table.owners_of_settings():
                self._update_part("settings", owner.settings)
        self._update_part("now", now(table))
        for feature in table.following_play if only_misses else table.features.values():
            if view := feature.view():
                self._update_part(part_name(type(feature)), view)
        if is_first:
            self.take_unsent()
        self._outdated = None

    def take_unsent(self) -> tuple[dict[str, Fields], dict[int, Fields]]:
        """The fields that have changed, by part and by seat. One that a seat has lost is None."""
        unsent = self._unsent_parts, self._unsent_seats
        self._unsent_parts, self._unsent_seats = {}, {}
        return unsent

    def for_phones(self, parts: dict[str, Fields]) -> dict[str, Fields]:
        shown = {}
        for name, fields in parts.items():
            if hidden := self._not_for_phones.get(name):
                fields = {field: value for field, value in fields.items() if field not in hidden}
            if fields:
                shown[name] = fields
        return shown

    def _update_part(self, name: str, source: Struct) -> None:
        if (before := self._sources.get(type(source))) is source or before == source:
            return
        if before is None:
            self._not_for_phones.setdefault(name, set()).update(_hidden_from_phones(type(source)))
        self._sources[type(source)] = source
        part, unsent = self.parts.setdefault(name, {}), self._unsent_parts.setdefault(name, {})
        for field, value in asdict(source).items():
            if part.get(field, UNSET) != value:
                part[field] = unsent[field] = value

    def _update_seat(self, table: TableState, player: Player) -> Fields:
        seat, new_row = player.seat, row(table, player)
        new = to_builtins(marks(table, player, self._winners)) | self._features_marks[seat]
        old_row, old = self.rows.get(seat), self.marks.get(seat, {})
        self.rows[seat], self.marks[seat] = new_row, new
        changed = {} if new == old else _difference(old, new)
        if new_row != old_row:
            changed |= _difference(to_builtins(old_row or {}), to_builtins(new_row))
        return changed


def part_name(feature: type[Feature]) -> str:
    return feature.__name__.lower()


def _difference(old: Fields, new: Fields) -> Fields:
    """The fields that have changed. One that is gone is None."""
    changed = dict.fromkeys(old) | new
    for field, value in old.items():
        if changed[field] == value:
            del changed[field]
    return changed


def _features_marks(table: TableState, player: Player) -> Fields:
    fields: Fields = {}
    for feature in table.features.values():
        if own := feature.marks(player):
            fields |= to_builtins(own)
    return fields


@cache
def _hidden_from_phones(source: type[Struct]) -> set[str]:
    return fields_marked(source, NOT_FOR_PHONES)
