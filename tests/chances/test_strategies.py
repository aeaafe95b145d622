from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import prod, sqrt
from random import Random

import pytest

from chicago_dice import Game, IllegalError, MalformedError, Round, Rules, advise, odds, simulate

# Two rounds are alike but for their number, and one hit is worth nothing.
SMALL = Rules(
    [
        Round(7, 3, (2, 1)),
        Round(4, 2, (1, 1, 1)),
        Round(4, 2, (1, 1, 1)),
        Round(3, 1, (1, 1), 10),
        Round(9, 2, (2,), 0),
        Round(12),
    ]
)
EVERY_WAY_TO_USE_ONE = pytest.mark.parametrize(
    "use",
    [
        lambda strategy: odds("point", 1, strategy),
        lambda strategy: simulate(1, "point", 1, strategy),
        lambda strategy: Game(["Ann"], "point", seed="demo").play(strategy),
    ],
    ids=["odds", "simulate", "play"],
)


def whim(round, throw, dice, may_reroll):
    """Any legal choice, standing too. It depends on the round, the throw and where each die is."""
    random = Random(f"{round} {throw} {dice}")
    return random.sample(range(1, len(dice) + 1), random.randint(0, may_reroll))


def by_whim(turn):
    return whim(turn.round, turn.throw, turn.dice, turn.may_reroll)


def like_the_coach(turn):
    return advise(turn.dice, turn.target, "point", turn.throw - 1).options[0].reroll


def brute_force(number, round, throw=1, dice=None, reroll=None):
    """The chance of a hit by `whim`, down every branch of the turn."""
    dice, reroll = dice or (0,) * round.dice, reroll or range(1, round.dice + 1)
    chance = Fraction()
    faces = [range(1, 7) if place in reroll else [old] for place, old in enumerate(dice, 1)]
    for new in product(*faces):
        if round.target in map(sum, combinations(new, min(round.dice, 2))):
            chance += 1
        elif throw <= len(round.rerolls):
            choice = whim(number, throw + 1, new, round.rerolls[throw - 1])
            chance += brute_force(number, round, throw + 1, new, choice) if choice else 0
    return chance / 6 ** len(reroll)


def test_the_odds_of_a_strategy_are_those_of_brute_force():
    chances = [brute_force(number, round) for number, round in enumerate(SMALL.rounds, 1)]
    totals = Counter()
    for hits in product([False, True], repeat=len(chances)):
        total = sum(round.points for round, hit in zip(SMALL.rounds, hits, strict=True) if hit)
        totals[total] += prod(p if hit else 1 - p for p, hit in zip(chances, hits, strict=True))
    exact = odds(SMALL, 2, by_whim)
    assert [round.chance for round in exact.rounds] == chances
    assert exact.totals == totals
    assert exact.mean == sum(total * chance for total, chance in totals.items())
    assert exact.tie == pytest.approx(sum(chance**2 for chance in totals.values()))


def test_a_simulation_of_a_strategy_lies_close_to_its_odds():
    seen = simulate(200_000, SMALL, "close", by_whim)
    for hits, round in zip(seen.hits, odds(SMALL, strategy=by_whim).rounds, strict=True):
        expected = round.chance * seen.games
        assert abs(hits - expected) < 5 * sqrt(expected)


def test_a_game_follows_the_strategy_after_every_miss():
    by_hand = Game(["Ann", "Bo"], SMALL, seed=1)
    while turn := by_hand.turn:
        if not turn.dice:
            by_hand.throw()
        elif reroll := by_whim(turn):
            by_hand.throw(reroll)
        else:
            by_hand.stand()
    record = Game(["Ann", "Bo"], SMALL, seed=1).play(by_whim).record()
    assert record == by_hand.record()
    assert "stand" in [event["type"] for event in record["events"]]


def test_a_strategy_that_chooses_as_the_coach_does_gets_the_same_results():
    assert odds("point", 4, like_the_coach) == odds("point", 4)
    assert simulate(5000, "point", 1, like_the_coach) == simulate(5000, "point", 1)


@pytest.mark.parametrize("nothing", [None, (), []])
def test_always_standing_at_point_is_playing_three_dice(nothing):
    assert odds("point", strategy=lambda turn: nothing).totals == odds("three-dice").totals


def test_a_strategy_is_asked_once_about_each_miss_that_it_can_meet():
    asked = []

    def stand_unless_one_and_six(turn):
        asked.append((turn.throw, *turn.dice))
        return [1] if turn.dice == (1, 6) else None

    odds(Rules([Round(8, 2, (1, 1))]), strategy=stand_unless_one_and_six)
    first = [(2, *dice) for dice in product(range(1, 7), repeat=2) if sum(dice) != 8]
    assert asked == first + [(3, face, 6) for face in (1, 3, 4, 5, 6)]


@EVERY_WAY_TO_USE_ONE
@pytest.mark.parametrize(
    ("choice", "error", "reason"),
    [
        ([1, 2, 3], IllegalError, "from 1 to 2 dice to throw again, not 3"),
        ([0], IllegalError, "by position, from 1 to 3"),
        ([2, 2], IllegalError, "each once"),
        (0, MalformedError, "a list of positions"),
        ([True], MalformedError, "a list of positions"),
    ],
)
def test_an_illegal_choice_is_refused_with_the_round_the_dice_and_the_reason(
    use, choice, error, reason
):
    with pytest.raises(error, match=reason) as refusal:
        use(lambda turn: choice if turn.dice == (4, 1, 6) else [1])
    where = f"In round 1, with the dice (4, 1, 6) after throw 1, the strategy chose {choice}."
    assert str(refusal.value).startswith(where)


def test_a_refusal_shows_the_positions_that_a_generator_gave():
    with pytest.raises(IllegalError, match=r"chose \[1, 2, 3\]"):
        odds("point", strategy=lambda turn: (position for position in (1, 2, 3)))


@EVERY_WAY_TO_USE_ONE
def test_a_strategy_is_a_function_and_its_own_errors_pass_through(use):
    with pytest.raises(MalformedError, match="A strategy is a function"):
        use("casual")
    with pytest.raises(ZeroDivisionError):
        use(lambda turn: 1 / 0)


def test_a_game_can_go_on_after_its_strategy_was_refused():
    game = Game(["Ann"], "point", seed="demo")
    with pytest.raises(IllegalError):
        game.play(lambda turn: [4])
    assert game.play().record() == Game(["Ann"], "point", seed="demo").play().record()
