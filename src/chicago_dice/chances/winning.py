"""Each seat's chance of winning, with best play and if those who are away stay away.

Nothing is sampled. Players who stand alike are worked out once, so the cost hardly grows with
the table. Take `prospects` where the game lives; `win_chances` may then run on any thread.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chicago_dice.chances.solver import hit_chance
from chicago_dice.game.flow import Status, Turn
from chicago_dice.game.rules import Faces, Round, Rules, playoff_round
from chicago_dice.game.state import State

Chances = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Prospects:
    """All that decides the chances, copied so that the game can move on."""

    rules: Rules
    status: Status
    # Blank rounds before this one stay blank.
    first_open_round: int
    scores: Mapping[int, tuple[int | None, ...]]
    away: frozenset[int]
    turns: Mapping[int, Turn]
    contenders: Mapping[int, bool | None]
    winners: frozenset[int]


class _Outlook(NamedTuple):
    """A player's total, and the points and chance of each round that they will still play."""

    total: int
    stakes: tuple[tuple[int, float], ...]


def prospects(state: State) -> Prospects:
    terms, flow = state.terms, state.flow
    entrants = flow.entrants()
    blanks_are_made_up = terms.order == "straight" or terms.latecomers == "catch-up"
    return Prospects(
        rules=terms.rules,
        status=flow.status,
        first_open_round=1 if blanks_are_made_up else flow.round or 1,
        scores={player.seat: tuple(player.scores) for player in entrants},
        away=frozenset([player.seat for player in entrants if player.away]),
        turns=flow.turns.copy(),
        contenders=flow.contenders.copy(),
        winners=frozenset(flow.winners),
    )


def win_chances(prospects: Prospects) -> dict[int, float]:
    """The chance of ending on the top total, alone or level; in a playoff, of winning it."""
    if prospects.status == "finished" or not prospects.scores:
        return {seat: float(seat in prospects.winners) for seat in prospects.scores}
    if prospects.status == "playoff":
        return dict.fromkeys(prospects.scores, 0.0) | _playoff_chances(prospects)
    outlooks = _outlooks(prospects)
    chances = _top_chances(Counter(outlooks.values()))
    return {seat: chances[outlook] for seat, outlook in outlooks.items()}


def _outlooks(prospects: Prospects) -> dict[int, _Outlook]:
    rounds = prospects.rules.rounds
    fresh = [(round.points, _turn_chance(round)) for round in rounds]
    open_rounds = range(prospects.first_open_round - 1, len(rounds))
    outlooks = {}
    for seat, scores in prospects.scores.items():
        stakes = {}
        if seat not in prospects.away:
            stakes = {index: fresh[index] for index in open_rounds if scores[index] is None}
        if (turn := prospects.turns.get(seat)) and turn.dice:
            round = rounds[turn.round - 1]
            stakes[turn.round - 1] = round.points, _turn_chance(round, turn.dice, turn.throw - 1)
        outlooks[seat] = _Outlook(sum(filter(None, scores)), tuple(stakes.values()))
    return outlooks


def _top_chances(players: Counter[_Outlook]) -> dict[_Outlook, float]:
    """Sums, over each final total, the chance of making it while nobody else makes more."""
    gains = {stakes: _gains(stakes) for stakes in {outlook.stakes for outlook in players}}
    ends = [total + len(gains[stakes]) for total, stakes in players]
    exactly = np.zeros((len(players), max(ends)))
    for row, (total, stakes), end in zip(exactly, players, ends, strict=True):
        row[total:end] = gains[stakes]
    at_most = exactly.cumsum(axis=1)
    at_most /= at_most[:, -1:]
    # No total can win that somebody is sure to beat.
    can_win = at_most.all(axis=0)
    exactly, at_most = exactly[:, can_win], at_most[:, can_win]
    everyone_at_most = (at_most ** np.array(list(players.values()))[:, None]).prod(axis=0)
    chances = (exactly / at_most * everyone_at_most).sum(axis=1).clip(max=1)
    return dict(zip(players, chances.tolist(), strict=True))


def _gains(stakes: tuple[tuple[int, float], ...]) -> Chances:
    """The chance of gaining each number of points."""
    gains = np.zeros(sum(points for points, _ in stakes) + 1)
    gains[0] = 1
    for points, chance in stakes:
        hit = gains[: len(gains) - points] * chance
        gains *= 1 - chance
        gains[points:] += hit
    return gains


def _playoff_chances(prospects: Prospects) -> dict[int, float]:
    """Those who hit this round go on with equal chances; if nobody does, they all do."""
    round = playoff_round(prospects.rules)
    to_hit = {
        seat: _turn_chance(round) if hit is None else float(hit)
        for seat, hit in prospects.contenders.items()
    }
    for seat, turn in prospects.turns.items():
        to_hit[seat] = _turn_chance(round, turn.dice, turn.throw - 1)
    alike = Counter(to_hit.values())
    to_win = {}
    for chance in alike:
        others_hit = _hit_counts(alike - Counter([chance]))
        share = (others_hit / np.arange(1, len(to_hit) + 1)).sum()
        to_win[chance] = float(chance * share + (1 - chance) * others_hit[0] / len(to_hit))
    return {seat: to_win[chance] for seat, chance in to_hit.items()}


def _hit_counts(players: Counter[float]) -> Chances:
    """The chance that none of these players hits, that one does, and so on."""
    counts = np.ones(1)
    for chance, number in players.items():
        group = np.array([1 - chance, chance])
        while number:
            number, odd = divmod(number, 2)
            if odd:
                counts = np.convolve(counts, group)
            if number:
                group = np.convolve(group, group)
    return counts


@lru_cache(maxsize=8192)
def _turn_chance(round: Round, dice: Faces = (), throws_made: int = 0) -> float:
    return float(hit_chance(round, dice, throws_made))
