"""Throws the dice of many turns at once, in arrays with a row a die and a column a turn.

Faces run from 0 to 5 here, and every step is arithmetic on bytes, which NumPy does fastest.
Rerolls are looked up in tables of *picks*. Such a table has a byte for each way that the dice can
fall, in the order of `_numbered`, and the byte has a bit set for each die to throw again.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, cycle, product

import numpy as np
from numpy.typing import NDArray

from chicago_dice.chances.coach import legal_rerolls
from chicago_dice.chances.solver import FACES, worth_of_keeping
from chicago_dice.chances.strategies import Strategy, follow
from chicago_dice.game.rules import SIDES, Positions, Round, Rules

Bytes = NDArray[np.uint8]

# Small enough to stay in the processor's cache. Changing it changes what a seed gives.
BATCH = 2**16

# A random byte stands for two dice: 7 values for each of the 36 throws, and 4 that are redrawn.
_VALUES_A_THROW = 256 // SIDES**2
_FAIR_VALUES = _VALUES_A_THROW * SIDES**2


class Cup:
    """An endless supply of fair dice. The same `entropy` gives the same faces on any machine."""

    def __init__(self, entropy: int | None) -> None:
        self._bits = np.random.SFC64(entropy)

    def throw(self, dice: int, turns: int) -> Bytes:
        pairs = self._fair_bytes((dice * turns + 1) // 2)
        pairs //= _VALUES_A_THROW
        faces = np.empty((2, len(pairs)), np.uint8)
        np.floor_divide(pairs, SIDES, out=faces[0])
        np.subtract(pairs, faces[0] * SIDES, out=faces[1])
        return faces.ravel()[: dice * turns].reshape(dice, turns)

    def _fair_bytes(self, count: int) -> Bytes:
        words = np.asarray(self._bits.random_raw((count + 7) // 8), "<u8")
        drawn = words.view(np.uint8)[:count]
        (unfair,) = (drawn >= _FAIR_VALUES).nonzero()
        if len(unfair):
            drawn[unfair] = self._fair_bytes(len(unfair))
        return drawn


def play_batches(
    rules: Rules, games: int, entropy: int | None, strategy: Strategy | None
) -> Iterator[tuple[list[int], dict[int, int]]]:
    """Plays one-player games in batches. Each gives its hits by round, and its games by total."""
    cup = Cup(entropy)
    picks = [_picks(strategy, number, round) for number, round in enumerate(rules.rounds, 1)]
    score = np.min_scalar_type(rules.best).type
    for played in range(0, games, BATCH):
        totals = np.zeros(min(BATCH, games - played), score)
        hits = []
        for round, tables in zip(rules.rounds, picks, strict=True):
            hit = _play_turns(cup, round, tables, len(totals))
            hits.append(int(np.count_nonzero(hit)))
            totals += hit.view(np.uint8) * score(round.points)
        counts = np.bincount(totals)
        (reached,) = counts.nonzero()
        yield hits, dict(zip(reached.tolist(), counts[reached].tolist(), strict=True))


def _play_turns(cup: Cup, round: Round, tables: list[Bytes], turns: int) -> NDArray[np.bool_]:
    faces = cup.throw(round.dice, turns)
    picks = np.ones(turns, np.uint8)
    for table, limit in zip(tables, round.rerolls, strict=True):
        # A turn in which no die was picked up is over, whether it hit or stood.
        picks = table.take(_numbered(faces)) * (picks != 0).view(np.uint8)
        _reroll(cup, faces, picks, limit)
    return _hits(round, faces)


def _reroll(cup: Cup, faces: Bytes, picks: Bytes, limit: int) -> None:
    # Where only one die may be picked up, one new face serves whichever it is.
    fresh = cup.throw(1 if limit == 1 else len(faces), len(picks))
    for position, (old, new) in enumerate(zip(faces, cycle(fresh))):
        picked = picks & (1 << position) != 0
        old += (new - old) * picked.view(np.uint8)


def _hits(round: Round, faces: Bytes) -> NDArray[np.bool_]:
    if round.dice == 1:
        return np.asarray(faces[0] == round.target - 1)
    hit, *others = (first + second == round.target - 2 for first, second in combinations(faces, 2))
    for other in others:
        hit |= other
    return np.asarray(hit)


def _numbered(faces: Bytes) -> NDArray[np.unsignedinteger]:
    """Each turn's faces as the digits of one number."""
    number: NDArray[np.unsignedinteger] = faces[0].astype(np.min_scalar_type(SIDES ** len(faces)))
    for die in faces[1:]:
        number *= SIDES
        number += die
    return number


def _picks(strategy: Strategy | None, number: int, round: Round) -> list[Bytes]:
    """A table of picks for each miss of the round."""
    if strategy is None:
        return [_coach_picks(round, made) for made in range(1, len(round.rerolls) + 1)]
    throws = list(product(FACES, repeat=round.dice))
    return [
        np.array([_bits(chosen.get(dice, ())) for dice in throws], np.uint8)
        for chosen in follow(strategy, number, round).rerolls
    ]


@cache
def _bits(reroll: Positions) -> int:
    return sum(1 << position - 1 for position in reroll)


@lru_cache(maxsize=512)
def _coach_picks(round: Round, throws_made: int) -> Bytes:
    """The coach's table of picks after so many throws.

    Five dice fall in 7,776 ways, so the coach's options are weighed for all of them at once.
    """
    options, ranks = legal_rerolls(round, throws_made), _ranks(round, throws_made)
    worth = [ranks[round.dice - len(each)].take(_kept(round.dice, each)) for each in options]
    # Among equal options `argmax` takes the first, as the coach does.
    best = np.array(worth).argmax(axis=0)
    picks = np.array([_bits(each) for each in options], np.uint8)
    return np.where(_hits(round, _every_throw(round.dice)), np.uint8(0), picks[best])


def _every_throw(dice: int) -> Bytes:
    return np.indices((SIDES,) * dice, np.uint8).reshape(dice, -1)


@cache
def _kept(dice: int, reroll: Positions) -> NDArray[np.unsignedinteger]:
    """For each way that the dice can fall, the faces that stay, sorted and then `_numbered`."""
    kept = np.delete(_every_throw(dice), [position - 1 for position in reroll], axis=0)
    return _numbered(np.sort(kept, axis=0)) if len(kept) else np.zeros(SIDES**dice, np.uint8)


def _ranks(round: Round, throws_made: int) -> list[Bytes]:
    """Ranks the hands that can be kept by their chance of a hit. Equal chances rank the same.

    There is an array for each size of hand, in the order of `_numbered`.
    """
    ways = worth_of_keeping(round, throws_made)
    # At most 210 hands can be kept, so a rank fits a byte.
    rank = {count: index for index, count in enumerate(sorted(set(ways.values())))}
    ranks = [np.zeros((SIDES,) * size, np.uint8) for size in range(round.dice)]
    for kept, count in ways.items():
        ranks[len(kept)][tuple(face - 1 for face in kept)] = rank[count]
    return [each.ravel() for each in ranks]
