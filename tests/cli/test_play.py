"""`chicago play` without a keyboard. The game itself is tested in `terminal/`."""

import json

import pytest

from tests.cli.console import code_in, output, refusal
from tests.support.client import open_table


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.db"


def test_a_seed_gives_the_same_record_as_at_a_web_table(server, file):
    table = open_table(server.url, players=["Ana", "李明"], seed="demo")
    table.play_to_the_end()
    printed = output("play", "Ana", "李明", "--auto", "--seed", "demo", "--json", "--data", file)
    assert json.loads(printed) == table.record()


@pytest.mark.parametrize(
    ("rules", "order"),
    [
        ("point+twelve-rounds", "together"),
        ("three-dice+double-roll", "straight"),
        ("double-roll", "clockwise"),
    ],
)
def test_an_automatic_game_with_bots_is_finished_and_verifies(file, rules, order):
    options = "--rules", rules, "--order", order, "--ties", "playoff", "--seed", "s", "--bots", 30
    printed = output("play", "Ana", *options, "--auto", "--json", "--data", file)
    record = json.loads(printed)
    assert (record["rules"], record["order"]) == (rules, order)
    assert (len(record["players"]), len(record["winners"])) == (31, 1)
    assert output("verify", "-", typed=printed).startswith("All is right")


def test_auto_asks_nothing_not_even_for_names(file):
    told = output("play", "--auto", "--seed", "party", "--data", file)
    assert "Player 1 and Player 2 share the win, with 15 points!" in told


def test_resume_takes_the_latest_game_that_is_unfinished(file):
    output("play", "Old", "--data", file)
    waiting = code_in(output("play", "New", "--data", file))
    output("play", "Done", "--auto", "--data", file)
    assert code_in(output("play", "--resume", "--auto", "--data", file)) == waiting


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        (["Sam", "SAM"], "The name SAM is taken"),
        (["A\x1b[2J"], "control characters"),
        (["--rules", "piont"], "Did you mean 'point'?"),
        (["--order", "random"], "'clockwise', 'straight', 'together'"),
        (["--bots", "-1"], "0 or more"),
        (["Ana", "--bots", "10000"], "10,000"),
        (["--real-dice", "--auto"], "cannot throw real dice"),
        (["--real-dice", "--seed", "s"], "cannot have a seed"),
        (["--seed", "\udcff"], "not valid text"),
        (["--resume", "--rules", "point"], "its own players and rules"),
        (["--resume"], "no data file"),
    ],
)
def test_a_bad_set_up_is_refused_before_anything_is_asked_or_saved(file, args, reason):
    assert reason in refusal("play", *args, "--data", file)
    assert not file.exists()
