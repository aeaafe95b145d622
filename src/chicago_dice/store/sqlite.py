"""The log in one SQLite file, which a server and terminals can use at once."""

import os
import shutil
import sqlite3
import stat
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal

from chicago_dice.errors import StoreError
from chicago_dice.phrases import phrase
from chicago_dice.store.file_header import APPLICATION_ID, HEADER_BYTES, MAGIC, format_in
from chicago_dice.store.file_watch import FileWatch
from chicago_dice.store.locks import LOCK_WAIT_SECONDS, CheckpointLock, Retry, has_wal_reset_fault
from chicago_dice.store.log import Decide, Log, OvertakenError, Row, Tail, not_readable
from chicago_dice.store.schema import FORMAT, Sql, check_format, migrate


class _Connection:
    def __init__(self, path: Path, timeout: float) -> None:
        # SQLite would not take a bare `:memory:` for the name of a file.
        self.raw = sqlite3.connect(
            path.absolute(), timeout=timeout, isolation_level=None, check_same_thread=False
        )
        # A damaged byte then spoils its own entry, and not the whole query.
        self.raw.text_factory = lambda text: text.decode(errors="surrogateescape")
        self._retry = Retry()

    def insist(self, sql: str) -> None:
        """Runs a statement that needs a lock."""

        def attempt() -> bool:
            try:
                self.raw.execute(sql).fetchall()
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                    return False
                raise
            return True

        self._retry.until(attempt)

    def end(self, how: Literal["COMMIT", "ROLLBACK"]) -> None:
        """Ends the open transaction, if any. `commit()` would compile its statement every time."""
        if self.raw.in_transaction:
            self.raw.execute(how)

    def query(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        return self.raw.execute(sql, parameters).fetchall()

    def close(self) -> None:
        self.raw.close()


class SqliteLog(Log):
    """A read-only file is refused, unless `reading_will_do`."""

    # They commit one at a time, but while some decide at length, another can.
    writers = 3

    def __init__(self, path: Path, *, reading_will_do: bool = False) -> None:
        self._read_lock, self._write_lock = threading.Lock(), threading.Lock()
        self._closing = ExitStack()
        # The next two are used only under the write lock.
        self._times_ended = 0
        self._contested: set[str] = set()
        try:
            _claim(path)
            self._read_only = _is_read_only(path)
            if self._read_only and not reading_will_do:
                raise StoreError(
                    f"The data file {path} or its folder is read-only, so no game could be saved."
                    " Make it writable, or choose another with --data."
                )
            if self._read_only:
                path = _copy(path, self._closing.enter_context(TemporaryDirectory()))
            self._writer = self._closing.enter_context(closing(_open_writer(path)))
            self._reader = self._closing.enter_context(
                closing(_Connection(path, LOCK_WAIT_SECONDS))
            )
            # The first read opens the WAL's files, while they are still in their place.
            for connection in (self._writer, self._reader):
                connection.insist("PRAGMA user_version")
            self._watch = FileWatch(path, self._writer.raw)
            self._alone: CheckpointLock | None = None
            if has_wal_reset_fault(sqlite3.sqlite_version_info):
                self._alone = self._closing.enter_context(closing(CheckpointLock(path)))
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise StoreError(f"Cannot use the data file {path}: {cause}.") from error

    def close(self) -> None:
        with suppress(StoreError, sqlite3.ProgrammingError):
            self.watch_over()
        self._closing.close()

    def watch_over(self) -> None:
        """A write that is under way has just looked, and is not waited for."""
        if self._write_lock.acquire(blocking=False):
            try:
                if not self._writer.raw.in_transaction:
                    self._watch.check()
            finally:
                self._write_lock.release()

    @contextmanager
    def _reading(self) -> Iterator[Sql]:
        try:
            with self._read_lock:
                yield self._reader
        except sqlite3.Error as error:
            raise not_readable(str(error)) from error

    @contextmanager
    def _writing(self) -> Iterator[Sql]:
        if self._read_only:
            raise _not_saved("the data file is read-only")
        try:
            with self._write_lock:
                try:
                    self._begin()
                    yield self._writer
                    self._writer.end("COMMIT")
                    self._watch.note_commit()
                finally:
                    self._end()
        except sqlite3.Error as error:
            raise _not_saved(str(error)) from error

    def _decide(self, code: str, tail: Tail, decide: Decide) -> Sequence[Row]:
        """SQLite locks the whole file, so a table lends the writer to the others meanwhile.

        One that takes it ends this transaction, which is still empty, and other processes can then
        get in too. A table that has been overtaken so lends no more, or it might lose every time.
        """
        if code in self._contested:
            return decide(tail)
        times_ended = self._times_ended
        self._write_lock.release()
        try:
            entries = decide(tail)
        finally:
            self._write_lock.acquire()
        if entries and times_ended != self._times_ended:
            self._begin()
            found = self._writer.query("SELECT version FROM chicago_tables WHERE code = ?", (code,))
            if found != [(tail.version,)]:
                self._contested.add(code)
                raise OvertakenError(f"Table {code} has moved on.")
        return entries

    def _begin(self) -> None:
        self._end()
        self._watch.check()
        if self._alone:
            self._alone.take()
        self._writer.insist("BEGIN IMMEDIATE")

    def _end(self) -> None:
        """Ends the transaction that is open, if any."""
        self._times_ended += 1
        try:
            self._writer.end("ROLLBACK")
        finally:
            if self._alone:
                self._alone.release()

    def _wipe_traces(self) -> None:
        """Old pages linger in the WAL file. If another process is reading, until the last close."""
        with suppress(sqlite3.Error), self._write_lock:
            self._end()
            if self._alone:
                self._alone.take()
            try:
                with self._read_lock:
                    self._writer.query("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                self._end()


def is_database(path: Path) -> bool:
    """Whether this is a SQLite file, ours or another program's."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(MAGIC)) == MAGIC


def _not_saved(cause: str) -> StoreError:
    return StoreError(phrase("That was not saved: {cause}.", cause=cause))


def _is_read_only(path: Path) -> bool:
    """The mark is honoured even for a user whom the system would let write."""
    real = path.resolve()
    allowed = os.access(real, os.W_OK) and os.access(real.parent, os.W_OK)
    return not (allowed and real.stat().st_mode & stat.S_IWUSR)


def _copy(path: Path, folder: str) -> Path:
    """A copy can be migrated, and SQLite leaves nothing beside the original."""
    copy = Path(folder, path.name)
    shutil.copyfile(path, copy)
    with suppress(FileNotFoundError):
        shutil.copyfile(f"{path.resolve()}-wal", f"{copy}-wal")
    return copy


def _claim(path: Path) -> None:
    """Creates the file for its owner alone. Refuses another program's before SQLite touches it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    if not path.is_file():
        raise StoreError(f"Cannot use the data file {path}: it is not an ordinary file.")
    with path.open("rb") as file:
        header = file.read(HEADER_BYTES)
    if not header:
        path.chmod(0o600)
    elif (found := format_in(header)) is None:
        raise StoreError(f"{path} is not a Chicago data file. Choose another with --data.")
    else:
        check_format(found, str(path))


def _open_writer(path: Path) -> _Connection:
    with closing(_Connection(path, LOCK_WAIT_SECONDS)) as sql:
        if _format_of(sql) < FORMAT:
            sql.insist("BEGIN IMMEDIATE")
            with sql.raw:
                if (found := _format_of(sql)) < FORMAT:
                    sql.query(f"PRAGMA application_id = {APPLICATION_ID}")
                    sql.query(f"PRAGMA user_version = {FORMAT}")
                    migrate(sql, found, "WITHOUT ROWID")
        check_format(_format_of(sql), str(path))
    writer = _Connection(path, timeout=0)
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "secure_delete=ON"):
        writer.insist(f"PRAGMA {pragma}")
    return writer


def _format_of(sql: Sql) -> int:
    return int(sql.query("PRAGMA user_version")[0][0])
