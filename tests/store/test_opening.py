"""What each store accepts as its data, and what it leaves alone."""

import os
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import psycopg
import pytest

from chicago_dice.errors import ChicagoError, StoreError
from chicago_dice.store.location import open_log
from chicago_dice.store.locks import CheckpointLock, has_wal_reset_fault
from chicago_dice.store.log import Row
from tests.support.systems import needs_posix


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def newer_release(path):
    open_log(str(path)).close()
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")


def another_programs_database(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (newer_release, "newer release"),
        (another_programs_database, "not a Chicago data file"),
        (lambda path: path.write_text("Dear diary"), "not a Chicago data file"),
    ],
)
def test_a_file_that_is_not_ours_to_read_is_refused_untouched(tmp_path, make, reason):
    make(tmp_path / "games.db")
    before = contents(tmp_path)
    with pytest.raises(StoreError, match=reason):
        open_log(str(tmp_path / "games.db"))
    assert contents(tmp_path) == before


@needs_posix
def test_a_pipe_or_device_is_refused_and_keeps_its_permissions(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    pipe.chmod(0o666)
    with pytest.raises(StoreError, match="not an ordinary file"):
        open_log(str(pipe))
    assert stat.S_IMODE(pipe.stat().st_mode) == 0o666


@pytest.mark.skipif(os.name == "nt", reason="Windows has no colons in its file names")
def test_a_name_that_is_special_to_sqlite_is_a_file_like_any_other(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with closing(open_log(":memory:")) as log:
        log.create("BCDFG", [Row(0, "opened")])
    with closing(open_log(str(tmp_path / ":memory:"))) as log:
        assert log.read("BCDFG", 0).bodies == ["opened"]


def test_a_database_from_a_newer_release_is_refused(postgres):
    url = postgres.new_database()
    open_log(url).close()
    with psycopg.connect(url) as database:
        database.execute("UPDATE chicago_facts SET value = '99' WHERE name = 'format'")
    with pytest.raises(StoreError, match="newer release"):
        open_log(url)


def test_a_database_made_without_a_locale_keeps_every_name(postgres):
    with closing(open_log(postgres.new_database("SQL_ASCII"))) as log:
        log.create("BCDFG", [Row(0, "李明")])
        assert log.read("BCDFG", 0).bodies == ["李明"]


def test_a_database_that_cannot_hold_every_name_is_refused(postgres):
    with pytest.raises(StoreError, match="is in LATIN1"):
        open_log(postgres.new_database("LATIN1"))


@needs_posix
def test_only_the_owner_can_read_the_files(tmp_path):
    with closing(open_log(str(tmp_path / "new" / "games.db"))) as log:
        log.create("BCDFG", [Row(0, "secret")])
        modes = {stat.S_IMODE(path.stat().st_mode) for path in (tmp_path / "new").iterdir()}
    assert modes == {0o600}


def test_a_deleted_table_leaves_no_trace_in_the_files_even_while_they_are_open(tmp_path):
    with closing(open_log(str(tmp_path / "games.db"))) as log:
        log.create("BCDFG", [Row(0, "Rumpelstiltskin")])
        log.delete("BCDFG")
        assert not any(b"Rumpelstiltskin" in content for content in contents(tmp_path).values())


def test_processes_that_start_together_set_up_the_schema_once(data):
    script = (
        "import sys; import chicago_dice.store.postgres; from chicago_dice.store import location;"
        " print(flush=True); input(); print(location.open_log(sys.argv[1]).recall('id'))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    starters = [subprocess.Popen([sys.executable, "-c", script, data], **pipes) for _ in range(4)]
    for starter in starters:
        starter.stdout.readline()
    for starter in starters:
        print(file=starter.stdin, flush=True)
    ids = {starter.communicate()[0] for starter in starters}
    assert [starter.returncode for starter in starters] == [0] * 4
    assert len(ids) == 1


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ("mysql://somewhere/games", "postgresql://"),
        ("postgresql://ana:hunter2@[/games", "not a valid PostgreSQL URL"),
        (".", "Cannot use the data file"),
    ],
)
def test_data_that_cannot_be_used_is_refused_with_the_cause(data, reason):
    with pytest.raises(ChicagoError, match=reason) as refusal:
        open_log(data)
    assert "hunter2" not in str(refusal.value)


def test_the_guard_covers_every_sqlite_with_the_checkpoint_fault():
    faulty = [(3, 40, 1), (3, 44, 5), (3, 45, 0), (3, 50, 6), (3, 51, 2)]
    mended = [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 52, 0)]
    assert [version for version in faulty + mended if has_wal_reset_fault(version)] == faulty


def test_with_a_faulty_sqlite_no_write_overlaps_another_process_checkpoint(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 40, 1))
    monkeypatch.setattr("chicago_dice.store.locks.LOCK_WAIT_SECONDS", 0.01)
    with closing(open_log(str(tmp_path / "games.db"))) as log:
        with closing(CheckpointLock(tmp_path / "games.db")) as checkpointing:
            checkpointing.take()
            with pytest.raises(StoreError, match="locked"):
                log.create("BCDFG", [Row(0, "opened")])
        assert log.create("BCDFG", [Row(0, "opened")])
