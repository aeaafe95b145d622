"""The exact distribution of totals for the five base rule sets, against icepool."""

import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from functools import cache
from itertools import combinations
from multiprocessing import get_context
from statistics import median
from typing import Any

import icepool  # type: ignore[import-untyped]

from benchmarks.load.size import sized
from chicago_dice import Rules, odds
from chicago_dice.game.rule_sets.variants import BASE_VARIANTS

RUNS = sized(7, tiny=1)

Totals = dict[int, Fraction]


def our_totals(rules: Rules) -> Totals:
    return odds(rules).totals


def icepool_totals(rules: Rules) -> Totals:
    total: Any = sum(
        _throw(round.target, (), round.dice, round.rerolls) * round.points for round in rules.rounds
    )
    return dict(zip(total.outcomes(), total.probabilities(), strict=True))


@cache
def _throw(target: int, kept: tuple[int, ...], dice: int, rerolls: tuple[int, ...]) -> Any:
    """The die that says whether throwing so many more dice ends in a hit."""
    return (
        _hands(dice)
        .map(lambda new: _best_play(target, tuple(sorted((*kept, *new))), rerolls), star=False)
        .simplify()
    )


@cache
def _hands(dice: int) -> Any:
    return icepool.d6.pool(dice).expand()


@cache
def _best_play(target: int, hand: tuple[int, ...], rerolls: tuple[int, ...]) -> Any:
    hit = target in map(sum, combinations(hand, min(len(hand), 2)))
    if hit or not rerolls:
        return hit
    choices = (
        _throw(target, kept, thrown, rerolls[1:])
        for thrown in range(1, rerolls[0] + 1)
        for kept in set(combinations(hand, len(hand) - thrown))
    )
    return max(choices, key=lambda die: die.probability(True))


def _timed(solve: Callable[[Rules], Totals]) -> tuple[float, list[Totals]]:
    start = time.perf_counter()
    answers = [solve(variant.rules) for variant in BASE_VARIANTS]
    return time.perf_counter() - start, answers


def main() -> None:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        runs = list(fresh.map(_timed, [our_totals, icepool_totals] * RUNS))
    if any(answers != runs[0][1] for _, answers in runs):
        raise SystemExit("The two sides disagree.")
    ours, peer = (median(seconds for seconds, _ in runs[side::2]) for side in (0, 1))
    print(f"| Work | Ours | icepool {icepool.__version__} | Times as fast |")
    print("|---|---|---|---|")
    print(
        f"| Five rule sets, from cold | {ours * 1000:.1f} ms | {peer * 1000:.1f} ms"
        f" | {peer / ours:.1f} |"
    )


if __name__ == "__main__":
    main()
