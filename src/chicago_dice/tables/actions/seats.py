"""Who sits at the table, and in which order."""

import secrets
from collections.abc import Iterator

from chicago_dice.errors import MalformedError
from chicago_dice.game import events as ev
from chicago_dice.game import seating
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions.base import Action, Answer, SeatAction, require_host
from chicago_dice.tables.actions.playing import throw_for
from chicago_dice.tables.notes import Entry
from chicago_dice.tables.table_state import TableState


class Add(Action, frozen=True, tag="add"):
    """Host: seats a bot, or a player at the host's device. The name may be left out."""

    public = True
    name: str | None = None
    bot: ev.Bot | None = None

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        yield seating.join(table.game, self.name, self.bot)

    def answer(self, table: TableState, written: list[Entry]) -> Answer:
        return Answer(table.version, seat=len(table.game.sheet.by_seat))


class Leave(SeatAction, frozen=True, tag="leave"):
    """Marks a player as away."""

    public = True

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        yield seating.leave(table.game, self.seat)


class Return(SeatAction, frozen=True, tag="return"):
    """Brings a player back, and the host's also one who was removed.

    Host: `restore` gives back all that the removal took. Or with `make_up`, while the status is
    `playing`, they also play every round that they missed.
    """

    public = True
    make_up: bool = False
    restore: bool = False

    def check_caller(self, table: TableState, caller: int | None) -> None:
        if self.make_up and self.restore:
            raise MalformedError(phrase("Give either make_up or restore."))
        super().check_caller(table, caller)
        if self.make_up or self.restore:
            require_host(caller)

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        game = table.game
        was_over = game.progress.status == "finished"
        yield seating.come_back(game, self.seat, make_up=self.make_up, restore=self.restore)
        while was_over and self.seat in game.progress.turns:
            yield throw_for(table, self.seat)


class Remove(Action, frozen=True, tag="remove"):
    """Host: takes a player off the sheet."""

    public = True
    seat: int

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        yield seating.remove(table.game, self.seat)


class Reorder(Action, frozen=True, tag="reorder"):
    """Host, before the start: puts all the listed seats in a new playing order."""

    public = True
    seats: tuple[int, ...]

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        yield seating.reorder(table.game, self.seats)


class Shuffle(Action, frozen=True, tag="shuffle"):
    """Host, before the start: puts the seats in any playing order but the present one."""

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        order = seats = [player.seat for player in table.game.sheet.listed()]
        while order == seats and len(seats) > 1:
            order = secrets.SystemRandom().sample(seats, len(seats))
        yield seating.reorder(table.game, order)
