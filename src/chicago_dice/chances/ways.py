"""The ways to hit with a turn's first throw."""

from dataclasses import dataclass
from functools import cache
from itertools import product

from chicago_dice.chances.solver import FACES
from chicago_dice.game.rules import SIDES, Faces, Round, counting_dice


@dataclass(frozen=True, slots=True)
class Ways:
    """How many of all the possible throws are `hits`. `grid` counts them by the first two faces."""

    hits: int
    out_of: int
    grid: dict[Faces, int]


def first_throw_ways(round: Round) -> Ways:
    return _ways(Round(round.target, round.dice))


@cache
def _ways(round: Round) -> Ways:
    grid = dict.fromkeys(product(FACES, repeat=min(round.dice, 2)), 0)
    for faces in product(FACES, repeat=round.dice):
        grid[faces[:2]] += bool(counting_dice(round, faces))
    return Ways(sum(grid.values()), SIDES**round.dice, grid)
