"""A data file that is taken away costs nothing that was answered."""

import os
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from chicago_dice.errors import StoreError
from chicago_dice.store.location import open_log
from chicago_dice.store.log import Row
from tests.support.client import http, open_table, wait_until
from tests.support.systems import NOT_ON_THIS_SYSTEM

pytestmark = pytest.mark.skipif(
    os.name == "nt", reason=f"{NOT_ON_THIS_SYSTEM} a file in use cannot be taken away."
)


def other_data(path):
    other = path.with_name("other.db")
    with closing(open_log(str(other))) as log:
        log.create("ZZZZZ", [Row(0, "other")])
    return other


def append(log, body="more"):
    return log.write("BCDFG", 0, lambda tail: [Row(1, body)])


def bodies(path, code="BCDFG"):
    with closing(open_log(str(path), create=False)) as log:
        return log.read(code, 0).bodies


def rescued(output):
    return re.search(r"start it with --data (.+)", output)[1]


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    return tmp_path / "data" / "games.db"


@pytest.fixture
def log(path):
    with closing(open_log(str(path))) as log:
        log.create("BCDFG", [Row(0, "opened")])
        yield log


def test_a_server_refuses_tells_its_owner_and_the_game_goes_on_from_the_rescue(start_server):
    server = start_server()
    table = open_table(server.url, players=["Ana", "Ben"])
    table.act("start")
    table.throw()
    before = table.read()
    Path(server.data).unlink()
    refusal = table.send("throw", seat=2, round=1, throw=1)
    assert (refusal.status_code, refusal.json()["error"]) == (503, "data_lost")
    assert http.get(f"{server.url}/api/health").status_code == 503
    assert table.read() == before
    server.kill()
    table = table.via(start_server(data=rescued(server.output())).url)
    assert table.read() == before
    assert table.throw()["dice"]


def test_an_idle_server_notices_too(start_server):
    server = start_server()
    table = open_table(server.url, players=["Ana"])
    moved = Path(server.data).rename(Path(server.data).with_name("moved.db"))
    wait_until(lambda: "has been moved" in server.output())
    server.kill()
    assert bodies(moved, table.code)


@pytest.mark.parametrize(
    "mishap",
    [
        lambda path: path.rename(path.with_name("moved.db")),
        lambda path: other_data(path).replace(path),
        lambda path: Path(f"{path}-wal").unlink(),
        lambda path: shutil.rmtree(path.parent),
    ],
    ids=["moved", "replaced", "its WAL deleted", "its folder deleted"],
)
def test_what_was_saved_is_rescued_once(path, log, mishap, caplog):
    append(log)
    mishap(path)
    for _ in range(2):
        with pytest.raises(StoreError, match="moved or replaced"):
            append(log, "late")
    assert len(caplog.records) == 1
    assert bodies(rescued(caplog.text)) == log.read("BCDFG", 0).bodies == ["opened", "more"]


def test_a_file_put_in_its_place_is_not_spoilt(path, log):
    other_data(path).replace(path)
    log.close()
    assert bodies(path, "ZZZZZ") == ["other"]


def test_a_file_that_is_moved_back_is_used_again(path, log):
    moved = path.rename(path.with_name("moved.db"))
    with pytest.raises(StoreError):
        log.check()
    moved.rename(path)
    assert append(log)


@pytest.mark.parametrize("over", ["other data", "a backup", "nothing"])
def test_a_file_that_is_overwritten_in_place_takes_no_more(path, log, over):
    source = other_data(path) if over == "other data" else path.with_name("backup.db")
    source.touch()
    with closing(sqlite3.connect(path)) as live:
        if over == "a backup":
            with closing(sqlite3.connect(source)) as backup:
                live.backup(backup)
        append(log)
        live.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    append(log)
    shutil.copyfile(source, path)
    with pytest.raises(StoreError, match="moved or replaced"):
        append(log)


def test_a_checkpoint_that_a_reader_cuts_short_is_no_loss(path, log, caplog):
    with closing(sqlite3.connect(path)) as reader, closing(sqlite3.connect(path)) as other:
        log.create("CCCCC", [Row(0, "x" * 900)] * 200)
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM chicago_tables").fetchall()
        other.execute("UPDATE chicago_entries SET body = upper(body)")
        other.commit()
        ((_, frames, copied),) = other.execute("PRAGMA wal_checkpoint")
        assert 0 < copied < frames
        assert append(log)
    assert not caplog.records


def test_checkpoints_deletions_and_a_touch_are_no_loss(path, log, caplog):
    with closing(open_log(str(path))) as other:
        for code in ("CCCCC", "DDDDD"):
            other.create(code, [Row(0, "x" * 5000)] * 1000)
            append(log)
            other.delete(code)
            append(log)
    path.touch()
    assert append(log)
    assert not caplog.records


def test_a_read_only_file_is_refused_at_the_start_but_can_be_read_untouched(tmp_path):
    path = Path(shutil.copy(Path(__file__).parent / "formats" / "1.db", tmp_path))
    path.chmod(0o444)
    before = path.read_bytes()
    with pytest.raises(StoreError, match="read-only, so no game could be saved"):
        open_log(str(path))
    with closing(open_log(str(path), create=False)) as log:
        assert log.read(log.listing()[0].code, 0).bodies
        with pytest.raises(StoreError, match="read-only"):
            log.create("BCDFG", [Row(0, "opened")])
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)
