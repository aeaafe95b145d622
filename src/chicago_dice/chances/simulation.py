"""Plays many one-player games with real throws, to set against the exact odds."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from numbers import Integral

from chicago_dice.chances.strategies import Strategy, check_strategy
from chicago_dice.errors import IllegalError, MalformedError
from chicago_dice.game.checking.dice import seeded_secret
from chicago_dice.game.rule_sets.variants import AskedRules, as_rules
from chicago_dice.game.rules import Rules, is_whole
from chicago_dice.phrases import phrase


@dataclass(frozen=True, slots=True)
class Simulation:
    """What was seen: the `hits` of each round, and how many games ended on each of the `totals`."""

    rules: Rules = field(repr=False)
    games: int
    mean: float
    hits: tuple[int, ...]
    totals: dict[int, int] = field(repr=False)


def simulate(
    games: int,
    rules: AskedRules = "chicago",
    seed: str | int | None = None,
    strategy: Strategy | None = None,
) -> Simulation:
    """Throws the dice of so many one-player games, following the `strategy` or the coach.

    The same `seed` gives the same result. Memory does not grow with the number of games.
    """
    return simulate_with_progress(games, rules, seed, lambda played: None, strategy)


def simulate_with_progress(
    games: int,
    rules: AskedRules,
    seed: str | int | None,
    advance: Callable[[int], None],
    strategy: Strategy | None = None,
) -> Simulation:
    """The same as `simulate`, telling `advance` the size of each batch that it has played."""
    # This import loads NumPy, which importing the package must not do.
    from chicago_dice.chances.throwing import play_batches

    rules = as_rules(rules)
    if not is_whole(games):
        raise MalformedError(f"The number of games must be a whole number, not {games!r}.")
    games = int(games)
    if games < 1:
        raise IllegalError(phrase("The number of games must be at least 1, not {n}.", n=games))
    check_strategy(strategy)
    entropy = None if seed is None else int.from_bytes(secret_of(seed))
    hits = [0] * len(rules.rounds)
    totals: Counter[int] = Counter()
    for batch_hits, batch_totals in play_batches(rules, games, entropy, strategy):
        hits = [so_far + more for so_far, more in zip(hits, batch_hits, strict=True)]
        totals.update(batch_totals)
        advance(sum(batch_totals.values()))
    mean = sum(total * count for total, count in totals.items()) / games
    return Simulation(rules, games, mean, tuple(hits), dict(sorted(totals.items())))


def secret_of(seed: str | int) -> bytes:
    """The secret of a first game with this seed. A number stands for its digits."""
    if not isinstance(seed, str | Integral):
        raise MalformedError(f"A seed is text or a whole number, not {seed!r}.")
    return seeded_secret(str(seed), 1)
