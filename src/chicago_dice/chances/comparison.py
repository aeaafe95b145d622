"""Sets what a simulation saw against the exact odds."""

from dataclasses import dataclass

from chicago_dice.chances.exact import odds
from chicago_dice.chances.simulation import Simulation


@dataclass(frozen=True, slots=True)
class Count:
    """How often `value` was `seen` in so many `tries`, and how often it was `expected`."""

    value: int
    tries: int
    seen: int
    expected: float


def compare_hits(seen: Simulation) -> list[Count]:
    """A count for each round, by its target."""
    return [
        Count(round.target, seen.games, hits, float(round.chance * seen.games))
        for round, hits in zip(odds(seen.rules).rounds, seen.hits, strict=True)
    ]


def compare_totals(seen: Simulation) -> list[Count]:
    """A count for each total from 0 to the best, possible or not."""
    exact = odds(seen.rules).totals
    return [
        Count(total, seen.games, seen.totals.get(total, 0), float(exact.get(total, 0) * seen.games))
        for total in range(seen.rules.best + 1)
    ]
