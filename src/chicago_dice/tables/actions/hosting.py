"""Running the table: starting and ending a game, its terms, the settings, and more hosts."""

import time
from collections.abc import Iterator
from typing import Any

import msgspec

from chicago_dice.errors import IllegalError, NotNowError
from chicago_dice.game import referee
from chicago_dice.game.rule_sets.variants import as_rules
from chicago_dice.game.rule_sets.written_rules import WrittenRules, fit_for_a_table, write_rounds
from chicago_dice.game.terms import Latecomers, Order, Ties
from chicago_dice.phrases import phrase
from chicago_dice.tables import notes
from chicago_dice.tables.actions.base import Action, OpenAction, no_change
from chicago_dice.tables.notes import Entry
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.tokens import digest_of, new_token

# A game bears the date of its deal, unless its lobby waited longer than this.
_LONG_WAIT_SECONDS = 60 * 60


class Start(Action, frozen=True, tag="start"):
    """Host: starts the game that waits in the lobby."""

    public = True

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        started, now = referee.start(table.game), time.time()
        if now - (table.deal.date or 0) >= _LONG_WAIT_SECONDS:
            yield notes.Dated(int(now))
        yield started


class End(Action, frozen=True, tag="end"):
    """Host: ends the game as it stands."""

    public = True

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        yield referee.end(table.game)


class ChangeTerms(Action, frozen=True, tag="terms"):
    """Host, before the start: changes the terms that are given."""

    public = True
    rules: str | WrittenRules | None = None
    order: Order | None = None
    ties: Ties | None = None
    latecomers: Latecomers | None = None

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        if table.game.progress.status != "lobby":
            message = phrase("The rules can change only before the start.")
            raise NotNowError(message, "already_started")
        given = _at_least_one(self.given())
        if self.rules is not None:
            rules = fit_for_a_table(as_rules(self.rules))
            given |= {"rules": rules.name, "rounds": write_rounds(rules)}
        opened = msgspec.structs.replace(table.opened, **given)
        if (opened.rules, opened.terms()) == (table.opened.rules, table.terms):
            raise no_change()
        yield opened


class ChangeOrder(Action, frozen=True, tag="order"):
    """Host, before the start: the same as `terms` with only an `order`."""

    public = True
    order: Order

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        return ChangeTerms(order=self.order).decide(table, caller)


class Configure(Action, frozen=True, tag="configure"):
    """Host: changes the settings that are given. `address` is the one in the QR code."""

    public = True

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        if not (entries := configure(table, _at_least_one(self.given()))):
            raise no_change()
        yield from entries


class AddHost(Action, frozen=True):
    """Makes one more device a host. The answer is its token."""

    token: str = msgspec.field(default_factory=new_token)

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        yield notes.Keyed(notes.HOST, digest_of(self.token))

    def answer(self, table: TableState, written: list[Entry]) -> str:
        return self.token


class Wake(OpenAction, frozen=True):
    """Does nothing. Like any action that is not refused, it wakes a table that has been idle."""

    def decide(self, table: TableState, caller: int | None) -> list[Entry]:
        return []


def configure(table: TableState, given: dict[str, Any]) -> list[Entry]:
    """The note that gives the settings these values, or none if they have them."""
    changes: dict[str, Any] = {}
    for owner in table.owners_of_settings():
        before = msgspec.structs.asdict(owner.settings)
        after = msgspec.structs.asdict(owner.settings.changed(given).checked(table.terms))
        changes |= {name: value for name, value in after.items() if value != before[name]}
    return [table.feature_set.configured(**changes)] if changes else []


def _at_least_one(given: dict[str, Any]) -> dict[str, Any]:
    if not given:
        raise IllegalError(phrase("Name at least one setting to change."))
    return given
