import json
import subprocess
from fractions import Fraction

import pytest

from tests.cli.console import refusal
from tests.support.server import CHICAGO


def odds(*arguments):
    return subprocess.run([*CHICAGO, "odds", *arguments], capture_output=True, text=True)


def test_json_gives_exact_figures_as_strings():
    found = json.loads(odds("--json").stdout)
    assert list(found) == ["rules", "rounds", "best", "mean", "zero", "totals"]
    assert (found["rules"], found["best"], found["mean"]) == ("chicago", 77, "7")
    assert found["rounds"][4] == {"round": 5, "target": 6, "chance": "5/36", "average": "5/6"}
    assert found["totals"]["0"] == found["zero"]
    assert sum(map(Fraction, found["totals"].values())) == 1


def test_players_add_the_tie_and_the_winning_total():
    found = json.loads(odds("--players", "8", "--rules", "Rotation", "--json").stdout)
    assert (round(found["tie"], 4), round(found["winning_total"], 2)) == (0.0776, 18.35)


def test_a_pipe_gets_plain_lines():
    text = odds("--players", "4").stdout
    assert text.isascii()
    assert "\x1b" not in text
    assert "4 5 4 of 36 1/9 11.1% 0.56" in [" ".join(line.split()) for line in text.splitlines()]
    assert "No points at all: 34.6% (1 in 2.9)" in text
    assert "Tie for first with 4 players: 7.4%" in text


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [(("--players", "0"), "at least one player"), (("--rules", "piont"), "Did you mean 'point'")],
)
def test_bad_input_gets_one_message(arguments, reason):
    refused = odds(*arguments)
    assert (refused.returncode, refused.stdout, refused.stderr.count("\n")) == (2, "", 1)
    assert reason in refused.stderr


def test_a_mistake_in_a_rules_file_names_its_round(tmp_path):
    file = tmp_path / "rules.json"
    file.write_text('{"rounds": [{"target": 7}, {"target": 7, "rerolls": ["1"]}]}')
    message = refusal("odds", "--rules", file)
    assert message.endswith("Round 2: Expected `int`, got `str` in `rerolls`.")
