import json

import pytest
from typer.testing import CliRunner

from chicago_dice.cli.main import app


def advise(arguments):
    return CliRunner().invoke(app, f"advise {arguments}", catch_exceptions=False).stdout


def test_json_lists_every_reroll_best_first():
    advice = json.loads(advise("1 4 2 --target 2 --json"))
    assert (advice["hit"], len(advice["options"])) == (False, 6)
    assert advice["options"][0] == {"reroll": [2, 3], "chance": "91/216"}


def test_json_has_no_options_after_a_hit():
    assert json.loads(advise("5 4 3 --target 7 --json")) == {"hit": True, "options": []}


@pytest.mark.parametrize(
    ("arguments", "headline"),
    [
        ("1 4 2 --target 2", "Throw the 4 and the 2 again: 42.1% to hit."),
        ("1 3 3 --target 2", "Throw both 3s again: 42.1% to hit."),
        ("3 3 3 --target 7", "Throw two 3s again: 60.6% to hit."),
        ("1 3 3 --target 7 --throw 2", "Throw a 3 again: 33.3% to hit."),
        ("5 6 --target 2 --rules double-roll", "No reroll can make 2 from here."),
        ("5 4 3 --target 7", "That is a hit: the dice make 7, and the turn is over."),
        ("1 3 3 --target 7 --throw 3", "That is a miss, and the turn has no throw left."),
    ],
)
def test_the_first_line_says_what_to_do(arguments, headline):
    assert advise(arguments).splitlines()[0] == headline
