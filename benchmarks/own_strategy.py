"""A player's own strategy at Point!: its exact odds against icepool, and a simulation of it."""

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
from chicago_dice import Turn, odds, simulate
from chicago_dice.chances.bots import casual

RUNS = sized(7, tiny=1)
GAMES = sized(1_000_000, tiny=1000)
POINT_REROLLS = (2, 1)


def our_totals() -> dict[int, Fraction]:
    return odds("point", strategy=casual).totals


def icepool_totals() -> dict[int, Fraction]:
    total: Any = sum(_throw(target, 1, (0, 0, 0)) * target for target in range(2, 13))
    return dict(zip(total.outcomes(), total.probabilities(), strict=True))


@cache
def _throw(target: int, throw: int, kept: tuple[int, ...]) -> Any:
    """The die that says whether the turn ends in a hit, if each 0 in `kept` is thrown now."""
    dice = [face or icepool.d6 for face in kept]
    return icepool.map(lambda *faces: _play_on(target, throw, faces), *dice).simplify()


@cache
def _play_on(target: int, throw: int, dice: tuple[int, ...]) -> Any:
    hit = target in map(sum, combinations(dice, 2))
    if hit or throw > len(POINT_REROLLS):
        return hit
    reroll = casual(Turn("", target - 1, target, throw + 1, dice, POINT_REROLLS[throw - 1]))
    kept = tuple(0 if position in reroll else face for position, face in enumerate(dice, 1))
    return _throw(target, throw + 1, kept)


def strategy_mean() -> float:
    return simulate(GAMES, "point", 1, casual).mean


def coach_mean() -> float:
    return simulate(GAMES, "point", 1).mean


def _timed(work: Callable[[], object]) -> tuple[float, Any]:
    """In this thread's processor time: NumPy's idle threads spin for a while after it loads."""
    simulate(1)
    start = time.thread_time()
    answer = work()
    return time.thread_time() - start, answer


def main() -> None:
    works = [our_totals, icepool_totals, strategy_mean, coach_mean]
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        runs = list(fresh.map(_timed, works * RUNS))
    totals, peer_totals, mean, _ = (answer for _, answer in runs[: len(works)])
    if totals != peer_totals:
        raise SystemExit("The two sides disagree.")
    # A game's total has a standard deviation of about 12.
    if abs(mean - sum(total * chance for total, chance in totals.items())) > 5 * 12 / GAMES**0.5:
        raise SystemExit(f"A mean of {mean} is not that of the strategy.")
    ours, peer, played, coached = (
        1000 * median(seconds for seconds, _ in runs[side :: len(works)])
        for side in range(len(works))
    )
    print("| Work | Ours | Peer | Result |")
    print("|---|---|---|---|")
    print(
        f"| Exact odds | {ours:.1f} ms | icepool {icepool.__version__}: {peer:.1f} ms"
        f" | {peer / ours:.1f} times as fast |"
    )
    print(
        f"| {GAMES:,} games | {played:.0f} ms | the coach: {coached:.0f} ms"
        f" | {played / coached:.2f} times the time |"
    )


if __name__ == "__main__":
    main()
