import pytest

from chicago_dice.features.lesson.fairness import fairness_of
from chicago_dice.features.lesson.seen import Seen, seen_in
from chicago_dice.game import events as ev
from chicago_dice.game.rule_sets.variants import as_rules
from chicago_dice.game.state import GameState
from chicago_dice.game.terms import Terms


def fairness(games):
    return fairness_of(sum(map(seen_in, games), Seen()).faces)


def game(*throws, real_dice=False):
    """One player's first turn of Point!, from the faces and the reroll of each throw."""
    thrown = (
        ev.Thrown(1, 1, number, faces, False, 0, reroll)
        for number, (faces, reroll) in enumerate(throws, 1)
    )
    terms = Terms(as_rules("point"), real_dice=real_dice)
    return GameState(terms, [ev.Joined(1, "Ann"), ev.Started(), *thrown])


def with_counts(*counts):
    faces = [face for face, count in enumerate(counts, 1) for _ in range(count)]
    return fairness(game((tuple(faces[at : at + 3]), ())) for at in range(0, len(faces), 3))


@pytest.mark.parametrize(("real_dice", "sixes"), [(False, 1), (True, 0)])
def test_kept_dice_count_once_and_real_rerolls_not_at_all(real_dice, sixes):
    found = fairness([game(((1, 2, 3), ()), ((1, 6, 3), (2,)), real_dice=real_dice)])
    assert [face.seen for face in found.faces] == [1, 1, 1, 0, 0, sixes]


def test_too_few_dice_get_no_verdict():
    assert fairness([]).as_uneven is None
    assert with_counts(27, 0, 0, 0, 0, 0).as_uneven is None


# Chi-squared is 0, 5 and 13.4.
@pytest.mark.parametrize(
    ("counts", "chance"),
    [((5,) * 6, 1), ((15, 5, 10, 10, 10, 10), 0.4159), ((5, 8, 9, 8, 10, 20), 0.0199)],
)
def test_the_chance_of_so_uneven_a_spread_is_the_chi_squared_tail(counts, chance):
    assert with_counts(*counts).as_uneven == pytest.approx(chance, abs=0.0001)
