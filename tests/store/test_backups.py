"""The steps of docs/hosting.md: back up while it runs, and restore after a crash."""

import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

from tests.support.client import open_table
from tests.support.programs import find_postgres


def back_up(data, copy):
    if "://" in data:
        run("pg_dump", "--format=custom", f"--file={copy}", data)
    else:
        # What `.backup` calls in SQLite's own shell.
        with closing(sqlite3.connect(data)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)


def restore(data, copy):
    if "://" in data:
        run("pg_restore", "--clean", "--if-exists", f"--dbname={data}", copy)
    else:
        for ending in ("-wal", "-shm"):
            Path(data + ending).unlink()
        copy.replace(data)


def run(program, *args):
    subprocess.run([find_postgres() / program, *args], check=True)


def test_a_restored_game_goes_on_from_its_backup_with_the_same_dice(start_server, data, tmp_path):
    server = start_server(data=data)
    table = open_table(server.url, players=["Ana", "Ben"])
    table.act("start")
    table.throw()
    backed_up = table.read()
    back_up(data, tmp_path / "copy")
    later = table.throw()
    server.kill()
    restore(data, tmp_path / "copy")
    server.start()
    assert table.read() == backed_up
    assert table.throw() == later
