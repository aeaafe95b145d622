import pytest

from chicago_dice.chances.review import Difference, differences, luck
from chicago_dice.game import referee, scorekeeper, seating
from chicago_dice.game.rules import Round, Rules
from chicago_dice.game.state import GameState
from chicago_dice.game.terms import Terms

POINT_AT_SEVEN = Rules([Round(7, 3, (2, 1))] * 2)


def started(rules, players=1):
    state = GameState(Terms(rules, real_dice=True))
    for _ in range(players):
        state.apply(seating.join(state, None))
    state.apply(referee.start(state))
    return state


def enter(state, dice, reroll=()):
    turn = state.progress.turns[1]
    state.apply(scorekeeper.enter(state, 1, turn.round, turn.throw, dice, reroll))


def test_luck_counts_only_the_rounds_that_a_seat_played():
    state = started(Rules([Round(2), Round(7)]))
    state.apply(scorekeeper.mark(state, 1, 1, True))
    state.apply(seating.join(state, "Late"))
    state.apply(scorekeeper.tally(state, 2, [2]))
    state.apply(seating.join(state, "Too late"))
    lucks = luck(state)
    assert list(lucks) == [1, 2]
    first, late = lucks.values()
    assert (first.total, first.below, first.level) == pytest.approx((2, 175 / 216, 5 / 216))
    assert (late.below, late.level) == pytest.approx((5 / 6, 1 / 6))


def test_a_worse_reroll_costs_its_share_of_the_points():
    state = started(POINT_AT_SEVEN)
    enter(state, (1, 3, 3))
    enter(state, (4, 3, 3), [1])
    cost = pytest.approx(7 * (131 / 216 - 5 / 12))
    assert differences(state)[1] == [
        Difference(1, 7, (1, 3, 3), (1,), (1, 2), 5 / 12, 131 / 216, cost)
    ]


def test_standing_costs_all_the_chance_that_was_left():
    state = started(POINT_AT_SEVEN)
    enter(state, (1, 3, 3))
    state.apply(referee.stand(state, 1, 1))
    (stood,) = differences(state)[1]
    assert (stood.chosen, stood.chance, stood.cost) == ((), 0, pytest.approx(7 * 131 / 216))


def test_a_choice_as_good_as_the_coachs_is_no_difference():
    state = started(POINT_AT_SEVEN)
    enter(state, (1, 3, 3))
    enter(state, (1, 6, 6), [2, 3])
    enter(state, (1, 1, 1))
    assert differences(state)[1] == []


def test_a_choice_that_was_undone_is_forgotten():
    state = started(POINT_AT_SEVEN)
    enter(state, (1, 3, 3))
    enter(state, (4, 3, 3), [1])
    state.apply(scorekeeper.undo(state))
    assert differences(state)[1] == []
