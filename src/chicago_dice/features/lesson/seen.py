"""What a table's own throws have shown, against what was to be expected with best play.

The sums of any number of games take no more room than those of one.
"""

from collections import Counter
from itertools import product

import msgspec

from chicago_dice.chances.comparison import Count
from chicago_dice.chances.solver import FACES, hit_chance
from chicago_dice.features.lesson.fairness import thrown_faces
from chicago_dice.game import events as ev
from chicago_dice.game.rules import SIDES, Rules
from chicago_dice.game.state import GameState


class Tries(msgspec.Struct, frozen=True, array_like=True):
    """How often something was `seen` in so many `tries`, and how often it was `expected`."""

    tries: int = 0
    seen: int = 0
    expected: float = 0

    def __add__(self, other: "Tries") -> "Tries":
        return Tries(
            self.tries + other.tries, self.seen + other.seen, self.expected + other.expected
        )


class Seen(msgspec.Struct, frozen=True):
    """Of so many `games`, finished or not. One in which nobody has played is not counted."""

    games: int = 0
    # By target.
    hits: dict[int, Tries] = {}
    # The players without a point, given the rounds that each has played.
    zeros: Tries = Tries()
    # By the number of dice, how often each sum came up. Only a turn's first throw counts, since
    # later ones are not left to chance alone.
    sums: dict[int, dict[int, int]] = {}
    faces: dict[int, int] = {}

    def __add__(self, other: "Seen") -> "Seen":
        return Seen(
            self.games + other.games,
            {
                target: self.hits.get(target, Tries()) + other.hits.get(target, Tries())
                for target in self.hits | other.hits
            },
            self.zeros + other.zeros,
            {
                dice: _added(self.sums.get(dice, {}), other.sums.get(dice, {}))
                for dice in self.sums | other.sums
            },
            _added(self.faces, other.faces),
        )

    def hit_counts(self, rules: Rules) -> list[Count]:
        """One for each target that has been played, or that these rules have."""
        targets = sorted({*self.hits, *(round.target for round in rules.rounds)})
        found = ((target, self.hits.get(target, Tries())) for target in targets)
        return [Count(target, each.tries, each.seen, each.expected) for target, each in found]

    def sum_counts(self, rules: Rules) -> list[Count]:
        """Of the throws with as many dice as these rules use at most. Empty if there are none."""
        dice = max(round.dice for round in rules.rounds)
        seen = Counter(self.sums.get(dice, {}))
        if not (throws := seen.total()):
            return []
        ways = Counter(map(sum, product(FACES, repeat=dice)))
        return [Count(each, throws, seen[each], throws * ways[each] / SIDES**dice) for each in ways]


def seen_in(game: GameState) -> Seen:
    sums: dict[int, Counter[int]] = {}
    for event in game.standing_events():
        if isinstance(event, ev.Thrown) and event.throw == 1:
            sums.setdefault(len(event.dice), Counter())[sum(event.dice)] += 1
    return seen_on_sheet(game) + Seen(sums={**sums}, faces=Counter(thrown_faces(game)))


def seen_on_sheet(game: GameState) -> Seen:
    """The hits and the zeros, which need no faces."""
    players = [each for each in game.progress.entrants() if each.has_played]
    hits: dict[int, Tries] = {}
    chances_of_zero = [1.0] * len(players)
    for place, round in enumerate(game.terms.rules.rounds):
        played = [at for at, player in enumerate(players) if player.scores[place] is not None]
        # The sheet cannot tell a hit from a miss in a round that is worth nothing.
        if not (played and round.points):
            continue
        chance = float(hit_chance(round))
        scored = sum(bool(players[at].scores[place]) for at in played)
        own = Tries(len(played), scored, len(played) * chance)
        hits[round.target] = hits.get(round.target, Tries()) + own
        for at in played:
            chances_of_zero[at] *= 1 - chance
    at_risk = [pair for pair in zip(players, chances_of_zero, strict=True) if pair[1] < 1]
    on_zero = sum(player.total == 0 for player, _ in at_risk)
    zeros = Tries(len(at_risk), on_zero, sum(chance for _, chance in at_risk))
    return Seen(int(bool(players)), hits, zeros)


def _added(one: dict[int, int], other: dict[int, int]) -> dict[int, int]:
    return dict(Counter(one) + Counter(other))
