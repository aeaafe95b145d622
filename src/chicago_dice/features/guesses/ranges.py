"""The answers to "How many will hit?": ranges of counts that are about equally likely."""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from math import sqrt
from operator import mul

import msgspec

from chicago_dice.chances.solver import hit_chance
from chicago_dice.game.rules import Round

_LEAST_CHANCE = 0.05
# A count further from the mean than this many standard deviations, and as many hits more, has
# next to no chance. Leaving such counts out keeps the work small in a hall.
_REACH = 6
# The best first cut of three is within so many counts of the one that takes off a third.
_NEAR = 5


class Range(msgspec.Struct, frozen=True, gc=False):
    """So many hits. The top range has no `most`, since latecomers may add to it."""

    least: int
    most: int | None

    def holds(self, hits: int) -> bool:
        return self.least <= hits and (self.most is None or hits <= self.most)


@lru_cache(maxsize=256)
def chances_of_ranges(players: int, round: Round) -> dict[Range, float]:
    """Three ranges, lowest first; or else two; or none, where even two cannot each have 5%."""
    if players < 2:
        return {}
    counts, chances = _likely_counts(players, float(hit_chance(round)))
    # By each place among the counts at which a cut can be made, the chance of all before it.
    below = [0.0, *accumulate(chances)]

    def shares(cuts: tuple[int, ...]) -> list[float]:
        return [below[end] - below[start] for start, end in pairwise((0, *cuts, len(counts)))]

    def halving(start: int) -> Iterator[int]:
        """The two cuts that come nearest to halving all from `start` on."""
        middle = bisect(below, (below[start] + below[-1]) / 2)
        return (cut for cut in (middle - 1, middle) if start < cut < len(counts))

    third = bisect(below, 1 / 3)
    firsts = range(max(third - _NEAR, 1), min(third + _NEAR, len(counts)))
    in_three = ((first, second) for first in firsts for second in halving(first))
    in_two = ((cut,) for cut in halving(0))
    for ways in (in_three, in_two):
        best = max(ways, key=lambda cuts: sorted(shares(cuts)), default=None)
        if best and min(shares(best)) >= _LEAST_CHANCE:
            starts = [0, *(counts[cut] for cut in best)]
            ends = [*(start - 1 for start in starts[1:]), None]
            return dict(zip(map(Range, starts, ends), shares(best), strict=True))
    return {}


def stars_for(chance: float) -> int:
    """What a right guess earns, so that no answer is much better than another."""
    return round(1 / chance)


def _likely_counts(players: int, chance: float) -> tuple[range, list[float]]:
    """The counts of hits that can be expected at all, and the binomial chance of each."""
    mean, reach = players * chance, _REACH * (sqrt(players * chance * (1 - chance)) + 1)
    counts = range(max(int(mean - reach), 0), min(int(mean + reach), players) + 1)
    # Each follows from the one before by a factor, so only their sum has to be made 1.
    factors = ((players - count) / (count + 1) * chance / (1 - chance) for count in counts[:-1])
    weights = [*accumulate(factors, mul, initial=1.0)]
    total = sum(weights)
    return counts, [weight / total for weight in weights]
