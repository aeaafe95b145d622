"""Win chances for 5,000 players, against the same for 500."""

import time
from random import Random
from statistics import median

from benchmarks.load.size import sized
from chicago_dice.chances.coach import best_reroll
from chicago_dice.chances.winning import prospects, win_chances
from chicago_dice.game import referee, seating
from chicago_dice.game.checking.dice import seeded_secret
from chicago_dice.game.rule_sets.variants import as_rules
from chicago_dice.game.state import GameState
from chicago_dice.game.terms import Terms

SMALL, LARGE = sized((500, 5_000), tiny=(10, 50))
STOP_IN_ROUND = 7
RUNS = sized(31, tiny=1)


def table_in_play(players: int) -> GameState:
    state = GameState(Terms(as_rules("point"), order="together"))
    for _ in range(players):
        state.apply(seating.join(state, None))
    state.apply(referee.start(state))
    secret, pace = seeded_secret("benchmark", 1), Random(1)

    def throw(seat: int) -> None:
        turn = state.progress.turns[seat]
        reroll = best_reroll(state.progress.round_rules(turn.round), turn.dice, turn.throw - 1)
        state.apply(referee.throw(state, secret, seat, turn.round, turn.throw, reroll))

    while state.progress.round != STOP_IN_ROUND:
        for seat in list(state.progress.turns):
            throw(seat)
    for _ in range(2):
        for seat in pace.sample(list(state.progress.turns), len(state.progress.turns) * 2 // 3):
            throw(seat)
    return state


def milliseconds(state: GameState) -> tuple[float, float]:
    """Of the snapshot, and of the whole."""
    start = time.perf_counter()
    snapshot = prospects(state)
    taken = time.perf_counter()
    win_chances(snapshot)
    return (taken - start) * 1000, (time.perf_counter() - start) * 1000


def main() -> None:
    small, large = table_in_play(SMALL), table_in_play(LARGE)
    runs = [(*milliseconds(small), *milliseconds(large)) for _ in range(RUNS)]
    small_snapshot, few, large_snapshot, many = map(median, zip(*runs, strict=True))
    print(f"| Work | {LARGE:,} players | {SMALL} players | Times the time |")
    print("|---|---|---|---|")
    print(f"| Win chances | {many:.2f} ms | {few:.2f} ms | {many / few:.1f} |")
    print(f"| Of that, the snapshot | {large_snapshot:.2f} ms | {small_snapshot:.2f} ms | |")


if __name__ == "__main__":
    main()
