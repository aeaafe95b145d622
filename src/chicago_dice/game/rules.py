"""Rules as data: a rule set is a row of rounds. Play, odds, coach and sheet all read it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from numbers import Integral

from chicago_dice.errors import IllegalError, MalformedError
from chicago_dice.phrases import Phrase, phrase, plural

Faces = tuple[int, ...]
Positions = tuple[int, ...]

SIDES = 6
PLAYOFF_TARGET = 7
UNNAMED = "house rules"

MOST_ROUNDS = 100
MOST_DICE = 5
MOST_REROLLS = 5
MOST_POINTS = 1000

_DICE = phrase("The number of dice must be from {lowest} to {highest}, not {value}.")
_TARGET = phrase("The target must be from {lowest} to {highest}, not {value}.")
_REROLLS = phrase("The number of rerolls must be from {lowest} to {highest}, not {value}.")
_REROLL = phrase("The number of dice in a reroll must be from {lowest} to {highest}, not {value}.")
_POINTS = phrase("The points for a hit must be from {lowest} to {highest}, not {value}.")
_ROUNDS = phrase("The number of rounds must be from {lowest} to {highest}, not {value}.")


def is_whole(value: object) -> bool:
    """Whether it is a whole number, Python's or NumPy's. True and False are not.

    NumPy's can overflow and cannot be written as JSON, so a caller goes on with `int(value)`.
    """
    return isinstance(value, Integral) and not isinstance(value, bool)


def _checked(value: int, lowest: int, highest: int, refusal: Phrase) -> int:
    """`refusal` has the slots `lowest`, `highest` and `value`."""
    if not is_whole(value):
        raise MalformedError(f"A round is made of whole numbers, not of {value!r}.")
    if not lowest <= value <= highest:
        bounds = {"lowest": lowest, "highest": highest, "value": int(value)}
        raise IllegalError(replace(refusal, values=bounds))
    return int(value)


@dataclass(frozen=True, slots=True, init=False)
class Round:
    """One round: two of the `dice` must add up to `target`, or a single die must show it.

    `rerolls` holds, for each miss in turn, how many dice may be thrown again: Point! has
    `(2, 1)`. A hit scores `points`, which is the target unless given.
    """

    target: int
    dice: int
    rerolls: tuple[int, ...]
    points: int

    def __init__(
        self, target: int, dice: int = 2, rerolls: Iterable[int] = (), points: int | None = None
    ) -> None:
        if not isinstance(rerolls, Iterable):
            raise MalformedError(f"Rerolls are one number a miss, like (2, 1), not {rerolls!r}.")
        rerolls = tuple(rerolls)
        dice = _checked(dice, 1, MOST_DICE, _DICE)
        target = _checked(target, min(dice, 2), min(dice, 2) * SIDES, _TARGET)
        _checked(len(rerolls), 0, MOST_REROLLS, _REROLLS)
        rerolls = tuple(_checked(limit, 1, dice, _REROLL) for limit in rerolls)
        points = _checked(target if points is None else points, 0, MOST_POINTS, _POINTS)
        object.__setattr__(self, "target", target)
        object.__setattr__(self, "dice", dice)
        object.__setattr__(self, "rerolls", rerolls)
        object.__setattr__(self, "points", points)


@dataclass(frozen=True, slots=True, init=False)
class Rules:
    """A rule set: its `rounds` in playing order, and a `name` to print."""

    rounds: tuple[Round, ...]
    name: str = field(compare=False)

    def __init__(self, rounds: Iterable[Round], name: str = UNNAMED) -> None:
        row = tuple(rounds) if isinstance(rounds, Iterable) else (rounds,)
        if not all(isinstance(each, Round) for each in row):
            raise MalformedError(f"Rules are built from a list of Rounds, not from {rounds!r}.")
        _checked(len(row), 1, MOST_ROUNDS, _ROUNDS)
        object.__setattr__(self, "rounds", row)
        object.__setattr__(self, "name", name)

    @property
    def best(self) -> int:
        """The total of a game in which every round is hit."""
        return sum(each.points for each in self.rounds)


def playoff_round(rules: Rules) -> Round:
    """The round that breaks a tie: thrown like the last one, at 7, for no points."""
    last = rules.rounds[-1]
    return Round(PLAYOFF_TARGET, max(last.dice, 2), last.rerolls, points=0)


def counting_dice(round: Round, faces: Sequence[int]) -> Positions:
    """The positions of the first dice that make the target, or `()` for a miss."""
    for positions in combinations(range(1, len(faces) + 1), min(round.dice, 2)):
        if sum([faces[position - 1] for position in positions]) == round.target:
            return positions
    return ()


def may_reroll(round: Round, throws_made: int) -> int:
    """How many dice may be picked up after that many misses; 0 when the turn is over."""
    return round.rerolls[throws_made - 1] if 0 < throws_made <= len(round.rerolls) else 0


def check_faces(round: Round, faces: Sequence[int]) -> Faces:
    """The faces as a tuple, if this round's dice can show them."""
    if len(faces) != round.dice:
        reason = plural(
            "This round is played with {count} die, not {given}.",
            "This round is played with {count} dice, not {given}.",
            round.dice,
            given=len(faces),
        )
        raise IllegalError(reason, "bad_dice")
    for face in faces:
        if not is_whole(face) or not 1 <= face <= SIDES:
            reason = phrase("A die shows 1 to {sides}, not {face}.", sides=SIDES, face=repr(face))
            raise IllegalError(reason, "bad_dice")
    return tuple(map(int, faces))
