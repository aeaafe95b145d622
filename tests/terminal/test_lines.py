"""The game in plain lines."""

import json

import pytest

from tests.cli.console import code_in, output, record_of, run
from tests.support.client import open_table

PARTY = ("Ana", "Ben", "Cy", "--seed", "party")


@pytest.mark.parametrize(
    "env", [{"NO_COLOR": "1"}, {"TERM": "dumb"}, {"PYTHONIOENCODING": "ascii"}]
)
def test_a_simple_terminal_gets_a_whole_game_in_plain_ascii(play, env):
    game = play(*PARTY, **env)
    game.see("Ana, throw for 2! (Enter to throw)")
    game.press("\r" * 34)
    assert game.exit_status() == 0
    assert game.raw.count("Ana and Ben share the win, with 15 points!") == 1
    assert game.raw.isascii()
    assert "\x1b" not in game.raw


def test_ctrl_c_at_a_plain_question_says_how_to_resume(play):
    game = play(*PARTY, NO_COLOR="1")
    game.see("Ana, throw for 2!")
    game.press("\x03")
    assert game.exit_status() == 130
    assert "\nThe game is saved. To go on: chicago play --resume" in game.raw


def test_a_closed_input_leaves_a_game_that_resumes_to_the_same_end(data):
    first = output("play", *PARTY, "--data", data, typed="\n" * 4)
    assert f"chicago play --resume {code_in(first)} --data " in first
    assert "://" not in first
    second = output("play", "--resume", "--data", data, typed="\n" * 29)
    assert "Ben, throw for 3!" in second.partition("needs")[0]
    assert "Ana and Ben share the win, with 15 points!" in second


def test_a_slip_costs_no_throw_and_the_coach_lists_every_reroll(file):
    options = "Ana", "--rules", "point", "--seed", "party", "--data", file
    told = output("play", *options, typed="\nwhat\n123\nc\nv\n2, 3\n")
    assert "Die 1 is 2, die 2 is 1, die 3 is 5." in told
    assert "Pick from 1 to 2 dice to throw again, not 3." in told
    assert "Dice 1 and 3 again: 42.1% to hit." in told
    assert "Ana (seat 1): 0 points." in told
    throws = record_of(code_in(told), file)["events"][2:]
    assert [throw.get("reroll") for throw in throws] == [None, [2, 3]]


def test_real_dice_take_faces_and_keep_the_dice_that_were_not_thrown(file):
    options = "Ana", "--rules", "double-roll", "--real-dice", "--data", file
    told = output("play", *options, typed="1 7\n1 4\n2 2\n1 1\n")
    assert "A die shows 1 to 6, not 7." in told
    assert "Pick 1 die to throw again, not 2." in told
    assert "Ana needs 2: 1 + 1 = 2. A hit, for 2!" in told


def test_an_unclear_name_changes_nothing(file):
    told = output("play", "Ana", "Ann", "--data", file, typed="a\nan\na\nBo\na\n\n")
    assert "That fits Ana and Ann." in told
    assert "Nobody fits 'Bo'." in told
    assert record_of(code_in(told), file)["events"][-1] == {"type": "start"}


def test_the_game_waits_while_everyone_is_away(file):
    told = output("play", "Ana", "--data", file, typed="a\n1\n\nb\n")
    assert "Ana, throw for 2!" in told.partition("Everyone is away, so the game waits.")[2]


def test_with_json_the_questions_go_to_standard_error(file):
    done = run(
        "play", "--seed", "party", "--json", "--data", file, typed="Ana\nBen\nCy" + "\n" * 36
    )
    assert [player["total"] for player in json.loads(done.stdout)["players"]] == [15, 15, 12]
    assert "Ana, throw for 2!" in done.stderr


def test_undo_names_what_it_takes_back_and_a_game_that_nobody_played_has_no_winner(file):
    told = output("play", "Ana", "Ben", "--real-dice", "--data", file, typed="h\nu\ne\ny\n")
    assert "Taken back: the hit for Ana in round 1." in told
    assert "Nobody played a turn." in told


def test_going_away_asks_first_where_it_would_end_the_game_or_lose_the_playoff(file):
    options = "Ana", "Ben", "--real-dice", "--ties", "playoff", "--data", file
    told = output("play", *options, typed="m\n" * 21 + "a\nBen\nn\nm\na\nBen\ny\n")
    assert "That ends the rounds without their turn." in told
    assert "That loses them the playoff." in told
    assert told.count("Ben is away.") == 1
    assert "Ana wins the tie" in told


def test_going_away_asks_first_where_it_would_cost_a_turn_or_risk_a_playoff(file):
    options = "Ana", "Ben", "--rules", "point", "--real-dice", "--ties", "playoff", "--data", file
    told = output("play", *options, typed="h\n3 4 5\na\nAna\nn\na\nBen\nn\n")
    assert "They lead, and would lose a playoff by missing it." in told
    assert "The turn that they have begun would score 0." in told
    assert "is away." not in told


def test_a_pass_is_no_miss_while_more_are_to_come_and_dice_that_cannot_hit_say_so(file):
    options = "Ana", "--rules", "point", "--real-dice", "--data", file
    told = output("play", *options, typed="3 4 5\n3 4 6\n3 4 2\n")
    assert (told.count("Not yet."), told.count("A miss.")) == (2, 1)
    assert told.count("Ana, no die can hit. M ends the turn.") == 1


def test_the_keyboard_restores_a_player_and_strikes_a_game_out(start_server):
    server = start_server()
    table = open_table(server.url, players=["Ana", "Ben", "Cleo"], seed="s17")
    table.act("configure", scoring="places")
    table.act("start")
    for _ in range(31):
        table.throw()
    table.act("remove", seat=2)
    typed = "\nb\nben\nr\n\ne\nx\nx\nq\n"
    told = output("play", "--resume", table.code, "--data", server.data, typed=typed)
    first, _, second = told.partition("Game 2 begins.")
    assert first.index("Ana wins, with 9 points!") < first.index("Ben wins, with 17 points!")
    assert "This game is struck out" in second
    assert second.index("After 1 game:\n1. Ben: 2 place points") < second.index("After 2 games:")
