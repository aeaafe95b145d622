"""The log as a SQLite database in memory. Its bytes are a data file, of any server's format."""

import sqlite3
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from chicago_dice.store.file_header import APPLICATION_ID
from chicago_dice.store.log import Log
from chicago_dice.store.schema import FORMAT, Sql, check_format, migrate

# Where a file's header says whether it uses a write-ahead log, as a server's does.
_JOURNAL_AT = slice(18, 20)


class MemoryLog(Log):
    writers = 1

    def __init__(self, content: bytes) -> None:
        """`content` is a data file of this format or an older one, or else empty."""
        self._raw = sqlite3.connect(":memory:", isolation_level=None)
        if content:
            plain = bytearray(content)
            plain[_JOURNAL_AT] = b"\1\1"
            self._raw.deserialize(plain)
        self.query("PRAGMA secure_delete = ON")
        found = self.query("PRAGMA user_version")[0][0]
        check_format(found, "What this browser keeps")
        if found < FORMAT:
            migrate(self, found, "WITHOUT ROWID")
            self.query(f"PRAGMA user_version = {FORMAT}")
        # Release 2.0 left this out in a browser.
        self.query(f"PRAGMA application_id = {APPLICATION_ID}")

    def query(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        return self._raw.execute(sql, parameters).fetchall()

    def as_file(self) -> bytes:
        return self._raw.serialize()

    def copy_tables(self, other: "MemoryLog", codes: Collection[str]) -> None:
        """Takes these tables from another log, in place of any that have the same codes."""
        listed = (self._code_list(codes),)
        with self._writing():
            for name in ("chicago_tables", "chicago_entries"):
                self.query(f"DELETE FROM {name} WHERE {self._CODE_IN_LIST}", listed)
                for row in other.query(f"SELECT * FROM {name} WHERE {self._CODE_IN_LIST}", listed):
                    self.query(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)

    def close(self) -> None:
        self._raw.close()

    @contextmanager
    def _reading(self) -> Iterator[Sql]:
        yield self

    @contextmanager
    def _writing(self) -> Iterator[Sql]:
        self.query("BEGIN")
        with self._raw:
            yield self

    def _wipe_traces(self) -> None:
        """`secure_delete` has blanked them."""
