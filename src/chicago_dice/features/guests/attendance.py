"""Giving a seat up, and who is missing where guests pick their names from a list."""

from collections.abc import Iterator

from chicago_dice.errors import NotNowError
from chicago_dice.features.guests.notes import Excused, Withdrew
from chicago_dice.features.guests.state import Guests
from chicago_dice.game import events as ev
from chicago_dice.game import seating
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import Action, SeatAction
from chicago_dice.tables.notes import Entry, Freed
from chicago_dice.tables.table_state import TableState


class Withdraw(SeatAction, frozen=True, tag="withdraw"):
    """Before the start: gives up a seat and its token. A name on a list stays there."""

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        if table.game.progress.status != "lobby":
            raise NotNowError(phrase("The game has already started."), "already_started")
        if Guests.of(table).settings.names == "listed":
            yield from Free(self.seat).decide(table, caller)
        else:
            yield seating.remove(table.game, self.seat)
            yield Withdrew(self.seat)


class Free(Action, frozen=True, tag="free"):
    """Host: takes a seat from its device, and keeps it for whoever it belongs to."""

    seat: int

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        name = table.game.sheet.player(self.seat).name
        if self.seat not in table.tokens.devices:
            raise NotNowError(phrase("No device has the seat of {name}.", name=name), "no_change")
        yield Freed(self.seat)


class ExcuseMissing(Action, frozen=True, tag="excuse-missing"):
    """Host: marks everyone who has no device as away."""

    def decide(self, table: TableState, caller: int | None) -> list[Entry]:
        if not (players := Guests.of(table).missing()):
            raise NotNowError(phrase("Nobody is missing."), "no_change")
        seats = tuple(player.seat for player in players)
        return [*map(ev.Left, seats), Excused(seats)]
