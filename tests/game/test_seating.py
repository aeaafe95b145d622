"""Coming late, wandering off, being removed, and the rematch."""

import pytest

from chicago_dice import limits
from chicago_dice.errors import IllegalError, NotNowError
from chicago_dice.game import referee, seating
from chicago_dice.game.state import GameState
from tests.game.table import Table, rematch


def test_a_latecomer_takes_the_last_seat_and_starts_at_the_current_round():
    table = Table(2).play(until_round=3)
    table.join()
    table.miss(1, 2)
    assert table.turns == {3: 3}
    assert table.play().scores(3) == [None, None] + [0] * 9


def test_catching_up_goes_oldest_first_and_once_level_they_take_turns_with_the_rest():
    table = Table(1, latecomers="catch-up").play(until_round=3)
    table.join()
    for round in (1, 2):
        assert table.turns == {1: 3, 2: round}
        table.miss(2)
    assert table.turns == {1: 3}
    table.miss(1)
    assert table.turns == {2: 3}


def test_the_table_does_not_wait_for_catching_up_but_the_end_does():
    table = Table(1, latecomers="catch-up").play(until_round=2)
    table.join()
    assert not table.progress.awaits(2)
    table.miss(*[1] * 10)
    assert (table.result, table.turns, table.progress.awaits(2)) == (None, {2: 1}, True)
    table.hit(*[2] * 11)
    assert table.result == [2]


def test_under_straight_a_latecomer_queues_and_plays_every_round():
    table = Table(1, order="straight").play(until_round=5)
    table.join()
    assert table.turns == {1: 5}
    assert table.play().scores(2) == [0] * 11


def test_a_player_who_is_away_is_skipped_keeps_their_total_and_can_still_win():
    table = Table(2)
    table.hit(1)
    table.leave(1)
    table.play()
    assert (table.scores(1), table.result) == ([2] + [None] * 10, [1])


def test_a_turn_that_is_left_half_thrown_scores_nothing():
    table = Table(2, "point")
    table.enter(1, 1, 4, 2)
    table.leave(1)
    table.come_back(1)
    table.miss(2)
    assert (table.scores(1)[0], table.turns) == (0, {1: 2})


@pytest.mark.parametrize(("latecomers", "missed"), [("current", None), ("catch-up", 0)])
def test_on_return_a_player_is_a_latecomer_for_the_rounds_that_passed(latecomers, missed):
    table = Table(2, latecomers=latecomers).play(until_round=2)
    table.leave(2)
    table.play(until_round=4)
    table.come_back(2)
    assert table.play().scores(2) == [0, missed, missed] + [0] * 8


@pytest.mark.parametrize("order", ["clockwise", "straight", "together"])
def test_if_everyone_is_away_the_game_waits(order):
    table = Table(2, order=order)
    table.leave(1, 2)
    assert (table.progress.status, table.turns) == ("playing", {})
    table.come_back(2)
    assert table.turns == {2: 1}


def test_a_removed_player_is_not_listed_and_cannot_win():
    table = Table(2)
    table.hit(1)
    table.remove(1)
    assert [player.seat for player in table.state.sheet.listed()] == [2]
    assert table.play().result == [2]


def test_a_removed_players_name_and_seat_stay_theirs():
    table = Table(1)
    table.join("Sam")
    table.remove(2)
    with pytest.raises(NotNowError, match="taken"):
        table.join("Sam")
    assert table.join("Al").seat == 3


def test_a_removed_player_is_let_back_in_with_their_sheet_intact():
    table = Table(2)
    table.hit(1)
    table.remove(1)
    table.come_back(1)
    assert table.play().result == [1]


def test_after_the_end_coming_and_going_count_only_for_the_rematch():
    table = Table(2).play(hits={(1, 1)})
    players = table.record().players
    table.remove(1)
    table.join()
    assert (table.record().players, table.result, table.turns) == (players, [1], {})
    again = GameState(table.state.terms, rematch(table.state))
    assert [player.seat for player in again.sheet.listed()] == [2, 3]


def test_a_rematch_keeps_the_seats_and_who_is_away_or_removed():
    table = Table(3, start=False)
    table.do(seating.reorder, [3, 1, 2])
    table.leave(3)
    table.remove(1)
    table.do(referee.start)
    table.play(hits={(2, 1)})
    again = GameState(table.state.terms, rematch(table.state))
    assert [(each.seat, each.away, each.removed, each.total) for each in again.sheet.in_order] == [
        (3, True, False, 0),
        (1, False, True, 0),
        (2, False, False, 0),
    ]
    assert list(again.progress.turns) == [2]


def test_a_rematch_comes_only_after_the_end():
    with pytest.raises(NotNowError, match="after the end"):
        seating.check_rematch(Table(2).state)


def test_seats_are_reordered_in_the_lobby_naming_each_once():
    with pytest.raises(IllegalError, match="every seat once"):
        Table(2, start=False).do(seating.reorder, [2, 2])
    with pytest.raises(NotNowError, match="before the start"):
        Table(2).do(seating.reorder, [2, 1])


def test_a_full_table_takes_nobody_else():
    table = Table(limits.SEATS, start=False)
    with pytest.raises(NotNowError, match="full"):
        table.join()
