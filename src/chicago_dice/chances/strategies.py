"""A player's own way to choose a reroll: asking it, and following it through a whole turn."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product

from chicago_dice.chances.solver import FACES, hitting_hands
from chicago_dice.errors import ChicagoError, MalformedError
from chicago_dice.game import progress
from chicago_dice.game.referee import check_reroll
from chicago_dice.game.rules import SIDES, Faces, Positions, Round, is_whole


@dataclass(frozen=True, slots=True)
class Turn:
    """The open turn. `throw` is the one to come, and `dice` what lies there: `()` at first."""

    player: str
    round: int
    target: int
    throw: int
    dice: Faces
    may_reroll: int


# Given a turn that has missed, a strategy names the dice to throw again, or nothing to stand.
Strategy = Callable[[Turn], Iterable[int] | None]


@dataclass(frozen=True, slots=True)
class Plan:
    """How a strategy plays one round, and its `chance` of a hit.

    For each miss in turn, `rerolls` has its choice for all the dice that can then lie there.
    """

    rerolls: list[dict[Faces, Positions]]
    chance: Fraction


def named_turn(turn: progress.Turn, player: str) -> Turn:
    """The turn as the library shows it, with the player's name in place of their seat."""
    return Turn(player, turn.round, turn.target, turn.throw, turn.dice, turn.may_reroll)


def check_strategy(strategy: Strategy | None) -> None:
    if strategy is not None and not callable(strategy):
        raise MalformedError(f"A strategy is a function that takes a turn, not {strategy!r}.")


def as_positions(reroll: Iterable[int]) -> Positions:
    if isinstance(reroll, Iterable):
        positions = tuple(reroll)
        if all(map(is_whole, positions)):
            return tuple(map(int, positions))
    raise MalformedError(f"A reroll is a list of positions, like [1, 3], not {reroll!r}.")


def ask(strategy: Strategy, turn: progress.Turn, player: str = "") -> Positions:
    """The strategy's reroll, or `()` if it stands. A refusal says which turn it went wrong in."""
    answer = strategy(named_turn(turn, player))
    try:
        reroll = () if answer is None else as_positions(answer)
        answer = list(reroll)  # In a refusal, a generator would show only its address.
        return reroll and check_reroll(turn, reroll)
    except ChicagoError as refusal:
        raise type(refusal)(
            f"In round {turn.round}, with the dice {turn.dice} after throw {turn.throw - 1},"
            f" the strategy chose {answer!r}. {refusal}",
            refusal.code,
        ) from None


def follow(strategy: Strategy, number: int, round: Round) -> Plan:
    """Follows every way that a turn in round `number` can go, one throw at a time.

    The strategy is asked once about each miss that it can meet, and about no other. It may care
    where a die lies, so the dice are not sorted as they are for the coach.
    """
    rerolls = []
    hits, out_of = 0, SIDES**round.dice
    hitting = set(hitting_hands(round.target, round.dice))
    # In how many of `out_of` equally likely ways each row of dice comes to lie there.
    ways = dict.fromkeys(product(FACES, repeat=round.dice), 1)
    for throw, limit in enumerate((*round.rerolls, 0), 2):
        misses = [dice for dice in ways if tuple(sorted(dice)) not in hitting]
        hits += sum(ways.values()) - sum(ways[dice] for dice in misses)
        if limit:
            turns = (progress.Turn(1, number, round.target, throw, dice, limit) for dice in misses)
            rerolls.append({turn.dice: ask(strategy, turn) for turn in turns})
            ways = _throw_again(ways, rerolls[-1], limit)
            hits, out_of = hits * SIDES**limit, out_of * SIDES**limit
    return Plan(rerolls, Fraction(hits, out_of))


def _throw_again(
    ways: dict[Faces, int], rerolls: dict[Faces, Positions], limit: int
) -> dict[Faces, int]:
    """Each of the `limit` dice counts six ways, thrown or not, so all share one denominator."""
    ways_to_keep: defaultdict[Faces, int] = defaultdict(int)
    for dice, reroll in rerolls.items():
        if reroll:
            ways_to_keep[_picked_up(dice, reroll)] += ways[dice] * SIDES ** (limit - len(reroll))
    after: defaultdict[Faces, int] = defaultdict(int)
    for kept, count in ways_to_keep.items():
        for dice in product(*[(face,) if face else FACES for face in kept]):
            after[dice] += count
    return after


@cache
def _picked_up(dice: Faces, reroll: Positions) -> Faces:
    """The dice, with a 0 in the place of each that is thrown again."""
    return tuple(0 if position in reroll else face for position, face in enumerate(dice, 1))
