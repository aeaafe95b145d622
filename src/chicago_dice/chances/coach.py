"""The coach: which dice to throw again, and what every other choice is worth."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from chicago_dice.chances.solver import reroll_chance
from chicago_dice.errors import IllegalError, MalformedError
from chicago_dice.game.rule_sets.variants import AskedRules, as_rules
from chicago_dice.game.rules import (
    Faces,
    Positions,
    Round,
    Rules,
    check_faces,
    counting_dice,
    is_whole,
    may_reroll,
)


@dataclass(frozen=True, slots=True)
class Option:
    """Throwing the dice at the positions `reroll` ends in a hit with this `chance`."""

    reroll: Positions
    chance: Fraction


@dataclass(frozen=True, slots=True)
class Advice:
    """Whether the dice are a `hit`; if not, every legal reroll in `options`, best first."""

    hit: bool
    options: tuple[Option, ...]


def advise(
    faces: Iterable[int], target: int, rules: AskedRules = "point", throw: int = 1
) -> Advice:
    """What to do with the `faces` that lie there after throw number `throw`.

    Each chance assumes best play for the rest of the turn. Among equals the fewest dice come
    first, then the lowest positions. There are no options after a hit or the last throw.
    Where the target repeats, this is its first round with as many dice as there are `faces`.
    """
    if not isinstance(faces, Iterable):
        raise MalformedError(f"Faces are one number a die, like (1, 3, 3), not {faces!r}.")
    dice = tuple(faces)
    rounds = rounds_at(as_rules(rules), target)
    round = next((each for each in rounds if each.dice == len(dice)), rounds[0])
    throws = len(round.rerolls) + 1
    if not is_whole(throw) or not 1 <= throw <= throws:
        allowed = "only throw 1" if throws == 1 else f"throws 1 to {throws}"
        raise IllegalError(f"A turn at {target} has {allowed}, not {throw!r}.")
    return advise_round(round, check_faces(round, dice), int(throw))


@lru_cache(maxsize=8192)
def advise_round(round: Round, dice: Faces, throws_made: int) -> Advice:
    """The same as `advise`, for dice that are known to belong to the round."""
    if counting_dice(round, dice):
        return Advice(hit=True, options=())
    options = [
        Option(reroll, reroll_chance(round, dice, throws_made, reroll))
        for reroll in legal_rerolls(round, throws_made)
    ]
    options.sort(key=lambda option: option.chance, reverse=True)
    return Advice(hit=False, options=tuple(options))


def legal_rerolls(round: Round, throws_made: int) -> list[Positions]:
    """Every legal reroll after that many misses: the fewest dice first, then the lowest."""
    return [
        reroll
        for count in range(1, may_reroll(round, throws_made) + 1)
        for reroll in combinations(range(1, round.dice + 1), count)
    ]


def best_reroll(round: Round, dice: Faces, throws_made: int) -> Positions:
    """The coach's move, or `()` if the turn is over or has not begun."""
    options = advise_round(round, dice, throws_made).options
    return options[0].reroll if options else ()


def rounds_at(rules: Rules, target: int) -> list[Round]:
    """The rounds with this target, in playing order. A target that no round has is refused."""
    if not is_whole(target):
        raise MalformedError(f"The target must be a whole number, not {target!r}.")
    rounds = [round for round in rules.rounds if round.target == target]
    if not rounds:
        targets = ", ".join(map(str, sorted({round.target for round in rules.rounds})))
        raise IllegalError(f"The targets of {rules.name} are {targets}, not {target}.")
    return rounds
