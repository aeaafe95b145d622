"""An evening through the API: back to the lobby, other terms, the standings and their exports."""

import csv
import io
import subprocess

from openpyxl import load_workbook

from tests.support.client import http, open_table
from tests.support.server import CHICAGO

NAMES = ["=1+1", "Zoë", "#N/A", "007"]


def test_the_same_seats_go_back_to_the_lobby_and_play_other_rules(site):
    table = open_table(site, players=["Ana", "Ben"], seed="party", rules="quick")
    guest = table.join("Cy")
    table.act("start")
    assert table.send("terms", rules="point").json()["error"] == "already_started"
    assert table.send("rematch", lobby=True).json()["error"] == "not_over"
    first = table.play_to_the_end()
    table.act("rematch", lobby=True)
    table.join("Di")
    assert table.send("terms", guest["token"], ties="playoff").status_code == 403
    assert table.send("terms").status_code == 422
    assert table.send("terms", rules="point+double-roll", ties="playoff").status_code == 422
    assert table.send("terms", rules="Quick", ties="share").json()["error"] == "no_change"
    table.act("terms", rules="Point!+quick", order="together")
    lobby = table.read()
    assert [lobby[field] for field in ("status", "game", "rules", "order", "ties")] == [
        *("lobby", 2, "point+quick", "together", "share")
    ]
    table.act("start")
    table.throw(table.read()["turns"][2], guest["token"])
    second = table.play_to_the_end()

    standings = http.get(f"{table.api}/standings").json()
    assert (standings["games"], standings["teams"]) == (2, [])
    for row in standings["players"]:
        totals = [
            p["total"] for g in (first, second) for p in g["players"] if p["seat"] == row["seat"]
        ]
        wins = sum(row["seat"] in game["winners"] for game in (first, second))
        assert list(row) == ["seat", "name", "team", "games", "wins", "points", "place", "beaten"]
        assert (row["games"], row["wins"], row["points"]) == (len(totals), wins, sum(totals))
    assert len(standings["players"]) == 4


def test_both_exports_have_a_column_a_game_and_keep_names_as_text(server, tmp_path):
    table = open_table(server.url, players=NAMES[:3], real_dice=True)
    table.act("start")
    table.act("tally", round=1, hits=[1, 2])
    for action in "end", "rematch", "end", "rematch":
        table.act(action)
    table.act("add", name=NAMES[3])
    table.act("tally", round=1, hits=[2])
    table.act("end")
    table.act("team", seat=1, team="@Owls")
    expected = [
        ["Name", "Seat", "Game 1", "Game 3", "Games", "Wins", "Points", "Place", "Team", "Beaten"],
        ["Zoë", 2, 2, 2, 2, 2, 4, 1, None, 4],
        ["=1+1", 1, 2, 0, 2, 1, 2, 2, "@Owls", 1],
        ["#N/A", 3, 0, 0, 2, 0, 0, 3, None, 0],
        ["007", 4, None, 0, 1, 0, 0, 3, None, 0],
    ]

    answer = http.get(f"{table.api}/standings.csv")
    assert f"chicago-{table.code}-standings.csv" in answer.headers["content-disposition"]
    guarded = {"=1+1", "#N/A", "007", "@Owls"}
    rows = list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert [row[-1] for row in rows[:2]] == ["Rules of game 3", "chicago"]
    assert [row[:-2] for row in rows] == [
        [f"'{cell}" if cell in guarded else "" if cell is None else str(cell) for cell in row]
        for row in expected
    ]

    book = load_workbook(io.BytesIO(http.get(f"{table.api}/standings.xlsx").content))
    assert [list(row) for row in book["Standings"].values] == expected
    assert list(book["Teams"].values)[1:] == [("@Owls", 1, 1, 1)]
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}

    file = tmp_path / "evening.xlsx"
    subprocess.run([*CHICAGO, "export", table.code, "--data", server.data, "-o", file], check=True)
    assert [list(row) for row in load_workbook(file)["Standings"].values] == expected
