"""Each seat's chance of winning, with best play and if those who are away stay away.

The chances are calculated, not simulated. Players with the same total and the same rounds to
play share one calculation, so a large table costs little more than a small one.

`prospects` copies what is needed from a game, and must run on the thread that changes that game.
`win_chances` reads only the copy, so it may run on any thread.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, repeat
from math import exp, lgamma, log
from operator import mul
from typing import NamedTuple

from chicago_dice.chances.solver import turn_chance
from chicago_dice.game.progress import Status, Turn
from chicago_dice.game.rules import Faces, Round, Rules, playoff_round
from chicago_dice.game.state import GameState

# A chance below this is dropped, since it could not change a sum of floats.
_NEGLIGIBLE = 1e-20


@dataclass(frozen=True, slots=True)
class Prospects:
    """All that decides the chances, copied so that the game can move on."""

    rules: Rules
    status: Status
    # Blank rounds before this one stay blank.
    first_open_round: int
    # The seats that are catching up, and the rounds that each will play.
    catching_up: Mapping[int, tuple[int, ...]]
    scores: Mapping[int, tuple[int | None, ...]]
    away: frozenset[int]
    turns: Mapping[int, Turn]
    contenders: Mapping[int, bool | None]
    winners: frozenset[int]


# The points and the chance of each round that a player will still play.
_Stakes = tuple[tuple[int, float], ...]
# A player's total, and their stakes.
_Outlook = tuple[int, _Stakes]


def prospects(state: GameState) -> Prospects:
    terms, progress = state.terms, state.progress
    entrants = progress.entrants()
    return Prospects(
        rules=terms.rules,
        status=progress.status,
        first_open_round=progress.first_round_for_latecomers(),
        catching_up={
            seat: (*state.sheet.player(seat).rounds_to_play(),) for seat in progress.behind
        },
        scores={player.seat: tuple(player.scores) for player in entrants},
        away=frozenset([player.seat for player in entrants if player.away]),
        turns=progress.turns.copy(),
        contenders=progress.contenders.copy(),
        winners=frozenset(progress.winners),
    )


def win_chances(prospects: Prospects) -> dict[int, float]:
    """The chance of ending on the top total, alone or level; in a playoff, of winning it."""
    if prospects.status == "finished" or not prospects.scores:
        return {seat: float(seat in prospects.winners) for seat in prospects.scores}
    if prospects.status == "playoff":
        return dict.fromkeys(prospects.scores, 0.0) | _chances_in_playoff(prospects)
    return _chances_of_top_total(prospects)


def _chances_in_playoff(prospects: Prospects) -> dict[int, float]:
    """Someone who was let back in may be making up rounds meanwhile, and can still get ahead."""
    if not prospects.catching_up:
        return _playoff_chances(prospects)
    on_top = _chances_of_top_total(prospects)
    in_playoff = _playoff_chances(prospects) | dict.fromkeys(prospects.catching_up, 1.0)
    return {seat: chance * on_top[seat] for seat, chance in in_playoff.items()}


def _chances_of_top_total(prospects: Prospects) -> dict[int, float]:
    alike = _seats_by_outlook(prospects)
    to_win = _top_chances({outlook: len(seats) for outlook, seats in alike.items()})
    chances = dict.fromkeys(prospects.scores, 0.0)
    for outlook, seats in alike.items():
        chances.update(dict.fromkeys(seats, to_win[outlook]))
    return chances


def _seats_by_outlook(prospects: Prospects) -> dict[_Outlook, list[int]]:
    """Groups the seats. Only the first loop visits every seat, so its work is cached."""
    rounds = prospects.rules.rounds

    @cache
    def total_and_blanks(scores: tuple[int | None, ...]) -> tuple[int, tuple[int, ...]]:
        open_rounds = range(prospects.first_open_round, len(rounds) + 1)
        return sum(filter(None, scores)), tuple(n for n in open_rounds if scores[n - 1] is None)

    @cache
    def stake(number: int, dice: Faces = (), throws_made: int = 0) -> tuple[int, float]:
        return rounds[number - 1].points, turn_chance(rounds[number - 1], dice, throws_made)

    groups = defaultdict(list)
    for seat, scores in prospects.scores.items():
        total, blanks = total_and_blanks(scores)
        blanks = prospects.catching_up.get(seat, blanks)
        turn = None if seat in prospects.contenders else prospects.turns.get(seat)
        now = (turn.round, stake(turn.round, turn.dice, turn.throw - 1)) if turn else None
        groups[total, () if seat in prospects.away else blanks, now].append(seat)
    alike: defaultdict[_Outlook, list[int]] = defaultdict(list)
    for (total, blanks, now), seats in groups.items():
        stakes = tuple(now[1] if now and now[0] == n else stake(n) for n in blanks)
        alike[total, stakes] += seats
    return alike


def chances_from_totals(field: Mapping[int, int], rounds: Sequence[Round]) -> dict[int, float]:
    """Each total's chance of ending on top, if so many are on it and all have these `rounds`."""
    stakes = tuple((round.points, turn_chance(round)) for round in rounds)
    chances = _top_chances({(total, stakes): number for total, number in field.items()})
    return {total: chances[total, stakes] for total in field}


def _top_chances(players: dict[_Outlook, int]) -> dict[_Outlook, float]:
    """Each outlook's chance of ending on the top total, given how many `players` have it.

    It is the sum, over the final totals, of the chance of making that total while nobody else
    makes more.
    """
    gains = [(total, _gains(stakes)) for total, stakes in players]
    # Somebody is sure to reach this total, so no lower one can win.
    lowest = max(total + gain.least for total, gain in gains)
    beyond = max(total + len(gain.exactly) for total, gain in gains)
    everyone_at_most = [1.0] * (beyond - lowest)
    for (total, gain), number in zip(gains, players.values(), strict=True):
        at_most = gain.at_most[lowest - total :]
        all_at_most = at_most if number == 1 else map(pow, at_most, repeat(number))
        everyone_at_most[: len(at_most)] = map(mul, everyone_at_most, all_at_most)
    return {
        outlook: min(sum(map(mul, gain.if_at_most[lowest - total :], everyone_at_most), 0.0), 1.0)
        for outlook, (total, gain) in zip(players, gains, strict=True)
    }


class _Gains(NamedTuple):
    """The chances of the points that a player will still gain, indexed by the number of points.

    `if_at_most` is the chance of exactly so many, given that they gain at most so many. `least` is
    the number of points that they are sure to gain.
    """

    exactly: Sequence[float]
    at_most: Sequence[float]
    if_at_most: Sequence[float]
    least: int


@lru_cache(maxsize=512)
def _gains(stakes: _Stakes) -> _Gains:
    """Adds the first round to the gains of the later ones, which most players have in common."""
    if not stakes:
        return _Gains([1.0], [1.0], [1.0], 0)
    (points, chance), later = stakes[0], _gains(stakes[1:]).exactly
    nothing = [0.0] * points
    exactly = [
        missed * (1 - chance) + hit * chance
        for missed, hit in zip([*later, *nothing], [*nothing, *later], strict=True)
    ]
    sums = list(accumulate(exactly))
    at_most = [each / sums[-1] for each in sums]
    if_at_most = [part / whole if whole else 0.0 for part, whole in zip(exactly, sums, strict=True)]
    return _Gains(array("d", exactly), array("d", at_most), array("d", if_at_most), sums.count(0))


def _playoff_chances(prospects: Prospects) -> dict[int, float]:
    """Those who hit this round go on with equal chances; if nobody does, they all do."""
    round = playoff_round(prospects.rules)
    to_hit = {
        seat: turn_chance(round) if hit is None else float(hit)
        for seat, hit in prospects.contenders.items()
    }
    for seat, turn in prospects.turns.items():
        if seat in prospects.contenders:
            to_hit[seat] = turn_chance(round, turn.dice, turn.throw - 1)
    alike = Counter(to_hit.values())
    to_win = {}
    for chance in alike:
        others_hit = _hit_counts(alike - Counter([chance]))
        share = sum(likely / (hits + 1) for hits, likely in others_hit.items())
        to_win[chance] = chance * share + (1 - chance) * others_hit.get(0, 0) / len(to_hit)
    return {seat: to_win[chance] for seat, chance in to_hit.items()}


def _hit_counts(players: Counter[float]) -> dict[int, float]:
    """The chance of each number of hits among these players."""
    counts = {0: 1.0}
    for chance, number in players.items():
        combined: defaultdict[int, float] = defaultdict(float)
        for more, likely in _binomial(number, chance).items():
            for hits, so_far in counts.items():
                combined[hits + more] += so_far * likely
        counts = {hits: likely for hits, likely in combined.items() if likely > _NEGLIGIBLE}
    return counts


def _binomial(number: int, chance: float) -> dict[int, float]:
    if chance in (0, 1):
        return {round(number * chance): 1.0}
    odds = log(chance / (1 - chance))
    logs = [
        hits * odds - lgamma(hits + 1) - lgamma(number - hits + 1) for hits in range(number + 1)
    ]
    peak = max(logs)
    weights = [exp(each - peak) for each in logs]
    whole = sum(weights)
    return {hits: weight / whole for hits, weight in enumerate(weights) if weight > _NEGLIGIBLE}
