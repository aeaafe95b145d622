"""The exact chance of a hit with best play, found by working back from a turn's last throw.

The order of the dice does not matter, so the work is done on *hands*: faces in rising order.
Outcomes are counted in whole numbers, which is much faster than adding fractions.
"""

from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement

from chicago_dice.game.rules import SIDES, Faces, Positions, Round, counting_dice

FACES = range(1, SIDES + 1)


def hit_chance(round: Round, dice: Faces = (), throws_made: int = 0) -> Fraction:
    """The chance that a turn ends in a hit: before its first throw, or with `dice` lying there."""
    return _chance(round, tuple(sorted(dice)), round.rerolls[max(throws_made - 1, 0) :])


@lru_cache(maxsize=8192)
def turn_chance(round: Round, dice: Faces = (), throws_made: int = 0) -> float:
    """The `hit_chance` as a float, kept for work that asks for it at every throw."""
    return float(hit_chance(round, dice, throws_made))


def reroll_chance(round: Round, dice: Faces, throws_made: int, reroll: Positions) -> Fraction:
    """The chance that a turn ends in a hit if these dice are thrown next, with best play after."""
    kept = sorted(face for position, face in enumerate(dice, 1) if position not in reroll)
    return _chance(round, tuple(kept), round.rerolls[throws_made:])


def worth_of_keeping(round: Round, throws_made: int) -> dict[Faces, int]:
    """For each hand that can be kept, a whole number in proportion to its `reroll_chance`."""
    ways = _ways(round.target, round.dice, round.rerolls[throws_made:])
    return {hand: ways[hand] * SIDES**size for size in range(round.dice) for hand in _hands(size)}


def _chance(round: Round, hand: Faces, rerolls: tuple[int, ...]) -> Fraction:
    ways = _ways(round.target, round.dice, rerolls)[hand]
    return Fraction(ways, SIDES ** (round.dice - len(hand) + sum(rerolls)))


@lru_cache(maxsize=1024)
def _ways(target: int, dice: int, rerolls: tuple[int, ...]) -> dict[Faces, int]:
    """For each hand of up to so many `dice`, the number of ways in which the turn ends in a hit.

    The dice that the hand lacks are thrown first, and the `rerolls` follow. Every die that may be
    thrown counts six ways, even if it is kept, so that hands of one size share a denominator.
    """
    ways = dict.fromkeys(hitting_hands(target, dice), SIDES ** sum(rerolls))
    misses = [hand for hand in _hands(dice) if hand not in ways]
    if rerolls:
        later, limit = _ways(target, dice, rerolls[1:]), rerolls[0]
        choices = _choices(dice, limit)
        for hand in misses:
            ways[hand] = max([later[kept] * weight for kept, weight in choices[hand]])
    else:
        ways.update(dict.fromkeys(misses, 0))
    for size in reversed(range(dice)):
        for hand, outcomes in _with_one_more_die(size).items():
            ways[hand] = sum(map(ways.__getitem__, outcomes))
    return ways


@cache
def _hands(size: int) -> tuple[Faces, ...]:
    return tuple(combinations_with_replacement(FACES, size))


@cache
def _with_one_more_die(size: int) -> dict[Faces, list[Faces]]:
    return {hand: [tuple(sorted((*hand, face))) for face in FACES] for hand in _hands(size)}


@cache
def hitting_hands(target: int, dice: int) -> list[Faces]:
    round = Round(target, dice)
    return [hand for hand in _hands(dice) if counting_dice(round, hand)]


@cache
def _choices(dice: int, limit: int) -> dict[Faces, set[tuple[Faces, int]]]:
    """What can be kept of each hand, each with a weight.

    The weight is six for every die that the `limit` allows to be thrown but that is kept.
    """
    return {
        hand: {
            (kept, SIDES ** (limit - thrown))
            for thrown in range(1, limit + 1)
            for kept in combinations(hand, dice - thrown)
        }
        for hand in _hands(dice)
    }
