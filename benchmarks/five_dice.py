"""Eleven rounds of five dice and five rerolls: `simulate`'s first game, beside `odds`."""

import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median

from benchmarks.load.size import sized
from chicago_dice import Round, Rules, odds, simulate

RULES = Rules([Round(target, 5, (5,) * 5) for target in range(2, 13)])
RUNS = sized(5, tiny=1)
GAMES = 100_000


def cpu_seconds(games: int) -> float:
    """Of so many games, or without any of `odds`. NumPy's loading and idle threads do not count."""
    simulate(1)
    start = time.thread_time()
    mean = simulate(games, RULES, "benchmark").mean if games else odds(RULES).mean
    seconds = time.thread_time() - start
    if games == GAMES and abs(float(mean) - float(odds(RULES).mean)) > 0.2:
        raise SystemExit(f"A mean of {mean} is not that of best play.")
    return seconds


def main() -> None:
    # Each in a fresh process, since the solver keeps what it has found.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        runs = [list(fresh.map(cpu_seconds, (0, 1, GAMES))) for _ in range(RUNS)]
    exact, first, many = map(median, zip(*runs, strict=True))
    print(f"| `odds` | `simulate`, 1 game | Times `odds` | `simulate`, {GAMES:,} games |")
    print("|---|---|---|---|")
    print(f"| {exact:.2f} s | {first:.2f} s | {first / exact:.1f} | {many:.2f} s |")


if __name__ == "__main__":
    main()
