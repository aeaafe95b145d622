from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from chicago_dice import odds
from chicago_dice.chances.bots import casual, choose_reroll
from chicago_dice.game.rule_sets.variants import as_rules
from chicago_dice.game.rules import Round, counting_dice, may_reroll


def chance_of(bot, round):
    """Follows the bot through every throw, and holds it to the limits."""

    @cache
    def after(dice, throws_made):
        if counting_dice(round, dice):
            return 1
        reroll = choose_reroll(bot, round, dice, throws_made)
        limit = may_reroll(round, throws_made)
        assert min(limit, 1) <= len(reroll) <= limit
        return throw(dice, reroll, throws_made) if reroll else 0

    def throw(dice, reroll, throws_made):
        faces = [range(1, 7) if place in reroll else [old] for place, old in enumerate(dice, 1)]
        hits = sum(after(new, throws_made + 1) for new in product(*faces))
        return Fraction(hits, 6 ** len(reroll))

    return throw((0,) * round.dice, range(1, round.dice + 1), 0)


@pytest.mark.parametrize("rules", ["double-roll", "three-dice+double-roll", "point"])
def test_the_bots_play_their_strategies_and_the_casual_one_makes_less(rules):
    best, lower = (
        sum(chance_of(bot, round) * round.points for round in as_rules(rules).rounds)
        for bot in ("perfect", "casual")
    )
    assert (best, lower) == (odds(rules).mean, odds(rules, strategy=casual).mean)
    assert 0.75 * best < lower < 0.99 * best


def test_the_casual_bot_throws_a_die_that_is_too_high_or_else_its_lowest():
    assert choose_reroll("casual", Round(4, 3, (2, 1)), (1, 6, 5), 1) == (2,)
    assert choose_reroll("casual", Round(9, 3, (2, 1)), (4, 6, 2), 1) == (3,)
