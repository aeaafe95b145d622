"""Notices that a SQLite file in use has been moved, deleted or replaced, and rescues its games.

SQLite itself would go on writing to the files that it has open, where nobody would find them.
"""

import logging
import os
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from chicago_dice.errors import StoreError
from chicago_dice.phrases import phrase
from chicago_dice.store.locks import Retry

_owner = logging.getLogger(__name__)

# The file is no database, or lacks our tables.
_NOT_OURS = ("SQLITE_NOTADB", "SQLITE_ERROR")


class FileWatch:
    """Only whoever may use `writer` may call it."""

    def __init__(self, path: Path, writer: sqlite3.Connection) -> None:
        self._path = path.absolute()
        self._writer = writer
        self._files = [str(self._path), *(f"{path.resolve()}-{end}" for end in ("wal", "shm"))]
        self._identities, self._modified = _look_at(self._files)
        self._id, self._entries = self._contents() or (None, 0)
        self._lost = False

    def check(self) -> None:
        """Refuses for as long as the file is not the one that was opened, in its place."""
        try:
            identities, modified = _look_at(self._files)
        except OSError:
            identities, modified = [], self._modified
        if identities != self._identities:
            raise self._loss("has been moved, deleted or replaced", whole=True)
        if modified != self._modified and self._is_overwritten(
            shrunk=modified[1] < self._modified[1]
        ):
            raise self._loss("has been overwritten", whole=False)
        self._modified = modified
        if self._lost:
            self._lost = False
            _owner.warning("The data file %s is back, and play goes on.", self._path)

    def note_commit(self) -> None:
        """Its checkpoint may have changed the file, which is then no cause for doubt."""
        try:
            _, modified = _look_at(self._files[:1])
        except OSError:
            return
        if modified != self._modified:
            id, entries = self._contents() or (None, 0)
            self._id, self._entries = self._id or id, max(self._entries, entries)
            self._modified = modified

    def _contents(self) -> tuple[str | None, int] | None:
        """The id, and how many entries were ever written, as the file has them without its WAL.

        It may not be readable: a checkpoint that a reader cut short leaves pages of different ages.
        """
        try:
            with closing(sqlite3.connect(f"{self._path.as_uri()}?immutable=1", uri=True)) as file:
                id, entries = file.execute(
                    "SELECT (SELECT value FROM chicago_facts WHERE name = 'id'),"
                    " total(abs(version)) FROM chicago_tables"
                ).fetchone()
        except sqlite3.Error as error:
            return (None, 0) if error.sqlite_errorname in _NOT_OURS else None
        return id, int(entries)

    def _is_overwritten(self, *, shrunk: bool) -> bool:
        """Another process's checkpoint changes it too, but never to other data or back in time.

        It may be half-way through one, so a first look is not believed.
        """
        for pause in (0,) if self._lost else (0, 0.05, 0.25):
            time.sleep(pause)
            if contents := self._contents():
                id, entries = contents
                if id and self._id in (None, id) and entries >= self._entries:
                    self._id, self._entries = contents
                    return False
            elif not (shrunk or self._lost):
                return False
        return True

    def _loss(self, what: str, *, whole: bool) -> StoreError:
        if not self._lost:
            self._lost = True
            _owner.error("The data file %s %s. %s", self._path, what, self._rescue(whole))
        return StoreError(
            phrase("That was not saved: the server's data file has been moved or replaced."),
            "data_lost",
        )

    def _rescue(self, whole: bool) -> str:
        """Says what the owner can do."""
        if whole:
            # This completes a file that was moved, and leaves no WAL to spoil one put in its place.
            with suppress(sqlite3.Error):
                Retry().until(self._empty_the_wal)
        for folder in (self._path.parent, Path.home()):
            with suppress(OSError, sqlite3.Error):
                copy = self._copy_into(folder)
                saved = "All that was saved" if whole else "What could still be read"
                return (
                    f"Nothing more is saved. {saved} is in {copy}."
                    f" Stop Chicago, and start it with --data {copy}"
                )
        return "Nothing more is saved, and no copy could be made. Put it back, or use a backup."

    def _empty_the_wal(self) -> bool:
        ((busy, *_),) = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        return not busy

    def _copy_into(self, folder: Path) -> str:
        file, name = tempfile.mkstemp(self._path.suffix, f"{self._path.stem}-rescued-", folder)
        os.close(file)
        try:
            with closing(sqlite3.connect(name)) as copy:
                self._writer.backup(copy)
        except sqlite3.Error:
            Path(name).unlink()
            raise
        return name


def _look_at(files: list[str]) -> tuple[list[tuple[int, int]], tuple[int, int]]:
    """Which files have these names; and the first one's time of change and size."""
    found = list(map(os.stat, files))
    return [(file.st_dev, file.st_ino) for file in found], (found[0].st_mtime_ns, found[0].st_size)
