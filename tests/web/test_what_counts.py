"""Through the API: a restore, games that are struck out, places, and the ready-made evening."""

import io
import json
import shutil

import pytest
from openpyxl import load_workbook

from tests.store.test_formats import FORMATS
from tests.support.client import Table, http, open_table
from tests.support.live import Watcher
from tests.walk.evening import comparable, expected_standings

PROGRAMME = ["chicago+quick", "double-roll+quick", "point+quick+seven-last"]


def standings(table):
    return http.get(f"{table.api}/standings").json()


def evening(table):
    with Watcher(table) as screen:
        return screen.picture.parts["evening"]


def totals(table):
    return {player["name"]: player["total"] for player in table.read()["players"]}


def play_until(table, round):
    while table.read()["round"] < round:
        table.throw()


def end_after(table, *hits):
    """With real dice: these seats hit the first round, and the host ends the game."""
    table.act("tally", round=1, hits=hits)
    table.act("end")


def test_a_restore_gives_a_latecomer_no_rounds_from_before_they_came(server):
    table = open_table(server.url, players=["Ana", "Ben"], seed="s62")
    table.act("start")
    play_until(table, 8)
    cleo = table.join("Cleo")
    play_until(table, 9)
    table.act("remove", seat=3)
    assert table.send("return", cleo["token"], seat=3, restore=True).status_code == 403
    assert table.send("return", seat=3, restore=True, make_up=True).status_code == 400
    table.act("return", seat=3, restore=True)
    assert table.play_to_the_end()["winners"] == [1]
    assert (totals(table)["Ana"], totals(table)["Cleo"]) == (11, 9)


def test_a_restore_gives_back_two_passes_and_rounds_that_outlast_a_spell_away(server):
    table = open_table(server.url, players=["Ana"], rules="point", real_dice=True)
    ben = table.join("Ben")["token"]
    table.act("start")
    table.act("mark", seat=1, round=1, hit=False)
    table.act("throw", ben, seat=2, round=1, throw=1, dice=[1, 4, 2])
    [half_thrown] = table.read()["turns"]
    table.act("remove", seat=2)
    table.act("mark", seat=1, round=2, hit=False)
    table.act("return", seat=2, restore=True)
    assert half_thrown in table.read()["turns"]
    table.act("throw", ben, seat=2, round=1, throw=2, dice=[1, 5, 3])
    assert table.act("throw", ben, seat=2, round=1, throw=3, dice=[1, 1, 3])["points"] == 2
    for action in "leave", "return":
        table.act(action, ben, seat=2)
    assert [turn["round"] for turn in table.read()["turns"] if turn["seat"] == 2] == [2]
    assert table.record()["format"] == 3


def test_any_finished_game_can_be_struck_out_and_counted_again(start_server):
    server = start_server()
    table = open_table(server.url, players=["Ana", "Ben"], real_dice=True)
    table.act("start")
    assert table.send("strike", number=1).json()["error"] == "not_over"
    end_after(table, 1)
    table.act("rematch", lobby=True)
    table.act("terms", rules="quick")
    table.act("start")
    end_after(table, 2)
    both = standings(table)
    table.act("strike", number=1)
    assert table.send("strike", number=1).json()["error"] == "no_change"
    assert table.send("strike", number=3).status_code == 404
    table.act("rematch")
    server.restart()
    assert [(row["name"], row["wins"]) for row in standings(table)["players"]] == [
        *(("Ben", 1), ("Ana", 0))
    ]
    text = http.get(f"{table.api}/standings.csv").content.decode("utf-8-sig")
    assert text.replace('"', "").splitlines()[:2] == [
        "Name,Seat,Game 2,Games,Wins,Points,Place,Beaten,Rules of game 2",
        "Ben,2,5,1,1,5,1,1,chicago+quick",
    ]
    book = load_workbook(io.BytesIO(http.get(f"{table.api}/standings.xlsx").content))
    assert list(book["Games"].values)[1:] == [(1, "chicago", "no"), (2, "chicago+quick", "yes")]
    table.act("strike", number=1, struck=False)
    assert standings(table) == both


def test_a_game_that_is_called_off_counts_once_that_is_undone(server):
    table = open_table(server.url, players=["Ana", "Ben"], real_dice=True)
    table.act("start")
    table.act("tally", round=1, hits=[1])
    table.act("call-off")
    assert (standings(table)["games"], evening(table)["struck"]) == (0, True)
    table.act("undo")
    table.act("end")
    assert (standings(table)["games"], evening(table)["struck"]) == (1, False)


def test_by_places_a_game_of_many_points_weighs_no_more_than_another(server):
    rules = {"rounds": [{"target": 7, "points": 100}, {"target": 7}]}
    table = open_table(server.url, players=["Ana", "Ben", "Cy"], real_dice=True, rules=rules)
    table.act("start")
    end_after(table, 1, 3)
    table.act("rematch", lobby=True)
    table.act("terms", rules="chicago")
    for _ in range(2):
        table.act("start")
        end_after(table, 2)
        table.act("rematch", lobby=True)
    assert standings(table)["players"][0]["name"] == "Ana"
    table.act("configure", scoring="places")
    assert [(row["name"], row["beaten"], row["place"]) for row in standings(table)["players"]] == [
        *(("Ben", 4, 1), ("Ana", 1, 2), ("Cy", 1, 2))
    ]
    assert evening(table)["leaders"][0]["rank"]["merit"] == 4


@pytest.mark.parametrize("format", [1, 2])
def test_a_stored_evening_adds_up_by_todays_rules(format, start_server, tmp_path):
    """Format 2 holds a game that somebody with no turn is recorded as having won."""
    server = start_server(data=shutil.copy(FORMATS / f"{format}.db", tmp_path))
    kept = json.loads((FORMATS / f"{format}.json").read_text(encoding="utf-8"))["tables"]
    tables = [Table(server.url, then["table"]["code"], then["host"]) for then in kept]

    def assert_sum_of(table, games):
        given, listed = standings(table), [each["seat"] for each in table.read()["players"]]
        teams = {row["seat"]: row["team"] for row in given["players"]}
        records = [table.record(game) for game in games]
        assert comparable(given) == expected_standings(records, listed, teams, "places")

    for table in tables:
        table.act("configure", scoring="places")
        table.send("end")
        assert_sum_of(table, range(1, table.read()["game"] + 1))
        table.act("rematch", lobby=True)
        table.act("strike", number=1)
    server.restart()
    for table in tables:
        assert_sum_of(table, range(2, table.read()["game"]))


def test_a_ready_made_evening_outlasts_a_restart_and_repeats_a_game_that_does_not_count(
    start_server,
):
    server = start_server()
    table = open_table(server.url, players=[f"P{n}" for n in range(12)], real_dice=True)
    assert evening(table)["minutes"] == pytest.approx(30, abs=2)
    table.act("programme")
    table.act("start")
    assert table.send("programme", on=False).json()["error"] == "already_started"
    played = []
    for ending in "end", "call-off", "unplayed", "end", "end":
        if played:
            table.act("rematch")
        if len(played) == 4:
            server.restart()
        played.append(table.read()["rules"])
        if ending != "unplayed":
            table.act("tally", round=1, hits=[1])
        table.act("call-off" if ending == "call-off" else "end")
    assert played == [PROGRAMME[step] for step in (0, 1, 1, 1, 2)]
    waiting = evening(table)
    assert (waiting["programme"]["done"], waiting["leaders"]) == (3, [])
    table.act("crown")
    crowned = evening(table)
    assert (crowned["programme"], crowned["podium"][0]["total"]) == (None, 3 * 11)


def test_a_ready_made_evening_gives_way_to_second_thoughts(server):
    def terms():
        return table.read()["rules"], table.read()["turn_seconds"], standings(table)["scoring"]

    table = open_table(server.url, players=["Ana", "Ben"], rules="point", turn_seconds=30)
    table.act("programme")
    assert terms() == (PROGRAMME[0], 15, "places")
    table.act("programme", on=False)
    assert terms() == ("point", 30, "points")
    table.act("programme")
    table.act("terms", order="together")
    table.play_to_the_end()
    table.act("rematch", lobby=True)
    assert terms() == (PROGRAMME[1], 30, "places")
    table.act("terms", rules="three-dice")
    assert evening(table)["programme"] is None
