"""The log of every table, in SQL that both databases understand.

A table's entries are numbered by version. Those of game 0 belong to the table itself and
are private; the rest are the public events of its games. Every method blocks, and may be
called from any thread.
"""

import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol

from chicago_dice.errors import StoreError

# A change to the schema, or to the meaning of an entry, needs a new format and a migration.
FORMAT = 1


class Entry(NamedTuple):
    game: int
    body: str


class Tail(NamedTuple):
    """Where a table stands, with the private entries and the latest game's that were asked for."""

    version: int
    active: float
    bodies: list[str]


class Listing(NamedTuple):
    code: str
    active: float


class Sql(Protocol):
    """A connection that takes `?` for its parameters."""

    def query(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]: ...

    def insert(self, sql: str, rows: Sequence[Sequence[object]]) -> None: ...


class Log(ABC):
    # How many threads can usefully write at once.
    writers: int
    # What a SELECT ends with to lock its row, and a condition on `code` for `_code_list`.
    _LOCK_ROW: str
    _CODE_IN_LIST: str

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _reading(self) -> AbstractContextManager[Sql]:
        """A connection. The database's errors come out as `StoreError`."""

    @abstractmethod
    def _writing(self) -> AbstractContextManager[Sql]:
        """A transaction that is on disk once the block is left."""

    @abstractmethod
    def _code_list(self, codes: Collection[str]) -> object: ...

    @abstractmethod
    def _wipe_traces(self) -> None:
        """Gets rid of what erased tables have left on disk, as far as it can. Never fails."""

    def create(self, code: str, entries: Sequence[Entry]) -> bool:
        """Starts a table's log, unless the code has ever been used."""
        with self._writing() as sql:
            fresh = sql.query(
                "INSERT INTO chicago_tables (code, version, game, active) VALUES (?, 0, 0, 0)"
                " ON CONFLICT DO NOTHING RETURNING code",
                (code,),
            )
            if fresh:
                _append(sql, code, 0, 0, entries)
            return bool(fresh)

    def read(self, code: str, after: int) -> Tail | None:
        """What follows version `after`, or None if there is no such table."""
        with self._reading() as sql:
            return _tail(sql, code, after, "")[0]

    def write(self, code: str, after: int, decide: Callable[[Tail], Sequence[Entry]]) -> bool:
        """Under the table's lock, shows `decide` the tail and commits the entries that it gives."""
        with self._writing() as sql:
            tail, game = _tail(sql, code, after, self._LOCK_ROW)
            if tail and (entries := decide(tail)):
                _append(sql, code, tail.version, game, entries)
            return tail is not None

    def game(self, code: str, number: int) -> list[str]:
        with self._reading() as sql:
            rows = sql.query(
                "SELECT body FROM chicago_entries WHERE code = ? AND game = ? ORDER BY version",
                (code, number),
            )
        return [body for (body,) in rows]

    def versions(self, codes: Collection[str]) -> dict[str, int]:
        """The versions of those tables that still exist, in one query."""
        with self._reading() as sql:
            return dict(
                sql.query(
                    "SELECT code, version FROM chicago_tables"
                    f" WHERE version > 0 AND {self._CODE_IN_LIST}",
                    (self._code_list(codes),),
                )
            )

    def listing(self) -> list[Listing]:
        """Every table, the most recently active first."""
        with self._reading() as sql:
            rows = sql.query(
                "SELECT code, active FROM chicago_tables WHERE version > 0 ORDER BY active DESC"
            )
        return [Listing(*row) for row in rows]

    def delete(self, code: str) -> None:
        """Erases a table. Only its code stays, at version 0, so that it is never used again."""
        self._erase("code = ?", code)

    def delete_idle(self, since: float) -> int:
        """Erases the tables that have not changed since then, and says how many there were."""
        return self._erase("active < ?", since)

    def recall(self, name: str) -> str | None:
        """A fact about the data as a whole: its `id`, or the `url` that serves it."""
        with self._reading() as sql:
            rows = sql.query("SELECT value FROM chicago_facts WHERE name = ?", (name,))
        return str(rows[0][0]) if rows else None

    def remember(self, name: str, value: str) -> None:
        with self._writing() as sql:
            _remember(sql, name, value)

    def _erase(self, condition: str, value: object) -> int:
        with self._writing() as sql:
            codes = sql.query(
                "UPDATE chicago_tables SET version = 0, game = 0, active = 0"
                f" WHERE version > 0 AND {condition} RETURNING code",
                (value,),
            )
            for code in codes:
                sql.query("DELETE FROM chicago_entries WHERE code = ?", code)
        if codes:
            self._wipe_traces()
        return len(codes)


def set_up(sql: Sql, table_options: str = "") -> None:
    """Creates the schema in an empty database."""
    for table in (
        "chicago_facts (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "chicago_tables (code TEXT PRIMARY KEY, version BIGINT NOT NULL,"
        " game BIGINT NOT NULL, active DOUBLE PRECISION NOT NULL)",
        "chicago_entries (code TEXT, game BIGINT, version BIGINT, body TEXT NOT NULL,"
        " PRIMARY KEY (code, game, version))",
    ):
        sql.query(f"CREATE TABLE {table} {table_options}")
    _remember(sql, "id", secrets.token_hex(8))


def check_format(found: int, where: str) -> None:
    if found > FORMAT:
        raise StoreError(
            f"{where} was written by a newer release of Chicago (format {found}; this one reads"
            f" format {FORMAT}). Upgrade, or choose other data with --data."
        )


def _remember(sql: Sql, name: str, value: str) -> None:
    sql.query(
        "INSERT INTO chicago_facts VALUES (?, ?)"
        " ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        (name, value),
    )


def _tail(sql: Sql, code: str, after: int, lock: str) -> tuple[Tail | None, int]:
    found = sql.query(
        f"SELECT version, game, active FROM chicago_tables WHERE code = ? AND version > 0 {lock}",
        (code,),
    )
    if not found:
        return None, 0
    version, game, active = found[0]
    if version == after:
        return Tail(version, active, []), game
    if version < after:
        raise StoreError("The data went back in time, as after a restore.", "rewound")
    rows = sql.query(
        "SELECT body FROM chicago_entries WHERE code = ? AND game IN (0, ?)"
        " AND version > ? AND version <= ? ORDER BY version",
        (code, game, after, version),
    )
    # No rows: the table was deleted between the two queries.
    return (Tail(version, active, [body for (body,) in rows]) if rows else None), game


def _append(sql: Sql, code: str, version: int, game: int, entries: Sequence[Entry]) -> None:
    sql.insert(
        "INSERT INTO chicago_entries VALUES (?, ?, ?, ?)",
        [(code, entry.game, at, entry.body) for at, entry in enumerate(entries, version + 1)],
    )
    sql.query(
        "UPDATE chicago_tables SET version = ?, game = ?, active = ? WHERE code = ?",
        (version + len(entries), max(game, *(entry.game for entry in entries)), time.time(), code),
    )
