import pytest

from chicago_dice.chances.comparison import Count
from chicago_dice.features.lesson.findings import Findings, findings_of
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


def test_hits_and_zeros_are_pooled_over_games_and_need_no_faces():
    seen = findings_of([tallied([1], [1, 2]), tallied([]), tallied()])
    assert seen == Findings(
        games=2,
        hits=(Count(2, 6, 1, pytest.approx(6 / 36)), Count(3, 3, 2, pytest.approx(3 / 18))),
        zeros=Count(0, 6, 4, pytest.approx(3 * 35 / 36 * 17 / 18 + 3 * 35 / 36)),
        sums=(),
    )


def test_a_correction_changes_the_lesson():
    state = tallied([1])
    state.apply(scorekeeper.correct(state, 1, 1, False))
    assert findings_of([state]) == findings_of([tallied([])])


def test_sums_come_from_first_throws_of_all_the_dice():
    state = started("double-roll+twelve-rounds", 1)
    for round, throw, dice in ((1, 1, [5]), (2, 1, [3, 4]), (2, 2, [3, 6]), (3, 1, [1, 2])):
        state.apply(scorekeeper.enter(state, 1, round, throw, dice, ()))
    sums = findings_of([state]).sums
    assert {count.value: count.seen for count in sums if count.seen} == {3: 1, 7: 1}
    assert [count.expected * 18 for count in sums] == pytest.approx(
        [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    )


def test_no_games_teach_nothing():
    assert findings_of([]) == Findings(0, (), Count(0, 0, 0, 0), ())
