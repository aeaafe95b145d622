from pathlib import Path

import msgspec
import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

from chicago_dice.cli.main import app
from chicago_dice.errors import ChicagoError
from chicago_dice.game import events as ev
from chicago_dice.game.checking.record import write_record
from chicago_dice.game.rule_sets.variants import as_rules
from chicago_dice.game.state import GameState
from chicago_dice.game.terms import Terms
from chicago_dice.store.location import open_log


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_roster(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class.txt").write_text("1. Ben\n2. Cy\n")


def sheet(line):
    return CliRunner().invoke(app, f"sheet -o out.pdf {line}", catch_exceptions=False)


def pages():
    return [" ".join(page.extract_text().split()) for page in PdfReader("out.pdf").pages]


def test_a_sheet_is_blank_for_six_by_default():
    assert sheet("").stdout == "Wrote 1 page to out.pdf.\n"
    assert [page.count("Name") for page in pages()] == [6]


def test_typed_names_come_first_then_the_roster_then_free_places():
    sheet("Ann --roster class.txt --players 4 --rules Point! --paper Letter")
    assert "Round Point Ann Ben Cy Name 1 2" in pages()[0]
    assert PdfReader("out.pdf").pages[0].mediabox.width == 612


def test_each_table_of_a_list_gets_pages_of_its_own_under_its_name():
    tables = {"José": 10, "Ben": 2, "Cy": 10, "Di": ""} | {f"P{n}": 3 for n in range(14)}
    rows = "".join(f"{name},{table}\n" for name, table in tables.items())
    Path("guests.csv").write_text(f"Name,Table\n{rows}", "mac-roman")
    sheet("--roster guests.csv --encoding mac-roman --lang de")
    found = [
        (page.partition("Chicago")[0].strip(), [n for n in tables if n in page.split()])
        for page in pages()
    ]
    assert found == [
        ("Tisch 2", ["Ben"]),
        ("Tisch 3", [f"P{n}" for n in range(7)]),
        ("Tisch 3", [f"P{n}" for n in range(7, 14)]),
        ("Tisch 10", ["José", "Cy"]),
        ("", ["Di"]),
    ]


def test_each_pupil_gets_a_page():
    sheet("--pupils --roster class.txt")
    assert ["Ben" in page for page in pages()] == [True, False]


def test_a_record_prints_filled_in():
    events = [ev.Joined(1, "Ann"), ev.Started(), ev.Marked(1, 1, True, 2), ev.Ended()]
    record = write_record(GameState(Terms(as_rules("point"), real_dice=True), events), None)
    Path("game.json").write_bytes(msgspec.json.encode(record))
    sheet("--record game.json")
    assert "Point!" in pages()[0]
    assert "Winner, with 2 points: Ann" in pages()[0]


def test_a_character_that_cannot_be_drawn_is_reported_with_the_way_out():
    run = sheet("Ann 李明")
    assert run.exit_code == 0
    assert "李 明 in 李明" in run.stderr
    assert "--font" in run.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ben --roster class.txt", r"'ben' \(name 1\) and 'Ben' \(in the roster\)"),
        ("--column 2", "needs --roster"),
        ("--encoding cp1252", "needs --roster"),
        ("Ann --record game.json", "its own players"),
        ("--font class.txt", "not a usable"),
        ("--font none.ttf", "Cannot read 'none.ttf'"),
        ("--roster class.txt -o class.txt", "would overwrite"),
        ("-o nowhere/out.pdf", "Cannot write"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(line, cause):
    with pytest.raises(ChicagoError, match=cause):
        sheet(line)
    assert [each.name for each in Path().iterdir()] == ["class.txt"]


def test_a_sheet_never_overwrites_the_saved_games():
    open_log("games.db").close()
    before = Path("games.db").read_bytes()
    with pytest.raises(ChicagoError, match="is a database"):
        sheet("-o games.db")
    assert Path("games.db").read_bytes() == before
