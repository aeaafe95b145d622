"""A lesson in chance: what a table has seen, against what was to be expected."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from chicago_dice.chances.comparison import Count
from chicago_dice.chances.solver import FACES, hit_chance
from chicago_dice.game import events as ev
from chicago_dice.game.rules import SIDES
from chicago_dice.game.state import GameState


@dataclass(frozen=True, slots=True)
class Findings:
    """What `games` have shown so far, against best play.

    `hits` has a count for each target that has been played, and `zeros` counts the players
    without a point, given the rounds that each has played. Both need only the score sheet.
    `sums` adds up all the dice of each turn's first throw, as later throws are not left to
    chance alone; it skips rounds with fewer dice, and is empty if no faces were entered.
    """

    games: int
    hits: tuple[Count, ...]
    zeros: Count
    sums: tuple[Count, ...]


class _Tally:
    def __init__(self) -> None:
        self._tries: Counter[int] = Counter()
        self._seen: Counter[int] = Counter()
        self._expected: defaultdict[int, float] = defaultdict(float)

    def add(self, value: int, tries: int, seen: int, chance: float) -> None:
        if tries:
            self._tries[value] += tries
            self._seen[value] += seen
            self._expected[value] += tries * chance

    def count(self, value: int) -> Count:
        return Count(value, self._tries[value], self._seen[value], self._expected[value])

    def counts(self) -> tuple[Count, ...]:
        return tuple(map(self.count, sorted(self._tries)))


def findings_of(states: Iterable[GameState]) -> Findings:
    """Pools these games, finished or not. One in which nobody has played a round is not counted."""
    games, hits, zeros, sums = 0, _Tally(), _Tally(), _Tally()
    for state in states:
        games += any(set(player.scores) != {None} for player in state.progress.entrants())
        _add_sheet(state, hits, zeros)
        _add_sums(state, sums)
    return Findings(games, hits.counts(), zeros.count(0), sums.counts())


def pooled(parts: Sequence[Findings]) -> Findings:
    """What `findings_of` would give for all their games together."""
    return Findings(
        sum(each.games for each in parts),
        _summed(count for each in parts for count in each.hits).counts(),
        _summed(each.zeros for each in parts).count(0),
        _summed(count for each in parts for count in each.sums).counts(),
    )


def _summed(counts: Iterable[Count]) -> _Tally:
    tally = _Tally()
    for count in counts:
        tally.add(count.value, count.tries, count.seen, count.expected / (count.tries or 1))
    return tally


def _add_sheet(state: GameState, hits: _Tally, zeros: _Tally) -> None:
    rounds = [(round, float(hit_chance(round))) for round in state.terms.rules.rounds]
    for player in state.progress.entrants():
        chance_of_zero = 1.0
        for (round, chance), points in zip(rounds, player.scores, strict=True):
            # The sheet cannot tell a hit from a miss in a round that is worth nothing.
            if points is not None and round.points:
                hits.add(round.target, 1, points > 0, chance)
                chance_of_zero *= 1 - chance
        if chance_of_zero < 1:
            zeros.add(0, 1, player.total == 0, chance_of_zero)


def _add_sums(state: GameState, sums: _Tally) -> None:
    dice = max(round.dice for round in state.terms.rules.rounds)
    seen = Counter(
        sum(event.dice)
        for event in state.standing_events()
        if isinstance(event, ev.Thrown) and event.throw == 1 and len(event.dice) == dice
    )
    for value, ways in Counter(map(sum, product(FACES, repeat=dice))).items():
        sums.add(value, seen.total(), seen[value], ways / SIDES**dice)
