"""How the processes that share a SQLite file take turns at writing to it."""

import os
import sqlite3
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from filelock import lock_descriptor, unlock_descriptor

LOCK_WAIT_SECONDS = 3
_LOCK_RETRY_SECONDS = 0.002


class Retry:
    """Waits for a lock, trying often enough to get in beside a busy server.

    Once a wait has been in vain the next are not made, or every table would wait in turn.
    """

    def __init__(self) -> None:
        self._locked_out = False

    def until(self, attempt: Callable[[], bool]) -> None:
        deadline = time.monotonic() + (0 if self._locked_out else LOCK_WAIT_SECONDS)
        while not attempt():
            if time.monotonic() > deadline:
                self._locked_out = True
                raise sqlite3.OperationalError("database is locked")
            time.sleep(_LOCK_RETRY_SECONDS)
        self._locked_out = False


def has_wal_reset_fault(version: tuple[int, int, int]) -> bool:
    """Whether this SQLite needs a `CheckpointLock`."""
    mended = version >= (3, 51, 3) or any(
        (*line, patch) <= version < (*line, 99) for *line, patch in ((3, 44, 6), (3, 50, 7))
    )
    return not mended


class CheckpointLock:
    """Keeps other processes' writes out until this one's checkpoint is over too.

    A checkpoint follows a commit, after SQLite has let go of its own write lock, and in some
    versions a write at that moment can corrupt the file.
    """

    def __init__(self, data: Path) -> None:
        self._file = os.open(f"{data.resolve()}-lock", os.O_CREAT | os.O_RDWR, 0o600)
        self._retry = Retry()
        self._held = False

    def take(self) -> None:
        self._retry.until(partial(lock_descriptor, self._file, blocking=False))
        self._held = True

    def release(self) -> None:
        if self._held:
            self._held = False
            unlock_descriptor(self._file)

    def close(self) -> None:
        os.close(self._file)
