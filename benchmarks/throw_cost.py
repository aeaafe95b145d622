"""What it costs to decide and apply a throw, at a small table and at a huge one."""

import random
import time
from typing import get_args

from benchmarks.load.size import sized
from chicago_dice.game import referee, seating
from chicago_dice.game.checking.dice import seeded_secret
from chicago_dice.game.rule_sets.variants import as_rules
from chicago_dice.game.state import GameState
from chicago_dice.game.terms import Order, Terms

SMALL, HUGE = sized((20, 5_000), tiny=(2, 20))
RUNS = sized(5, tiny=1)
RULES = as_rules("chicago")
SECRET = seeded_secret("benchmark", 1)


def started_game(order: Order, seats: int) -> GameState:
    state = GameState(Terms(RULES, order))
    for _ in range(seats):
        state.apply(seating.join(state, None))
    state.apply(referee.start(state))
    return state


def throwing_order(order: Order, size: int) -> list[tuple[int, int]]:
    """Every seat and round of a game."""
    seats, rounds = list(range(1, size + 1)), range(1, len(RULES.rounds) + 1)
    if order == "straight":
        return [(seat, round) for seat in seats for round in rounds]
    if order == "together":
        random.Random(1).shuffle(seats)
    return [(seat, round) for round in rounds for seat in seats]


def microseconds_a_throw(order: Order, size: int) -> float:
    games = [started_game(order, size) for _ in range(HUGE // size)]
    throws = throwing_order(order, size)
    began = time.process_time()
    for state in games:
        for seat, round in throws:
            state.apply(referee.throw(state, SECRET, seat, round, 1))
    return (time.process_time() - began) * 1e6 / (len(games) * len(throws))


def main() -> None:
    print(f"| Order | {SMALL} seats | {HUGE:,} seats | Ratio |\n|---|---|---|---|")
    for order in get_args(Order):
        runs = [[microseconds_a_throw(order, size) for size in (SMALL, HUGE)] for _ in range(RUNS)]
        small, huge = map(min, zip(*runs, strict=True))
        print(f"| `{order}` | {small:.1f} µs | {huge:.1f} µs | {huge / small:.2f} |")


if __name__ == "__main__":
    main()
