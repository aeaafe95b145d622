"""The exact odds of a rule set: of each round, of each total, and of the top total at a table."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from fractions import Fraction

from chicago_dice import limits
from chicago_dice.chances.solver import hit_chance
from chicago_dice.chances.strategies import Strategy, check_strategy, follow
from chicago_dice.errors import IllegalError, MalformedError, TooLargeError
from chicago_dice.game.rule_sets.variants import AskedRules, as_rules
from chicago_dice.game.rules import Round, Rules, is_whole
from chicago_dice.phrases import phrase


@dataclass(frozen=True, slots=True)
class RoundOdds:
    """The `chance` of a hit in one round, and the points that it brings on `average`."""

    round: int
    target: int
    chance: Fraction
    average: Fraction


@dataclass(frozen=True, slots=True)
class Odds:
    """The odds of a game in which everybody plays the same way.

    `zero` is the chance of no points and `perfect` that of the `best` total. `totals` has the
    chance of every possible total, lowest first. At a table of `players`, `tie` is the chance
    of a tie for first and `winning_total` the mean of the top total.
    """

    rules: Rules = field(repr=False)
    rounds: tuple[RoundOdds, ...] = field(repr=False)
    totals: dict[int, Fraction] = field(repr=False)
    best: int
    mean: Fraction
    zero: Fraction
    perfect: Fraction
    players: int
    tie: float
    winning_total: float

    def rows(self) -> list[dict[str, int | float]]:
        """A dict a round, with floats in place of fractions, for a table or a plot."""
        return [
            asdict(round) | {"chance": float(round.chance), "average": float(round.average)}
            for round in self.rounds
        ]


def odds(rules: AskedRules = "chicago", players: int = 1, strategy: Strategy | None = None) -> Odds:
    """The exact odds of these rules when everybody follows the `strategy`, or else the coach."""
    rules = as_rules(rules)
    players = _checked_players(players)
    check_strategy(strategy)
    rounds, stakes = [], []
    for number, round in enumerate(rules.rounds, 1):
        chance = hit_chance(round) if strategy is None else follow(strategy, number, round).chance
        rounds.append(RoundOdds(number, round.target, chance, chance * round.points))
        stakes.append((round.points, chance))
    totals = _totals(stakes)
    top, tie = top_total_chances(totals, players)
    return Odds(
        rules=rules,
        rounds=tuple(rounds),
        totals=totals,
        best=rules.best,
        mean=sum((round.average for round in rounds), Fraction()),
        zero=totals[0],
        perfect=totals[rules.best],
        players=players,
        tie=tie,
        winning_total=sum(total * chance for total, chance in top.items()),
    )


def total_chances(rounds: Iterable[Round]) -> dict[int, Fraction]:
    """The chance of each total that these rounds can give with best play, lowest first."""
    return _totals((round.points, hit_chance(round)) for round in rounds)


def _totals(stakes: Iterable[tuple[int, Fraction]]) -> dict[int, Fraction]:
    """The chance of each total, given each round's points and its chance of a hit."""
    ways, out_of = [1], 1
    for points, chance in stakes:
        hits, outcomes = chance.as_integer_ratio()
        misses, padding = outcomes - hits, [0] * points
        ways = [
            missed * misses + hit * hits
            for missed, hit in zip(ways + padding, padding + ways, strict=True)
        ]
        out_of *= outcomes
    return {total: Fraction(count, out_of) for total, count in enumerate(ways) if count}


def top_total_chances(totals: dict[int, Fraction], players: int) -> tuple[dict[int, float], float]:
    """The chance that each total is the highest among so many players, and that of a tie for it."""
    top, tie, below = {}, 0.0, 0.0
    for total, chance in totals.items():
        at_most = min(below + chance.numerator / chance.denominator, 1.0)
        top[total] = at_most**players - below**players
        alone = players * (at_most - below) * below ** (players - 1)
        tie += max(top[total] - alone, 0.0)
        below = at_most
    return top, min(tie, 1.0)


def _checked_players(players: int) -> int:
    if not is_whole(players):
        raise MalformedError(f"The number of players must be a whole number, not {players!r}.")
    if players < 1:
        raise IllegalError(phrase("A game needs at least one player, not {n}.", n=players))
    if players > limits.SEATS:
        raise TooLargeError(
            phrase("A table has at most {most} seats, not {n}.", most=limits.SEATS, n=players)
        )
    return int(players)
