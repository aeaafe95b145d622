"""`games`, `export` and `host`: what the owner of the data can do."""

import csv
import io
import json
import re
import sqlite3
from contextlib import closing

import pytest

from chicago_dice.store.location import open_log
from tests.cli.console import code_in, output, refusal
from tests.support.client import http, open_table


def make_idle(data, code):
    with closing(sqlite3.connect(data)) as database, database:
        database.execute("UPDATE chicago_tables SET active = 1e9 WHERE code = ?", [code])


def rows_of(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A file with one table in its second game, and the table's code."""
    data = tmp_path_factory.mktemp("saved") / "games.db"
    options = "=Ana", "李明", "Cy", "--seed", "party", "--data", data
    return data, code_in(output("play", *options, typed="\n" * 33 + "r\n"))


def test_games_lists_every_table_with_the_latest_first(data):
    finished = code_in(output("play", "A", "B", "C", "D", "--auto", "--seed", "s", "--data", data))
    running = code_in(output("play", "[b]Al", "--rules", "point", "--data", data))
    heading, first, second = output("games", "--data", data).splitlines()
    assert re.fullmatch(rf"{running} .* point +1 +round 1 +\[b\]Al 0", first)
    assert re.fullmatch(rf"{finished} .* chicago +1 +finished .*, 1 more", second)
    assert heading.index("Players") == first.index("[b]Al")


def test_a_name_that_the_encoding_lacks_is_written_escaped(saved):
    data, code = saved
    assert r"\u674e\u660e" in output("games", "--data", data, PYTHONIOENCODING="ascii")
    sheet = output("export", code, "--format", "sheet", "--data", data, PYTHONIOENCODING="ascii")
    assert "李明" in sheet


def test_export_gives_the_latest_game_and_keeps_its_secret_until_the_end(saved):
    data, code = saved
    assert json.loads(output("export", code.lower(), "--data", data))["secret"] is None
    first = output("export", code, "--game", 1, "--data", data)
    assert output("verify", "-", typed=first).startswith("All is right")


def test_a_csv_file_gets_the_sheet_unless_the_throws_are_asked_for(saved, tmp_path):
    data, code = saved
    options = code, "--game", 1, "--data", data
    output("export", *options, "-o", tmp_path / "game.csv")
    sheet = rows_of((tmp_path / "game.csv").read_text(encoding="utf-8"))
    assert [(row[0], row[-2]) for row in sheet[1:]] == [
        ("'=Ana", "15"),
        ("李明", "15"),
        ("Cy", "12"),
    ]
    assert len(rows_of(output("export", *options, "--format", "throws"))) == 1 + 33


def test_export_refuses_what_it_cannot_find_or_must_not_overwrite(saved, tmp_path):
    data, code = saved
    assert "'chicago games' lists them" in refusal("export", "BBBBB", "--data", data)
    assert "no game 3" in refusal("export", code, "--game", 3, "--data", data)
    assert "Cannot write" in refusal("export", code, "-o", tmp_path, "--data", data)
    assert "is a database" in refusal("export", code, "-o", data, "--data", data)


def test_no_file_is_written_whose_name_promises_another_kind(saved, tmp_path):
    data, code = saved
    export = "export", code, "--data", data
    assert "chicago sheet --record" in refusal(*export, "-o", tmp_path / "game.PDF")
    assert "not be a .xlsx" in refusal(*export, "--format", "throws", "-o", tmp_path / "game.xlsx")
    assert "ends in .pdf" in refusal("sheet", "-o", tmp_path / "game.csv")
    assert not list(tmp_path.glob("game.*"))


@pytest.mark.parametrize("command", [["games"], ["export", "BBBBB"], ["host", "BBBBB"]])
def test_a_mistyped_data_file_is_not_created(tmp_path, command):
    assert "no data file" in refusal(*command, "--data", tmp_path / "typo.db")
    assert not list(tmp_path.iterdir())


def test_looking_leaves_an_idle_table_as_it_is(saved):
    data, code = saved
    make_idle(data, code)
    with closing(open_log(str(data))) as log:
        before = log.read(code, 0)
    output("games", "--data", data)
    output("export", code, "--data", data)
    with closing(open_log(str(data))) as log:
        assert log.read(code, 0) == before


def test_a_host_link_wakes_an_idle_table_and_can_run_it(server):
    table = open_table(server.url, players=["Ana"])
    make_idle(server.data, table.code)
    assert http.get(table.api).status_code == 401
    page, token = output("host", table.code.lower(), "--data", server.data).strip().split("#host=")
    assert page.replace("localhost", "127.0.0.1") == table.page
    assert table.read()["status"] == "lobby"
    table.act("start", token)
    table.act("end")


def test_a_public_url_overrules_where_the_data_was_served(server):
    code = open_table(server.url).code
    link = output("host", code, "--public-url", "https://example.org/g/", "--data", server.data)
    assert link.startswith(f"https://example.org/g/{code}#host=")
