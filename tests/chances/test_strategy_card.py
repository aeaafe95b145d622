from itertools import combinations, product

import pytest

from chicago_dice.chances.coach import advise_round
from chicago_dice.chances.strategy_card import cards
from chicago_dice.game.rule_sets.variants import as_rules
from tests.game.random_rules import random_rules


def ways_to_follow(step, dice):
    """Every reroll that a reader could take the step to mean."""
    for reroll in combinations(range(1, len(dice) + 1), step.throw):
        kept = {face for position, face in enumerate(dice, 1) if position not in reroll}
        if len(kept.intersection(step.faces)) >= step.different:
            yield reroll


@pytest.mark.parametrize(
    "rules",
    [
        *map(as_rules, ["double-roll", "three-dice+double-roll", "point"]),
        *map(random_rules, range(9)),
    ],
    ids=lambda rules: rules.name,
)
def test_the_first_step_that_fits_is_as_good_as_the_coach(rules):
    for card in cards(rules):
        round = rules.rounds[card.rounds[0] - 1]
        throws = product(range(1, 7), repeat=round.dice)
        for (throws_made, steps), dice in product(enumerate(card.misses, 1), throws):
            if options := advise_round(round, dice, throws_made).options:
                chances = {option.reroll: option.chance for option in options}
                step = next(step for step in steps if any(ways_to_follow(step, dice)))
                assert step.chance == options[0].chance
                assert {chances[reroll] for reroll in ways_to_follow(step, dice)} == {step.chance}
