"""Whether dice look fair: the faces thrown, and how unusual their spread is."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from chicago_dice.chances.comparison import Count
from chicago_dice.chances.solver import FACES
from chicago_dice.game import events as ev
from chicago_dice.game.rules import SIDES
from chicago_dice.game.state import GameState

# The chi-squared test wants every face to be expected five times.
FEWEST_DICE = 5 * SIDES


@dataclass(frozen=True, slots=True)
class Fairness:
    """`as_uneven` is the chance that fair dice are at least this uneven, or None for too few."""

    dice: int
    faces: tuple[Count, ...]
    as_uneven: float | None


def fairness_of(thrown: Mapping[int, int]) -> Fairness:
    seen = Counter(thrown)
    dice = seen.total()
    faces = tuple(Count(face, dice, seen[face], dice / SIDES) for face in FACES)
    if dice < FEWEST_DICE:
        return Fairness(dice, faces, None)
    spread = sum((face.seen - face.expected) ** 2 / face.expected for face in faces)
    return Fairness(dice, faces, _chi_squared_tail(spread))


def thrown_faces(state: GameState) -> Iterator[int]:
    """A die that was kept is not counted again.

    Nor is a real die's reroll, since one that lands on the same face looks like a kept die.
    """
    for event in state.standing_events():
        if not isinstance(event, ev.Thrown):
            continue
        if event.throw == 1:
            yield from event.dice
        elif not state.terms.real_dice:
            yield from (event.dice[position - 1] for position in event.reroll)


def _chi_squared_tail(spread: float) -> float:
    """The closed form for five degrees of freedom, which is what six faces have."""
    density = math.sqrt(2 * spread / math.pi) * math.exp(-spread / 2)
    return math.erfc(math.sqrt(spread / 2)) + density * (1 + spread / 3)
