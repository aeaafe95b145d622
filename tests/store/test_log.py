"""One suite over both stores."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from chicago_dice.errors import StoreError
from chicago_dice.store.location import open_log
from chicago_dice.store.log import OvertakenError, Row


@pytest.fixture
def log(data):
    with closing(open_log(data)) as log:
        log.create("BCDFG", [Row(0, "opened"), Row(1, "first")])
        yield log


def test_a_tail_holds_what_follows_a_version(log):
    log.write("BCDFG", 2, lambda tail: [Row(1, "zoë 👩‍👩‍👧‍👦 100% ?")])
    assert log.read("BCDFG", 0).bodies == ["opened", "first", "zoë 👩‍👩‍👧‍👦 100% ?"]
    assert log.read("BCDFG", 2).bodies == ["zoë 👩‍👩‍👧‍👦 100% ?"]
    assert log.read("BCDFG", 3).bodies == []
    assert log.read("ZZZZZ", 0) is None


def test_a_tail_skips_earlier_games_which_stay_readable(log):
    log.write("BCDFG", 2, lambda tail: [Row(0, "dealt"), Row(2, "second")])
    tail = log.read("BCDFG", 0)
    assert (tail.version, tail.bodies) == (4, ["opened", "dealt", "second"])
    assert log.earlier_game("BCDFG", 1) == ["opened", "first", "dealt"]


def test_a_decision_that_fails_saves_nothing(log):
    with pytest.raises(ZeroDivisionError):
        log.write("BCDFG", 2, lambda tail: [Row(1, str(1 / 0))])
    assert log.write("BCDFG", 2, lambda tail: [Row(1, "next")])
    assert log.read("BCDFG", 2).bodies == ["next"]


def test_writers_on_several_connections_take_turns(log, data):
    def count(connection, code):
        """Gives how often it was overtaken."""
        saved = overtaken = 0
        while saved < 25:
            try:
                saved += connection.write(code, 0, next_number)
            except OvertakenError:
                overtaken += 1
        return overtaken

    def next_number(tail):
        time.sleep(0)  # Lets the other threads in.
        return [Row(1, str(tail.version))]

    log.create("HJKLM", [Row(0, "opened"), Row(1, "first")])
    codes = ["BCDFG", "HJKLM"]
    with closing(open_log(data)) as other, ThreadPoolExecutor(4) as pool:
        assert max(pool.map(count, [log, log, other, other], codes * 2)) <= 1
    for code in codes:
        assert log.read(code, 2).bodies == [str(version) for version in range(2, 52)]


def test_a_deleted_table_is_gone_and_its_code_is_never_used_again(log):
    log.delete("BCDFG")
    assert (log.read("BCDFG", 0), log.notes("BCDFG"), log.listing()) == (None, [], [])
    assert not log.write("BCDFG", 0, lambda tail: [Row(1, "late")])
    assert not log.create("BCDFG", [Row(0, "again")])


def test_only_idle_tables_are_purged(log):
    between = time.time()
    log.create("GFDCB", [Row(0, "opened")])
    assert log.delete_idle(between) == 1
    assert log.versions(["BCDFG", "GFDCB", "ZZZZZ"]) == {"GFDCB": 1}


def test_a_reader_that_is_ahead_of_the_log_is_told_so(log):
    with pytest.raises(StoreError, match="back in time"):
        log.read("BCDFG", 9)


def test_the_data_keeps_its_id(log, data):
    with closing(open_log(data)) as again:
        assert again.recall("id") == log.recall("id") is not None


def test_loading_begins_at_the_latest_recap_and_catching_up_skips_nothing(log):
    for game in (2, 3):
        entries = [Row(0, f"recap {game}", recap=True), Row(game, f"game {game}")]
        log.write("BCDFG", 0, lambda tail, entries=entries: entries)
    assert log.read("BCDFG", 0).bodies == ["recap 3", "game 3"]
    assert log.read("BCDFG", 2).bodies == ["recap 2", "recap 3", "game 3"]
    assert log.notes("BCDFG") == ["opened", "recap 2", "recap 3"]


def test_a_long_commit_keeps_to_the_variables_that_an_old_sqlite_takes(tmp_path, monkeypatch):
    class Old(sqlite3.Connection):
        def __init__(self, *args, **options):
            super().__init__(*args, **options)
            self.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)

    monkeypatch.setattr(sqlite3, "connect", Old)
    bodies = [str(number) for number in range(1200)]
    with closing(open_log(str(tmp_path / "games.db"))) as log:
        log.create("BCDFG", [Row(1, body) for body in bodies])
        assert log.read("BCDFG", 0).bodies == bodies
