from itertools import combinations, product

import pytest

from chicago_dice.chances.coach import advise_round
from chicago_dice.chances.strategy import strategy
from chicago_dice.game.variants import as_rules


def ways_to_follow(step, dice):
    """Every reroll that a reader could take the step to mean."""
    for reroll in combinations(range(1, len(dice) + 1), step.throw):
        kept = {face for position, face in enumerate(dice, 1) if position not in reroll}
        if len(kept.intersection(step.faces)) >= step.different:
            yield reroll


@pytest.mark.parametrize(
    ("rules", "throws_made"),
    [("double-roll", 1), ("three-dice+double-roll", 1), ("point", 1), ("point", 2)],
)
def test_the_first_step_that_fits_is_as_good_as_the_coach(rules, throws_made):
    for round in as_rules(rules).rounds:
        steps = strategy(round, throws_made)
        for dice in product(range(1, 7), repeat=round.dice):
            if options := advise_round(round, dice, throws_made).options:
                chances = {option.reroll: option.chance for option in options}
                step = next(step for step in steps if any(ways_to_follow(step, dice)))
                assert step.chance == options[0].chance
                assert {chances[reroll] for reroll in ways_to_follow(step, dice)} == {step.chance}
