import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

import chicago_dice
from chicago_dice import (
    Game,
    IllegalError,
    MalformedError,
    NotNowError,
    Round,
    Rules,
    TooLargeError,
    advise,
    limits,
    odds,
    simulate,
)
from tests.game.random_rules import VARIANTS

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_examples_in_the_docs_are_true(page):
    # A closing fence would otherwise be read as part of the output.
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_the_example_in_the_package_is_true():
    assert doctest.testmod(chicago_dice) == (0, 2)


def test_the_docs_name_everything_that_is_public():
    game, advice = Game(["Ann"]), advise((1, 3, 3), 7)
    things = [game, game.turn, game.throw(), advice, advice.options[0], odds(), odds().rounds[0]]
    things += [simulate(1), Round(2), Rules([Round(2)])]
    public = {name for thing in things for name in dir(thing) if not name.startswith("_")}
    named = re.findall(r"`(\w+)[`(]", (ROOT / "docs/library.md").read_text(encoding="utf-8"))
    assert public.union(chicago_dice.__all__) <= set(named)


def test_importing_and_reading_odds_loads_nothing_heavy():
    script = "import sys, chicago_dice; chicago_dice.odds('point'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "starlette", "jinja2", "typer", "rich"}.intersection(loaded)


def test_a_seed_gives_the_dice_of_a_table_with_that_seed():
    game = Game(["Ann"], seed="demo")
    assert [game.throw().dice for _ in range(3)] == [(4, 1), (6, 3), (5, 3)]


def test_without_a_seed_every_game_is_its_own():
    names = [f"Player {number}" for number in range(10)]
    assert Game(names, "point").play().scores != Game(names, "point").play().scores


def test_the_leaders_share_the_win_once_the_game_is_over():
    game = Game(["Ann", "Bo", "Cy"], seed="party")
    assert (game.winners, game.scores["Bo"]) == ([], (None,) * 11)
    assert (game.play().winners, game.turn) == (["Ann", "Bo"], None)
    assert repr(game) == "<Game of chicago, over: {'Ann': 15, 'Bo': 15, 'Cy': 12}>"
    with pytest.raises(NotNowError, match="over"):
        game.throw()


@pytest.mark.parametrize("rules", VARIANTS)
def test_a_game_left_to_itself_follows_the_coach(rules):
    game = Game(["Ann", "Bo"], rules, seed=1)
    while turn := game.turn:
        options = turn.dice and advise(turn.dice, turn.target, rules, turn.throw - 1).options
        game.throw(options[0].reroll if options else ())
    assert game.scores == Game(["Ann", "Bo"], rules, seed=1).play().scores


def test_standing_on_a_miss_scores_nothing_and_passes_the_dice():
    game = Game(["Ann", "Bo"], "point", seed="demo")
    with pytest.raises(NotNowError, match="only after a miss"):
        game.stand()
    game.throw()
    game.stand()
    assert (game.scores["Ann"][0], game.turn.player) == (0, "Bo")


@pytest.mark.parametrize(
    ("reroll", "error"),
    [
        ([], IllegalError),
        ([1, 2, 3], IllegalError),
        ([4], IllegalError),
        (1, MalformedError),
        ([1.0], MalformedError),
    ],
)
def test_a_refused_reroll_changes_nothing(reroll, error):
    game = Game(["Ann"], "point", seed="demo")
    game.throw()
    before = game.turn
    with pytest.raises(error):
        game.throw(reroll)
    assert game.turn == before


@pytest.mark.parametrize(
    ("players", "error", "reason"),
    [
        ("Ann", MalformedError, "list of names"),
        (3, MalformedError, "list of names"),
        (["Ann", None], MalformedError, "A name is text"),
        ([], IllegalError, "at least one player"),
        (["Sam", "SAM"], NotNowError, "taken"),
        (["Ann"] * (limits.SEATS + 1), TooLargeError, "10,000 seats"),
    ],
)
def test_players_are_a_list_of_different_names(players, error, reason):
    with pytest.raises(error, match=reason):
        Game(players)
