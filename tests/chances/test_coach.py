from fractions import Fraction

import pytest

from chicago_dice import IllegalError, MalformedError, Round, Rules, advise
from chicago_dice.chances.coach import Advice, Option, best_reroll


def test_every_legal_reroll_is_listed_best_first_then_by_position():
    assert [(option.reroll, str(option.chance)) for option in advise((1, 3, 3), 7).options] == [
        *((pair, "131/216") for pair in ((1, 2), (1, 3), (2, 3))),
        ((2,), "5/9"),
        ((3,), "5/9"),
        ((1,), "5/12"),
    ]


def test_at_two_the_coach_keeps_the_one():
    assert advise([1, 4, 2], 2).options[0] == Option((2, 3), Fraction(91, 216))


def test_among_equals_the_coach_throws_the_fewest_dice():
    assert best_reroll(Round(7, 2, (2,)), (1, 1), 1) == (1,)


def test_a_hopeless_reroll_is_listed_with_no_chance():
    assert advise((5, 6), 2, "double-roll").options == (Option((1,), 0), Option((2,), 0))


def test_the_second_reroll_of_point_is_of_one_die():
    assert [option.reroll for option in advise((1, 5, 3), 2, throw=2).options] == [(2,), (3,), (1,)]


def test_a_turn_that_is_over_has_no_options():
    assert advise((5, 4, 3), 7) == Advice(hit=True, options=())
    assert advise((1, 3, 3), 7, throw=3) == Advice(hit=False, options=())
    assert advise([2], 1, "point+twelve-rounds") == Advice(hit=False, options=())


def test_before_the_first_throw_nothing_is_picked():
    assert best_reroll(Round(7, 3, (2, 1)), (), 0) == ()


def test_of_two_rounds_at_one_target_the_dice_tell_which_is_meant():
    rules = Rules([Round(7, 2), Round(7, 3, (1,))])
    assert len(advise((1, 1, 1), 7, rules).options) == 3


@pytest.mark.parametrize(
    ("arguments", "error", "reason"),
    [
        (((1, 2), 7), IllegalError, "3 dice, not 2"),
        (((1, 2, 7), 7), IllegalError, "1 to 6, not 7"),
        (((1, 2, 3), 13), IllegalError, "targets of point .* not 13"),
        (((1, 2, 3), "7"), MalformedError, "whole number"),
        (((1, 2, 3), 7, "point", 4), IllegalError, "throws 1 to 3, not 4"),
        (((1, 2), 7, "chicago", 0), IllegalError, "only throw 1, not 0"),
        ((133, 7), MalformedError, "one number a die"),
    ],
)
def test_what_cannot_lie_on_the_table_is_refused(arguments, error, reason):
    with pytest.raises(error, match=reason):
        advise(*arguments)
