"""The moves of a game: throwing, standing, and what a scorekeeper enters."""

import secrets
from collections.abc import Iterator

from chicago_dice.chances.bots import choose_reroll
from chicago_dice.errors import IllegalError, NotNowError
from chicago_dice.game import events as ev
from chicago_dice.game import referee, scorekeeper
from chicago_dice.game.checking.dice import SECRET_BYTES
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions.base import Action, Answer, SeatAction, no_change
from chicago_dice.tables.notes import HOST, Automated, Entry
from chicago_dice.tables.table_state import TableState

# A run of throws is saved in batches, so that it never holds the data's lock for long.
_THROWS_A_COMMIT = 500


class Throw(SeatAction, frozen=True, tag="throw"):
    """Throws, or with real dice enters all the faces that now lie there."""

    public = True
    round: int
    throw: int
    reroll: tuple[int, ...] | None = None
    dice: tuple[int, ...] | None = None

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        check_not_held(table, self.round)
        turn, reroll = (self.seat, self.round, self.throw), self.reroll or ()
        if self.dice is None and (secret := table.secret):
            yield referee.throw(table.game, secret, *turn, reroll)
        else:
            yield scorekeeper.enter(table.game, *turn, self.dice or (), reroll)

    def answer(self, table: TableState, written: list[Entry]) -> Answer:
        [thrown] = written
        assert isinstance(thrown, ev.Thrown)
        return Answer(table.version, thrown.dice, thrown.hit, thrown.points)


class Stand(SeatAction, frozen=True, tag="stand"):
    """Gives up a reroll, for 0."""

    public = True
    round: int

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        check_not_held(table, self.round)
        yield referee.stand(table.game, self.seat, self.round)


class Mark(SeatAction, frozen=True, tag="mark"):
    """Real dice: enters an open turn as a hit or a miss. The host can also correct a past one."""

    public = True
    round: int
    hit: bool

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        check_not_held(table, self.round)
        turn = table.game.progress.turns.get(self.seat)
        corrects = caller == HOST and (turn is None or turn.round != self.round)
        enter = scorekeeper.correct if corrects else scorekeeper.mark
        yield enter(table.game, self.seat, self.round, self.hit)


class Tally(Action, frozen=True, tag="tally"):
    """Host, real dice: these seats hit, and everyone else who owes the round missed."""

    public = True
    round: int
    hits: tuple[int, ...] = ()

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        check_not_held(table, self.round)
        yield scorekeeper.tally(table.game, self.round, self.hits)


class Undo(Action, frozen=True, tag="undo"):
    """Host, real dice: takes back the latest entry, if the table is still at `version`."""

    public = True
    version: int | None = None

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        if self.version not in (None, table.version):
            raise NotNowError(phrase("The table has changed since. Look again."), "changed")
        yield scorekeeper.undo(table.game)


class Autoplay(SeatAction, frozen=True, tag="autoplay"):
    """Has the table throw for a player, or stop doing so, also in a turn whose time ran out."""

    on: bool = True

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        player, turn = self.player(table), table.game.progress.turns.get(self.seat)
        if table.terms.real_dice:
            raise IllegalError(phrase("The table cannot throw real dice."))
        steps_in = not self.on and turn is not None and table.timed_out.get(self.seat) == turn
        if player.bot or (self.on == (self.seat in table.autoplay) and not steps_in):
            raise no_change()
        yield Automated(self.seat, self.on)


class ThrowAhead(Action, frozen=True):
    """Throws for the bots, or for `everyone`. The answer is whether there was anything to throw."""

    everyone: bool

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        sheet, turns = table.game.sheet, table.game.progress.turns
        for _ in range(_THROWS_A_COMMIT):
            seats = (seat for seat in reversed(turns) if self.everyone or sheet.player(seat).bot)
            if (seat := next(seats, None)) is None:
                return
            yield throw_for(table, seat)

    def answer(self, table: TableState, written: list[Entry]) -> bool:
        return bool(written)


def throw_for(table: TableState, seat: int) -> ev.Thrown:
    """A seat's open throw, with a bot's own choice of dice, or for a person the coach's.

    At a table with real dice, a bot's dice come from the operating system.
    """
    game = table.game
    turn = game.progress.turns[seat]
    style = game.sheet.player(seat).bot or "perfect"
    rules = game.progress.round_rules(turn.round)
    reroll = choose_reroll(style, rules, turn.dice, turn.throw - 1) if turn.dice else ()
    secret = table.secret or secrets.token_bytes(SECRET_BYTES)
    return referee.throw(game, secret, seat, turn.round, turn.throw, reroll)


def check_not_held(table: TableState, round: int) -> None:
    if table.held and round > table.game.progress.past_rounds:
        raise NotNowError(phrase("The table waits until the host goes on."), "out_of_turn")
