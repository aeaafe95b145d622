"""A restore gives back what the removal took, and nothing else."""

from itertools import product
from random import Random
from typing import get_args

import msgspec
import pytest

from chicago_dice.chances.winning import prospects, win_chances
from chicago_dice.game import events as ev
from chicago_dice.game import referee, scorekeeper, seating
from chicago_dice.game.checking.verify import first_fault
from chicago_dice.game.leaving import GivenBack, given_back
from chicago_dice.game.state import GameState
from chicago_dice.game.terms import Latecomers, Order, Ties
from tests.game.table import Table, rematch


def totals(table):
    return {player.seat: player.total for player in table.progress.entrants()}


def removed_on_the_last_turn():
    table = Table(3, seed="s17").play(until_round=11)
    table.throw(1)
    table.remove(2)
    table.throw(3)
    return table


def test_someone_removed_on_their_last_turn_and_let_back_in_after_the_end_wins():
    table = removed_on_the_last_turn()
    assert (table.result, table.total(1)) == ([1], 9)
    assert given_back(table.state, 2).rounds == (11,)
    table.restore(2)
    assert (table.result, table.total(2), table.turns) == ([2], 17, {})
    assert (table.record().format, first_fault(table.record())) == (3, None)


def test_a_latecomer_is_not_dealt_the_rounds_from_before_they_came():
    table = Table(2, seed="s62").play(until_round=8)
    table.join()
    table.play(until_round=9).remove(3)
    table.restore(3)
    assert (table.play().result, table.total(1), table.total(3)) == ([1], 11, 9)


@pytest.mark.parametrize("order", get_args(Order))
def test_a_half_thrown_turn_comes_back_as_it_lay(order):
    table = Table(2, "point", order=order)
    table.enter(1, 1, 4, 2)
    turn = table.progress.turns[1]
    table.remove(1)
    table.restore(1)
    assert (table.progress.turns[1], table.scores(1)[0], table.turns[2]) == (turn, None, 1)
    table.enter(1, 1, 5, 3)
    assert table.enter(1, 1, 1, 3).points == table.total(1) == 2


def test_someone_who_is_owed_rounds_goes_away_and_comes_back_and_still_owes_them():
    table = Table(2).play(until_round=2)
    table.remove(2)
    table.play(until_round=4).restore(2)
    table.play(until_round=5, hits={(1, 4)}).leave(2)
    table.play(until_round=7).come_back(2)
    assert table.turns == {1: 7, 2: 2}
    assert table.play().scores(2) == [0, 0, 0, 0, None, None, 0, 0, 0, 0, 0]


def test_rounds_given_by_make_up_are_lost_by_going_away():
    table = Table(2)
    table.remove(2)
    table.play(until_round=3)
    table.state.apply(seating.come_back(table.state, 2, make_up=True))
    table.leave(2)
    table.come_back(2)
    assert table.play().scores(2) == [None, None] + [0] * 9


def test_rounds_for_which_they_were_away_stay_blank():
    table = Table(2)
    table.leave(2)
    table.play(until_round=3).come_back(2)
    table.remove(2)
    table.play(until_round=5)
    assert given_back(table.state, 2) == GivenBack(rounds=(3, 4))
    table.restore(2)
    assert table.play().scores(2) == [None, None] + [0] * 9


def test_someone_who_was_away_when_removed_is_still_away():
    table = Table(2).play(until_round=2, hits={(2, 1)})
    table.leave(2)
    table.remove(2)
    table.play(until_round=5)
    assert given_back(table.state, 2) == GivenBack()
    table.restore(2)
    assert (table.play().scores(2), table.result) == ([2] + [None] * 10, [2])


def playoff_without_seat_3(*hits):
    """Seats 1 and 2 are level on 3. Seat 3 was removed before the last round."""
    table = Table(3, ties="playoff").play(until_round=11, hits={(1, 2), (2, 2), *hits})
    table.remove(3)
    table.play().hit(1)
    return table


def test_a_playoff_stays_as_it_is_for_someone_behind_it_but_its_end_waits_for_their_rounds():
    table = playoff_without_seat_3()
    table.restore(3)
    assert (table.progress.contenders, table.turns) == ({1: True, 2: None}, {2: 12, 3: 11})
    table.miss(2)
    assert (table.result, table.turns) == (None, {3: 11})
    assert win_chances(prospects(table.state)) == pytest.approx({1: 35 / 36, 2: 0, 3: 1 / 36})
    table.miss(3)
    assert (table.result, table.progress.decided_by) == ([1], "playoff")


def test_a_playoff_is_discarded_by_a_made_up_round_that_gets_ahead_of_it():
    table = playoff_without_seat_3()
    table.restore(3)
    table.hit(3)
    assert (table.result, table.progress.decided_by) == ([3], "points")


def test_a_playoff_is_played_anew_with_someone_who_would_have_been_in_it():
    table = playoff_without_seat_3((3, 2))
    assert given_back(table.state, 3) == GivenBack(rounds=(11,), upsets_result=True)
    table.restore(3)
    assert table.turns == {3: 11}
    table.miss(3)
    assert (table.progress.contenders, table.turns) == (dict.fromkeys([1, 2, 3]), {1: 12})


def test_a_playoff_stays_as_it_is_for_someone_who_had_lost_it():
    table = Table(3, ties="playoff").play()
    table.hit(1, 2)
    table.miss(3)
    table.remove(3)
    table.restore(3)
    assert (table.progress.contenders, table.turns) == ({1: None, 2: None}, {1: 13})


def test_after_the_end_a_tie_is_shared_and_opens_no_playoff():
    table = Table(2, ties="playoff").play()
    table.remove(2)
    table.restore(2)
    assert (table.result, table.turns) == ([1, 2], {})


@pytest.mark.parametrize("seed", [None, "s17"])
def test_with_real_dice_or_in_a_game_that_the_host_ended_the_rounds_stay_blank(seed):
    table = Table(2, seed=seed)
    table.remove(2)
    table.play(until_round=11 if seed else None)
    if seed:
        table.do(referee.end)
    assert given_back(table.state, 2) == GivenBack(upsets_result=not table.total(1))
    table.restore(2)
    assert (table.scores(2), [*totals(table)]) == ([None] * 11, [1, 2])


def test_a_restore_after_the_end_is_followed_by_an_undo_that_reopens_the_game():
    table = Table(2)
    table.remove(2)
    table.play().restore(2)
    table.do(scorekeeper.undo)
    assert table.turns == {1: 11, 2: 1}


def test_after_the_rematch_a_restore_is_a_plain_return():
    table = Table(2, seed="s17")
    table.remove(2)
    table.state = GameState(table.state.terms, rematch(table.play().state))
    assert given_back(table.play().state, 2) == GivenBack()
    assert table.restore(2) == ev.Returned(2)
    assert ([*totals(table)], table.record().format, first_fault(table.record())) == ([1], 1, None)


@pytest.mark.parametrize(
    ("way", "options", "until_round"),
    [
        (Table.leave, {}, 3),
        (Table.remove, {}, 1),
        (Table.remove, {"latecomers": "catch-up"}, 3),
        (Table.remove, {"order": "straight"}, 3),
    ],
)
def test_a_restore_that_is_a_plain_return_leaves_the_record_at_format_1(way, options, until_round):
    table = Table(2, **options)
    way(table, 2)
    assert table.play(until_round).restore(2) == ev.Returned(2)
    assert table.record().format == 1


def test_after_the_end_a_record_must_have_the_owed_throws_and_no_others():
    table = removed_on_the_last_turn()
    table.restore(2)
    record = table.record()
    *before, throw = record.events

    def fault(*events):
        return first_fault(msgspec.structs.replace(record, events=[*before, *events]))

    assert "round 11 is not thrown" in fault()
    assert "round 11 is not thrown" in fault(ev.Left(2))
    assert "The game is over" in fault(throw, throw)
    assert "The game is over" in fault(msgspec.structs.replace(throw, seat=1), throw)
    assert "is on round 11" in fault(msgspec.structs.replace(throw, round=10), throw)


@pytest.mark.parametrize("rules", ["chicago", "point+quick"])
@pytest.mark.parametrize(
    ("order", "ties", "latecomers"),
    list(product(get_args(Order), get_args(Ties), get_args(Latecomers))),
)
def test_a_removal_and_a_restore_at_any_two_moments_change_no_total(rules, order, ties, latecomers):
    random = Random(f"{rules} {order} {ties} {latecomers}")

    def play(seed, seat=None, moments=()):
        """The lobby is moment 0, and each throw is followed by another."""
        table = Table(
            3, rules, seed=seed, start=False, order=order, ties=ties, latecomers=latecomers
        )
        to_do = [*zip(moments, (table.remove, table.restore), strict=False)]
        for moment in range(1000):
            while to_do and to_do[0][0] == moment:
                to_do.pop(0)[1](seat)
            if moment == 0:
                table.do(referee.start)
            elif table.turns:
                table.throw_as_coached(random.choice([*table.turns]))
            elif not to_do:
                break
        return table

    for seed in map(str, range(4)):
        undisturbed = play(seed)
        for _ in range(6):
            moments = sorted(random.choices(range(len(undisturbed.state.events) + 5), k=2))
            table = play(seed, random.randint(1, 3), moments)
            assert totals(table) == totals(undisturbed)
            assert set(table.result) >= set(undisturbed.result)
            assert first_fault(table.record()) is None
