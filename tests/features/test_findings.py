import pytest

from chicago_dice.features.lesson.seen import Seen, Tries, seen_in
from chicago_dice.game import referee, scorekeeper, seating
from chicago_dice.game.rule_sets.variants import as_rules
from chicago_dice.game.state import GameState
from chicago_dice.game.terms import Terms


def started(rules, players):
    state = GameState(Terms(as_rules(rules), real_dice=True))
    for _ in range(players):
        state.apply(seating.join(state, None))
    state.apply(referee.start(state))
    return state


def tallied(*hits_a_round):
    state = started("chicago", 3)
    for round, hits in enumerate(hits_a_round, 1):
        state.apply(scorekeeper.tally(state, round, hits))
    return state


def test_hits_and_zeros_are_summed_over_games_and_need_no_faces():
    seen = seen_in(tallied([1], [1, 2])) + seen_in(tallied([])) + seen_in(tallied())
    assert seen == Seen(
        games=2,
        hits={2: Tries(6, 1, pytest.approx(6 / 36)), 3: Tries(3, 2, pytest.approx(3 / 18))},
        zeros=Tries(6, 4, pytest.approx(3 * 35 / 36 * 17 / 18 + 3 * 35 / 36)),
    )


def test_a_correction_changes_the_lesson():
    state = tallied([1])
    state.apply(scorekeeper.correct(state, 1, 1, False))
    assert seen_in(state) == seen_in(tallied([]))


def test_sums_come_from_first_throws_of_all_the_dice():
    state = started("double-roll+twelve-rounds", 1)
    for round, throw, dice in ((1, 1, [5]), (2, 1, [3, 4]), (2, 2, [3, 6]), (3, 1, [1, 2])):
        state.apply(scorekeeper.enter(state, 1, round, throw, dice, ()))
    sums = seen_in(state).sum_counts(state.terms.rules)
    assert {count.value: count.seen for count in sums if count.seen} == {3: 1, 7: 1}
    assert [count.expected * 18 for count in sums] == pytest.approx(
        [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    )


def test_sums_of_two_dice_and_of_three_are_never_in_one_chart():
    two, three = started("chicago", 1), started("three-dice", 1)
    two.apply(scorekeeper.enter(two, 1, 1, 1, [3, 4], ()))
    three.apply(scorekeeper.enter(three, 1, 1, 1, [1, 2, 6], ()))
    both = seen_in(two) + seen_in(three)
    for game, thrown, values in (two, 7, range(2, 13)), (three, 9, range(3, 19)):
        chart = both.sum_counts(game.terms.rules)
        assert [(count.value, count.seen) for count in chart] == [(n, n == thrown) for n in values]
