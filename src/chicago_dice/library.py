"""A game to play from Python, with no server and no storage."""

import json
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Self

from chicago_dice import limits
from chicago_dice.chances.coach import best_reroll
from chicago_dice.chances.simulation import secret_of
from chicago_dice.chances.strategies import (
    Strategy,
    Turn,
    as_positions,
    ask,
    check_strategy,
    named_turn,
)
from chicago_dice.chances.winning import prospects, win_chances
from chicago_dice.errors import IllegalError, MalformedError, NotNowError, TooLargeError
from chicago_dice.game import progress, referee, seating
from chicago_dice.game.checking.dice import SECRET_BYTES
from chicago_dice.game.checking.record import Record, write_record
from chicago_dice.game.checking.verify import first_fault
from chicago_dice.game.events import Thrown
from chicago_dice.game.rule_sets.variants import AskedRules, as_rules
from chicago_dice.game.rule_sets.written_rules import FORMAT_1_RULES
from chicago_dice.game.rules import UNNAMED, Faces
from chicago_dice.game.state import GameState
from chicago_dice.game.terms import Terms
from chicago_dice.printing.record_file import parse_record, read_record, record_json

AskedRecord = dict[str, Any] | str | PathLike[str]


@dataclass(frozen=True, slots=True)
class Throw:
    """All the `dice` after a throw, and what they scored."""

    player: str
    dice: Faces
    hit: bool
    points: int


class Game:
    """A game for the named `players`, who throw in that order and share a tie.

    The dice come from the operating system. With a `seed` they are those of the first game of
    any table with that seed. A move that is refused changes nothing.
    """

    def __init__(
        self, players: Iterable[str], rules: AskedRules = "chicago", seed: str | int | None = None
    ) -> None:
        self._secret = secrets.token_bytes(SECRET_BYTES) if seed is None else secret_of(seed)
        self._teams: dict[int, str] = {}
        self._state = GameState(Terms(as_rules(rules)))
        for name in _names(players):
            self._state.apply(seating.join(self._state, name))
        self._state.apply(referee.start(self._state))

    @classmethod
    def from_record(cls, record: AskedRecord) -> Self:
        """A finished game to look at, from its record: a dict, or the path of a JSON file.

        The record is checked as `chicago verify` checks it.
        """
        read = _read(record)
        if fault := first_fault(read):
            raise IllegalError(f"The record is wrong. {fault}")
        game = cls.__new__(cls)
        game._secret = bytes.fromhex(read.secret or "")
        game._teams = {player.seat: player.team for player in read.players if player.team}
        game._state = read.replay()
        if game._state.progress.status != "finished":
            raise NotNowError("The game in this record is not over yet.", "not_over")
        return game

    def __repr__(self) -> str:
        stage = f"round {self.turn.round}" if self.turn else "over"
        return f"<Game of {self._state.terms.rules.name}, {stage}: {self.totals}>"

    @property
    def turn(self) -> Turn | None:
        """Who throws next and at what, or `None` once the game is over."""
        if self._state.progress.status == "finished":
            return None
        turn = self._open_turn()
        return named_turn(turn, self._name(turn.seat))

    @property
    def scores(self) -> dict[str, tuple[int | None, ...]]:
        """Each player's points a round, with `None` for rounds still to play."""
        return {player.name: tuple(player.scores) for player in self._state.progress.entrants()}

    @property
    def totals(self) -> dict[str, int]:
        """Each player's points so far."""
        return {player.name: player.total for player in self._state.progress.entrants()}

    @property
    def winners(self) -> list[str]:
        """All who ended on the top total; nobody until the game is over."""
        return [self._name(seat) for seat in self._state.progress.winners]

    @property
    def chances(self) -> dict[str, float]:
        """Each player's chance of winning or sharing the win, if all follow the coach from here."""
        by_seat = win_chances(prospects(self._state))
        return {self._name(seat): chance for seat, chance in by_seat.items()}

    def throw(self, reroll: Iterable[int] | None = None) -> Throw:
        """Makes the next throw: after a miss, of the dice at `reroll`, or else of the coach's."""
        turn = self._open_turn()
        if reroll is None:
            reroll = best_reroll(
                self._state.progress.round_rules(turn.round), turn.dice, turn.throw - 1
            )
        thrown = referee.throw(
            self._state, self._secret, turn.seat, turn.round, turn.throw, as_positions(reroll)
        )
        self._state.apply(thrown)
        return Throw(self._name(turn.seat), thrown.dice, thrown.hit, thrown.points)

    def stand(self) -> None:
        """Ends the turn after a miss, for 0, instead of throwing again."""
        turn = self._open_turn()
        self._state.apply(referee.stand(self._state, turn.seat, turn.round))

    def play(self, strategy: Strategy | None = None) -> Self:
        """Plays the rest of the game, following the `strategy` or the coach, and returns it."""
        check_strategy(strategy)
        while self._state.progress.status != "finished":
            turn = self._open_turn()
            if strategy is None or not turn.dice:
                self.throw()
            elif reroll := ask(strategy, turn, self._name(turn.seat)):
                self.throw(reroll)
            else:
                self.stand()
        return self

    def rows(self) -> list[dict[str, Any]]:
        """A dict for each throw so far, in order. One that was taken back is left out."""
        return [
            {
                "player": self._name(event.seat),
                "round": event.round,
                "target": self._state.progress.round_rules(event.round).target,
                "throw": event.throw,
                "dice": event.dice,
                "hit": event.hit,
                "points": event.points,
            }
            for event in self._state.standing_events()
            if isinstance(event, Thrown)
        ]

    def record(self) -> dict[str, Any]:
        """The record so far, as a table would give it. It has the secret once the game is over."""
        written = write_record(self._state, self._secret, self._teams)
        record: dict[str, Any] = json.loads(record_json(written))
        rules = self._state.terms.rules
        # In a record, a name such as "point" stands for that rule set's rounds and no others.
        if FORMAT_1_RULES.get(rules.name, rules) != rules:
            record["rules"] = UNNAMED
        return record

    def _open_turn(self) -> progress.Turn:
        referee.require_running(self._state)
        (turn,) = self._state.progress.turns.values()
        return turn

    def _name(self, seat: int) -> str:
        return self._state.sheet.player(seat).name


def _names(players: Iterable[str]) -> list[str]:
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise MalformedError(f"Players are a list of names, like ['Ann', 'Bo'], not {players!r}.")
    names = list(players)
    if not names:
        raise IllegalError("A game needs at least one player.")
    if len(names) > limits.SEATS:
        raise TooLargeError(f"A table has at most {limits.SEATS:,} seats, not {len(names):,}.")
    for name in names:
        if not isinstance(name, str):
            raise MalformedError(f"A name is text, not {name!r}.")
    return names


def _read(record: AskedRecord) -> Record:
    if isinstance(record, str) and record.lstrip().startswith("{"):
        raise MalformedError("A record is a dict or a path. Read JSON text with json.loads first.")
    if isinstance(record, str | PathLike):
        return read_record(Path(record).absolute())
    if not isinstance(record, dict):
        raise MalformedError(f"A record is a dict or a path, not {type(record).__name__}.")
    try:
        text = json.dumps(record)
    except (TypeError, ValueError, RecursionError) as error:
        raise MalformedError(f"This is not the record of a game: {error}.") from None
    return parse_record(text.encode())
