"""What is said after a throw and after a round."""

from chicago_dice.features.show.moments import RoundReport
from chicago_dice.game import scorekeeper


def test_a_lead_a_run_and_a_rare_hit_are_remarked_on(watched):
    table = watched(2)
    table.hit(1)
    assert table.moments == [("lead", 0), ("rare", 36)]
    table.hit(2)
    assert table.moments == [("level", 0), ("rare", 36)]
    table.hit(1)
    assert table.moments == [("lead", 0), ("run", 2), ("rare", 18)]
    table.miss(2)
    assert table.moments == []
    table.hit(1)
    assert table.moments == [("run", 3)]


def test_two_hits_in_a_row_are_nothing_unusual_in_point(watched):
    table = watched(1, "point").play(6, hits=[(1, 5)])
    table.hit(1)
    assert table.moments == []


def test_a_miss_by_one_is_near_only_when_the_turn_is_over(watched):
    table = watched(1, "double-roll")
    table.enter(1, 1, 2)
    assert table.moments == []
    table.enter(1, 1, 2, reroll=[2])
    assert table.moments == [("near", 0)]


def test_a_throws_stake_is_the_same_whatever_the_dice_do(watched):
    stakes = []
    for faces in ((6, 6), (1, 2)):
        table = watched(2).play(11, hits=[(1, 10)])
        table.miss(1)
        table.enter(2, *faces)
        stakes.append(table.remarks.stake)
    assert stakes[0] == stakes[1]
    assert stakes[0].kind == "win"


def test_a_round_is_reported_and_follows_a_correction(watched):
    table = watched(3)
    assert table.show.view().last_round is None
    table.play(2)
    assert table.show.view().last_round == RoundReport(1, 0, None)
    table.do(scorekeeper.correct, 2, 1, True)
    assert table.show.view().last_round == RoundReport(1, 1, 2)
    table.play(3, hits=[(1, 2), (2, 2)])
    assert table.show.view().last_round == RoundReport(2, 2, None)
