"""What leaving costs, and how a slip is put right."""

from contextlib import suppress
from functools import partial
from itertools import product
from random import Random

import pytest

from chicago_dice.chances.winning import prospects, win_chances
from chicago_dice.errors import ChicagoError
from chicago_dice.game import events as ev
from chicago_dice.game import seating
from chicago_dice.game.checking.verify import first_fault
from chicago_dice.game.leaving import Cost, cost_of_leaving
from chicago_dice.game.state import GameState
from tests.game.crowd import Crowd
from tests.game.table import Table

let_back_in = partial(seating.come_back, make_up=True)


def test_someone_let_back_in_makes_up_the_missed_rounds_and_the_end_waits_for_them():
    table = Table(2).play(until_round=10)
    table.remove(2)
    table.miss(1)
    table.do(let_back_in, 2)
    table.miss(1)
    assert (table.turns, table.result) == ({2: 10}, None)
    assert win_chances(prospects(table.state))[1] == pytest.approx(17 / 18 * 35 / 36)
    table.hit(2)
    table.miss(2)
    assert (table.result, table.total(2)) == ([2], 11)
    assert (table.record().format, first_fault(table.record())) == (2, None)


@pytest.mark.parametrize(
    ("options", "rounds_missed"),
    [({}, 0), ({"latecomers": "catch-up"}, 2), ({"order": "straight"}, 2), ({}, 11)],
)
def test_a_make_up_that_changes_nothing_leaves_the_record_at_format_1(options, rounds_missed):
    table = Table(2, **options)
    table.remove(2)
    table.miss(*[1] * rounds_missed)
    assert table.do(let_back_in, 2) == ev.Returned(2)
    assert table.record().format == 1


def test_the_cost_of_going_away_names_the_round_the_half_thrown_turn_and_the_playoff():
    table = Table(3, "point", seed="demo")
    table.throw(1)
    assert cost_of_leaving(table.state, 1) == Cost(loses_turn=True, round=1)
    table = Table(3, ties="playoff").play(until_round=11, hits={(1, 1), (2, 1)})
    table.miss(1, 2)
    assert cost_of_leaving(table.state, 1) == Cost(risks_playoff=True)
    assert cost_of_leaving(table.state, 3) == Cost(round=11)
    table.miss(3)
    assert cost_of_leaving(table.state, 1) == Cost(ends_game=True, loses_playoff=True)
    assert cost_of_leaving(table.state, 3) == Cost()


@pytest.mark.parametrize("options", [{"latecomers": "catch-up"}, {"order": "straight"}])
def test_going_away_costs_no_round_that_can_be_made_up(options):
    assert cost_of_leaving(Table(2, **options).state, 1) == Cost()


def test_a_removal_costs_the_score_and_whatever_a_restore_could_not_give_back():
    table = Table(2, "point").play(until_round=11, hits={(2, 1)})
    table.enter(1, 1, 2, 3)
    assert cost_of_leaving(table.state, 1, removed=True) == Cost(score=0)
    table.miss(1)
    table.enter(2, 1, 2, 3)
    assert cost_of_leaving(table.state, 2, removed=True) == Cost(
        ends_game=True, loses_turn=True, round=11, score=2
    )
    table.miss(2)
    assert cost_of_leaving(table.state, 2, removed=True) == Cost()


@pytest.mark.parametrize(
    ("order", "ties", "latecomers"),
    list(
        product(
            ["clockwise", "straight", "together"], ["share", "playoff"], ["current", "catch-up"]
        )
    ),
)
def test_leaving_ends_the_game_exactly_when_the_cost_says_so(order, ties, latecomers):
    for seed in range(2):
        state = Table(3, order=order, ties=ties, latecomers=latecomers).state
        crowd = Crowd(Random(seed), None)
        for _ in range(80):
            decide, *args = crowd.any_move(state)
            with suppress(ChicagoError):
                state.apply(decide(state, *args))
            for player in state.sheet.listed():
                for way in (ev.Left, ev.Removed)[player.away :]:
                    after = GameState(state.terms, [*state.events, way(player.seat)])
                    ended = after.progress.status == "finished" != state.progress.status
                    cost = cost_of_leaving(state, player.seat, removed=way is ev.Removed)
                    assert cost.ends_game == ended
