"""The game on the whole window, played key by key in a pseudo-terminal."""

import json
import re
import signal

import pytest

from tests.cli.console import code_in, output, record_of
from tests.support.client import http, open_table

PARTY = ("Ana", "Ben", "Cy", "--seed", "party")
DOWN, PAGE_DOWN, UP, ESCAPE, BACKSPACE = "\x1b[B", "\x1b[6~", "\x1b[A", "\x1b", "\x7f"
BACK_TO_THE_SHELL = "\x1b[?1049l"


def test_a_whole_game_takes_one_key_a_throw_and_leaves_its_result_behind(play):
    game = play(*PARTY)
    game.see("Round 1 of 11 · target 2", "Ana, throw for 2!", "Space throw")
    game.press(" " * 33)
    game.see("Game over", "Ana and Ben share the win", "R rematch")
    game.press("\r")
    assert game.exit_status() == 0
    assert "Cy (seat 3): 12 points" in game.raw.partition(BACK_TO_THE_SHELL)[2]


def test_dice_are_drawn_and_their_sum_is_spelled_out(play):
    game = play("Ana", "--seed", "demo")
    game.see("Ana, throw for 2!")
    game.press(" ")
    game.see("Ana, throw for 3!", "Ana needed 2", "4 + 1 = 5", "│       │ │   ●   │")
    assert game.text.count("●") == 5


def test_a_rematch_keeps_the_seats_and_counts_the_wins(play):
    game = play(*PARTY)
    game.see("Ana, throw")
    game.press(" " * 33 + "r")
    game.see("game 2", "Ana, throw for 2!")
    game.press("ey\r")
    game.see("Game over", "Nobody played a turn.", "After 1 game")


def test_an_evening_changes_its_rules_shows_its_standings_and_has_a_champion(play):
    game = play(*PARTY)
    game.see("Ana, throw")
    game.press(" " * 33 + "cpoint+double-roll\r")
    game.see("Not started", "After 1 game", "its own rerolls")
    game.press("cquick\r" + " " * 16)
    game.see("Game over", "After 2 games", "Games  Wins  Points", "the evening with")
    game.press("e")
    game.see("The evening is over", "champion")


def test_a_tie_goes_to_a_playoff_where_the_table_has_one(play):
    game = play(*PARTY, "--ties", "playoff")
    game.see("Ana, throw")
    game.press(" " * 33)
    game.see("Playoff 1 · target 7", "In the playoff: Ana and")
    game.press(" " * 100)
    game.see("wins the tie")


def test_point_played_by_the_best_pick_equals_the_automatic_game(play, file):
    options = "Ana", "--rules", "point", "--seed", "demo"
    game = play(*options)
    game.see("point 2")
    code = code_in(game.text)
    game.press(" " * 60)
    game.see("Game over")
    automatic = output("play", *options, "--auto", "--json", "--data", file)
    assert record_of(code, file) == json.loads(automatic)


def test_the_coach_speaks_on_request_and_the_player_still_chooses(play, file):
    game = play("Ana", "--rules", "point", "--seed", "party")
    game.see("Ana, throw")
    game.press(" ")
    game.see("pick up to 2 dice for pass 2")
    assert "Coach:" not in game.text
    game.press("c1")
    game.see("Coach: throw [1] and [3]", "42.1% to hit", "Your pick: 30.6%", "1: again")
    game.press(" s")
    game.see("Ana stands, for 0.", "Ana, throw for 3!")
    *_, reroll, stand = record_of(code_in(game.text), file)["events"]
    assert (reroll["reroll"], stand["type"]) == ([1], "stand")


def test_twenty_players_fit_and_no_name_shifts_a_column(play):
    names = ["李明", "👩‍👩‍👧‍👦", "ليلى", "נועה", "[red]Al", "W" * 40, "❤️"]
    game = play(*names, *(f"P{n}" for n in range(8, 21)), "--rules", "twelve-rounds", "--seed", "x")
    game.see("throw for 1!")
    code = code_in(game.text)
    game.press(" " * 239)
    game.see("P20, throw for 12!", "Q quit", "[red]Al", "WWW…", "李明", "ليلى", code)
    header = game.row(1)
    end = header.index("Total") + len("Total")
    start = header.index(" 1 2")
    for seat in range(1, 21):
        assert game.row(seat + 1, 1, 3).strip() == str(seat)
        *scores, total = game.row(seat + 1, start, end).split()
        assert sum(int(score) for score in scores if score != "·") == int(total)
        assert game.row(seat + 1, end - 1, end).isdigit()
    assert "\u200eليلى\u200e" in re.sub(r"\x1b\[[\d;]*[Gm]", "", game.raw)


def test_a_long_sheet_follows_the_thrower_and_scrolls(play):
    game = play(*(f"P{n}" for n in range(1, 101)), "--seed", "x")
    game.see("Players 1 to 19 of 100")
    game.press(UP * 3 + DOWN)
    game.see("Players 6 to 24 of 100")
    game.press(PAGE_DOWN * 9)
    game.see("Players 82 to 100 of 100")
    game.press(" " * 50)
    game.see("► 51 P51", "Players 42 to 60 of 100")


def test_the_screen_follows_the_size_of_the_window(play):
    game = play(*PARTY)
    game.see("11 12 Total")
    game.resize(52, 20)
    game.see("Target Total", "Round 1 of 11", "Ana, throw for 2!")


def test_people_come_late_leave_and_return(play, file):
    game = play(*PARTY, "--latecomers", "catch-up")
    game.see("Ana, throw")
    game.press("   jana\r")
    game.see("The name ana is taken")
    game.press(f"jZoëx{BACKSPACE}\r")
    game.see("Zoë, throw for 2!")
    game.press(" aan\r")
    game.see("Ana (away)", "Ben, throw for 3!")
    game.press("b")
    game.see("Ana is back.")
    game.press(" " * 40)
    game.see("Game over")
    players = record_of(code_in(game.text), file)["players"]
    assert [None in player["scores"] for player in players] == [False] * 4


def test_a_question_can_be_taken_back(play):
    game = play(*PARTY)
    game.see("Ana, throw")
    game.press("ey")
    game.see("End the game as it stands?")
    game.press(ESCAPE)
    game.see("Ana, throw for 2!")


def test_real_dice_are_entered_undone_and_corrected(play, file):
    game = play("Ana", "Ben", "Cy", "--real-dice")
    game.see("What came up?")
    game.press("11h")
    game.see("Ana needs 2: 1 + 1 = 2. A hit, for 2!", "Cy, throw for 2")
    game.press("umm" + "wben, 3\r" + "fAna\r3\r" + "ey\r")
    game.see("Ana wins, with 5 points!")
    game.press("u")
    game.see("Ana, throw for 4")
    players = record_of(code_in(game.text), file)["players"]
    assert [player["scores"][:3] for player in players] == [[2, 3, None], *[[0, 3, None]] * 2]


def test_bots_throw_by_themselves_and_can_be_hurried(play):
    game = play("Ana", "--bots", "1", "--seed", "party")
    game.see("Ana, throw for 2!")
    game.press(" ")
    game.see("Ace needs 2", "Ana, throw for 3!")
    game.press(" " * 20)
    game.see("Game over")


def test_without_names_it_asks_for_them(play):
    game = play()
    game.see("Player 1:")
    game.press("Ana\rANA\r李明\r\r")
    game.see("2 李明", "Ana, throw for 2!")
    assert "The name ANA is taken" in game.raw


@pytest.mark.parametrize(("key", "status"), [("\x03", 130), ("\x04", 0), ("q", 0), (None, 130)])
def test_leaving_restores_the_terminal_and_says_how_to_resume(play, file, key, status):
    game = play(*PARTY)
    game.see("Ana, throw")
    game.press(key) if key else game.process.kill(signal.SIGTERM)
    assert game.exit_status() == status
    last_words = game.raw.partition(BACK_TO_THE_SHELL)[2]
    assert "\x1b[?25h" in last_words, "The cursor is still hidden."
    assert f"chicago play --resume {code_in(game.raw)} --data {file}" in last_words


def test_a_killed_game_goes_on_from_the_same_throw(play):
    game = play("Ana", "--rules", "point", "--seed", "party")
    game.see("Ana, throw")
    game.press(" 1 ")
    game.see("pick one die for pass 3", "[3]", "Q quit")
    dice = [game.row(row, 53) for row in range(9, 17)]
    game.process.kill(signal.SIGKILL)
    again = play("--resume")
    again.see("pick one die for pass 3")
    assert [again.row(row, 53) for row in range(9, 17)] == dice


def test_a_phone_plays_beside_the_terminal(play, server):
    table = open_table(server.url, players=["Ana"], seed="party")
    game = play("--resume", table.code.lower(), data=server.data)
    game.see("The table is waiting to start.")
    phone = table.join("Ben")
    game.see("Ben joins.")
    game.press("  ")
    game.see("Waiting for Ben, on their own device.")
    table.throw(token=phone["token"])
    game.see("Ben needs 2", "Ana, throw for 3!")
    game.press(" t")
    game.see("Ana, throw for 4!")
    assert table.read()["round"] == 3
    assert re.search(rf"{table.code} .* round 3", output("games", "--data", server.data))
    http.delete(table.api, headers={"Authorization": f"Bearer {table.token}"}).raise_for_status()
    assert game.exit_status() == 2
    assert f"Table {table.code} has been deleted." in game.raw
    assert "--resume" not in game.raw


def test_the_timer_throws_for_whoever_takes_too_long(play):
    play("Ana", "--turn-seconds", "1", "--seed", "demo").see("Ana needs 2: 4 + 1 = 5")
