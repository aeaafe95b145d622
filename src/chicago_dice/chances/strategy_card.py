"""The coach's play boiled down to a card: which faces to keep, and how many dice to throw."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations_with_replacement

from chicago_dice.chances.coach import advise_round
from chicago_dice.chances.solver import FACES
from chicago_dice.game.rules import Faces, Round, Rules

# A card says "keep one of" or "keep two of" some faces, which is too little for more dice.
_MOST_DICE = 3


@dataclass(frozen=True, slots=True)
class Step:
    """Keep `different` ones of these `faces` and `throw` so many dice, for this `chance`."""

    faces: Faces
    different: int
    throw: int
    chance: Fraction


@dataclass(frozen=True, slots=True)
class Card:
    """How to play the `rounds` with these numbers. `misses` has the steps for each miss in turn."""

    target: int
    rounds: tuple[int, ...]
    misses: list[list[Step]]


def cards(rules: Rules) -> list[Card]:
    """A card for each kind of round that has a reroll and at most three dice."""
    alike: defaultdict[Round, list[int]] = defaultdict(list)
    for number, round in enumerate(rules.rounds, 1):
        if round.rerolls and round.dice <= _MOST_DICE:
            alike[Round(round.target, round.dice, round.rerolls)].append(number)
    return [
        Card(
            round.target,
            tuple(numbers),
            [_steps(round, miss) for miss in range(1, len(round.rerolls) + 1)],
        )
        for round, numbers in alike.items()
    ]


def _steps(round: Round, throws_made: int) -> list[Step]:
    """The steps after so many misses, best first. A player takes the first that the dice allow.

    A kept face matters only if some face would add up with it to the target.
    """
    steps: defaultdict[tuple[Fraction, int, int], set[int]] = defaultdict(set)
    for dice in combinations_with_replacement(FACES, round.dice):
        options = advise_round(round, dice, throws_made).options
        for option in options:
            if option.chance == options[0].chance:
                kept = {face for place, face in enumerate(dice, 1) if place not in option.reroll}
                useful = {face for face in kept if round.target - face in FACES}
                steps[option.chance, len(useful), len(option.reroll)] |= useful
    return [
        Step(tuple(sorted(faces)), different, throw, chance)
        for (chance, different, throw), faces in sorted(steps.items(), reverse=True)
    ]
