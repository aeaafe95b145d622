"""Ties for first: shared, or played off."""

import pytest

from chicago_dice.game import referee
from chicago_dice.game.places import credited_winners, places
from tests.game.table import Table

THREE_LEADERS = {(1, 1), (2, 1), (3, 1)}


def playoff(rules="chicago", **options):
    """Seats 1 to 3 have tied, ahead of seat 4."""
    return Table(4, rules, ties="playoff", **options).play(hits=THREE_LEADERS)


def test_by_custom_all_the_leaders_win():
    assert Table(4).play(hits=THREE_LEADERS).result == [1, 2, 3]


def test_someone_with_no_turn_does_not_share_a_win_on_nothing():
    table = Table(3)
    table.miss(1, 2)
    table.do(referee.end)
    assert (credited_winners(table.state), table.record().winners) == ([1, 2], [1, 2, 3])
    assert [*map(places(table.state).of, table.state.sheet.in_order)] == [1, 1, 3]


def test_a_lone_leader_needs_no_playoff():
    assert Table(2, ties="playoff").play(hits={(2, 1)}).result == [2]


def test_the_leaders_play_an_extra_round_at_seven_under_the_tables_rules():
    table = playoff("point")
    table.enter(1, 1, 3, 3)
    turn = table.progress.turns[1]
    assert (table.progress.status, turn.target, turn.may_reroll) == ("playoff", 7, 2)


@pytest.mark.parametrize(
    ("order", "turns"),
    [("clockwise", {2: 12}), ("straight", {2: 12}), ("together", {2: 12, 3: 12})],
)
def test_a_playoff_keeps_the_order_but_straight_plays_it_clockwise(order, turns):
    table = playoff(order=order)
    table.miss(1)
    assert table.turns == turns


def test_if_some_hit_and_some_miss_those_who_missed_are_out():
    table = playoff(order="together")
    table.hit(1, 3)
    table.miss(2)
    assert table.turns == {1: 13, 3: 13}
    table.miss(1)
    table.hit(3)
    assert table.result == [3]


def test_if_all_hit_or_all_miss_another_round_follows():
    table = playoff(order="together")
    table.hit(1, 2, 3)
    table.miss(1, 2, 3)
    assert table.turns == {1: 14, 2: 14, 3: 14}


def test_the_host_may_end_a_playoff_as_a_win_shared_by_those_left():
    table = playoff()
    table.hit(1, 2)
    table.miss(3)
    table.do(referee.end)
    assert table.result == [1, 2]


def test_after_twelve_rounds_a_playoff_counts_from_thirteen():
    assert playoff("twelve-rounds").turns == {1: 13}


def test_playoff_rounds_give_no_points_and_are_not_on_the_sheet():
    table = playoff()
    throw = table.enter(1, 3, 4)
    assert (throw.hit, throw.points, table.scores(1)) == (True, 0, [2] + [0] * 10)


def test_nobody_joins_a_playoff():
    table = playoff(order="together", latecomers="catch-up")
    table.join()
    assert set(table.turns) == {1, 2, 3}


def test_a_leader_who_is_away_or_removed_drops_out_for_good_and_the_last_one_left_wins():
    table = playoff(order="together")
    table.leave(1)
    table.come_back(1)
    assert set(table.turns) == {2, 3}
    table.remove(2)
    assert table.result == [3]


@pytest.mark.parametrize(("away", "winners"), [([1], [2]), ([1, 2], [1, 2])])
def test_leaders_away_as_it_would_begin_drop_out_unless_all_are_and_they_share(away, winners):
    table = Table(3, ties="playoff")
    table.hit(1, 2)
    table.leave(*away)
    assert table.play().result == winners


def test_a_player_let_back_in_with_more_than_the_leaders_wins():
    table = Table(3, ties="playoff")
    table.hit(1)
    table.remove(1)
    assert table.play().progress.status == "playoff"
    table.come_back(1)
    assert table.result == [1]
