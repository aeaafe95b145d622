"""Making a guess, and getting one's own guesses back."""

from collections.abc import Iterator

import msgspec

from chicago_dice import limits
from chicago_dice.errors import NotYoursError, TooFastError
from chicago_dice.features.guesses.ranges import Range
from chicago_dice.features.guesses.state import Guessed, Guesses
from chicago_dice.features.questions import too_late
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import SeatAction, no_change
from chicago_dice.tables.notes import HOST, Entry
from chicago_dice.tables.table_state import TableState


class OwnAction(SeatAction, frozen=True):
    """A guess is secret from the host too, who may act only for those at their own device."""

    def check_caller(self, table: TableState, caller: int | None) -> None:
        super().check_caller(table, caller)
        player = self.player(table)
        if caller == HOST and (self.seat in table.tokens.devices or player.bot or player.removed):
            raise NotYoursError(phrase("That is somebody else's seat."))


class Guess(OwnAction, frozen=True, tag="guess"):
    """So many will hit in this round. It must be one of the ranges of an open question."""

    round: int
    hits: Range

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        guesses = Guesses.of(table)
        if self.round not in guesses.open_rounds() or self.hits not in guesses.chances(self.round):
            raise too_late()
        if question := guesses.questions.get(self.round):
            if question.answers.get(self.seat) == self.hits:
                raise no_change()
            if question.tries[self.seat] >= limits.GUESSES_A_ROUND:
                raise TooFastError(phrase("You have changed this guess too often. It stands."))
        yield Guessed(self.seat, self.round, self.hits, guesses.players_in(self.round))


class Recalled(msgspec.Struct):
    """`guesses` go by round. Every phone's feed has reached the `version`, or soon will."""

    version: int
    guesses: dict[int, Range]


class RecallGuesses(OwnAction, frozen=True, tag="recall-guesses"):
    """Changes nothing. A feed takes no token, so it cannot tell a phone its own guesses."""

    def decide(self, table: TableState, caller: int | None) -> list[Entry]:
        return []

    def answer(self, table: TableState, written: list[Entry]) -> Recalled:
        asked = Guesses.of(table).questions.items()
        own = {round: each.answers[self.seat] for round, each in asked if self.seat in each.answers}
        return Recalled(table.quiet_since, own)
