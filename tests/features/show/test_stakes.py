"""What a hit would do is said before the throw, and is what a hit then does."""

import copy
from collections import Counter

import pytest

from chicago_dice.features.show.stakes import stake_of, stakes_now
from chicago_dice.game import events as ev
from tests.game.table import Table


def kind(table, seat):
    stake = stake_of(table.state, table.progress.turns[seat])
    return stake and stake.kind


def after_a_hit(state, turn):
    state = copy.deepcopy(state)
    state.apply(
        ev.Marked(turn.seat, turn.round, True, state.progress.round_rules(turn.round).points)
    )
    return state


def with_every_rival_hitting(state, seat):
    while state.progress.status == "playing":
        turn = next(iter(state.progress.turns.values()))
        hit = turn.seat != seat
        points = state.progress.round_rules(turn.round).points * hit
        state.apply(ev.Marked(turn.seat, turn.round, hit, points))
    return state.progress


def test_every_stake_of_seeded_games_comes_true_on_a_hit():
    seen = Counter()
    for number in range(72):
        order = ("clockwise", "straight", "together")[number % 3]
        table = Table(4, seed=f"s{number}", order=order, ties=("share", "playoff")[number % 2])
        while table.turns:
            turn = table.progress.turns[min(table.turns)]
            said = kind(table, turn.seat)
            seen[said] += 1
            totals = {seat: table.total(seat) for seat in range(1, 5)}
            mine, rival = totals.pop(turn.seat), max(totals.values())
            if said in ("win", "share", "playoff"):
                end = with_every_rival_hitting(after_a_hit(table.state, turn), turn.seat)
                level = list(end.contenders) if said == "playoff" else end.winners
                assert turn.seat in level
                assert (len(level) == 1) == (said == "win")
            elif turn.round > 11:
                assert (said == "stay") == any(table.progress.contenders.values())
            elif said == "lead":
                assert mine <= rival < mine + turn.target
            elif said == "level":
                assert mine + turn.target == rival
            else:
                assert (said == "first") == (mine == 0)
                assert mine > rival or mine + turn.target < rival or rival == 0
            table.throw(turn.seat)
    assert {"win", "lead", "level", "first", None} <= set(seen)


@pytest.mark.parametrize(("ties", "expected"), [("share", "share"), ("playoff", "playoff")])
def test_drawing_level_with_the_last_throw_shares_or_forces_a_playoff(ties, expected):
    table = Table(3, ties=ties).play(11, hits=[(1, 4), (1, 6)])
    table.miss(1)
    assert kind(table, 2) == expected
    table.miss(2)
    assert kind(table, 3) == expected


def test_a_hit_is_for_the_win_only_if_nobody_can_answer_it():
    table = Table(3).play(11, hits=[(1, 10)])
    table.miss(1)
    assert kind(table, 2) == "lead"
    table.miss(2)
    assert kind(table, 3) == "win"


def test_a_latecomer_who_is_still_catching_up_can_answer():
    table = Table(2, latecomers="catch-up").play(11, hits=[(1, 1)])
    table.join()
    table.miss(1)
    assert kind(table, 2) == "lead"


def test_in_a_playoff_a_hit_goes_ahead_or_stays_in_or_wins():
    table = Table(2, ties="playoff").play()
    assert kind(table, 1) == "ahead"
    table.miss(1)
    assert kind(table, 2) == "win"
    table.miss(2)
    table.hit(1)
    assert kind(table, 2) == "stay"


def test_tension_rises_with_the_stakes_and_real_dice_have_none():
    table, tensions = Table(2, seed="s3"), []
    while table.turns:
        tensions += [
            (table.progress.round, each.kind, each.tension) for each in stakes_now(table.state)
        ]
        table.throw(min(table.turns))
    for round, said, tension in tensions:
        late = 2 if round > 8 and said != "first" else 1
        assert tension == (3 if said in ("win", "share") else late)
    assert {tension for *_, tension in tensions} == {1, 2, 3}
    assert [stake.tension for stake in stakes_now(Table(2).state)] == [0]


def test_a_crowd_is_told_of_a_few_stakes_the_highest_first():
    table = Table(500, order="together").play(3, hits=[(400, 1), (450, 2)])
    assert [(each.seat, each.kind) for each in stakes_now(table.state)] == [
        (400, "lead"),
        (1, "lead"),
        (2, "lead"),
    ]


def test_nothing_is_at_stake_for_dice_that_cannot_hit():
    table = Table(2, "point")
    table.enter(1, 3, 4, 5)
    assert kind(table, 1) == "first"
    table.enter(1, 3, 4, 6, reroll=(3,))
    assert kind(table, 1) is None


def test_no_hit_wins_a_playoff_while_somebody_who_was_restored_makes_up_rounds():
    table = Table(3, ties="playoff").play(until_round=11, hits=[(1, 1), (2, 1)])
    table.remove(3)
    table.play()
    table.miss(1)
    assert kind(table, 2) == "win"
    table.restore(3)
    assert (kind(table, 2), kind(table, 3)) == ("ahead", "lead")
