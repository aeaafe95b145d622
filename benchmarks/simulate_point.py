"""Simulating Point!, against a plain Python loop with the same policy."""

import time
from collections.abc import Callable
from itertools import product
from random import Random
from statistics import median

from benchmarks.load.size import sized
from chicago_dice import advise, odds, simulate

OUR_GAMES = sized(10_000_000, tiny=50_000)
LOOP_GAMES = sized(200_000, tiny=50_000)
RUNS = sized(5, tiny=1)

# For each target and throw, the indexes to throw again by the faces (from 0), or None for a hit.
Policy = dict[int, list[dict[tuple[int, ...], list[int] | None]]]


def coach_policy() -> Policy:
    def move(dice: tuple[int, ...], target: int, throw: int) -> list[int] | None:
        advice = advise([face + 1 for face in dice], target, "point", throw)
        if advice.hit:
            return None
        return [position - 1 for best in advice.options[:1] for position in best.reroll]

    return {
        target: [
            {dice: move(dice, target, throw) for dice in product(range(6), repeat=3)}
            for throw in (1, 2, 3)
        ]
        for target in range(2, 13)
    }


def plain_loop(games: int, policy: Policy) -> float:
    random = Random(1).random
    points = 0
    for _ in range(games):
        for target, throws in policy.items():
            dice = [int(random() * 6), int(random() * 6), int(random() * 6)]
            for moves in throws:
                reroll = moves[tuple(dice)]
                if reroll is None:
                    points += target
                    break
                for index in reroll:
                    dice[index] = int(random() * 6)
    return points / games


def games_a_second(play: Callable[[int], float], games: int) -> float:
    start = time.perf_counter()
    mean = play(games)
    seconds = time.perf_counter() - start
    if abs(mean - odds("point").mean) > 0.2:
        raise SystemExit(f"A mean of {mean} is not that of best play.")
    return games / seconds


def main() -> None:
    policy = coach_policy()
    simulate(1, "point")
    runs = [
        (
            games_a_second(lambda games: simulate(games, "point", 1).mean, OUR_GAMES),
            games_a_second(lambda games: plain_loop(games, policy), LOOP_GAMES),
        )
        for _ in range(RUNS)
    ]
    ours, peer = map(median, zip(*runs, strict=True))
    print("| Work | Ours | Plain Python loop | Times as fast |")
    print("|---|---|---|---|")
    print(f"| Games of Point! a second | {ours:,.0f} | {peer:,.0f} | {ours / peer:.0f} |")


if __name__ == "__main__":
    main()
