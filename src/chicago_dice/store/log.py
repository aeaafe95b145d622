"""The log of every table, in SQL that both databases understand, back to SQLite 3.25.

A table's entries are numbered by version, and each is filed under a game, so that a table is
loaded without its earlier games. Every method blocks, and may be called from any thread.
"""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from functools import cache
from typing import NamedTuple

import msgspec

from chicago_dice.errors import StoreError
from chicago_dice.phrases import phrase
from chicago_dice.store.schema import Sql

# A SQLite before 3.32 takes 999 variables in a statement, and a row is four.
_VALUES_A_STATEMENT = 996
_RETIRE = "UPDATE chicago_tables SET version = -version, latest_game = 0, active = 0 WHERE code = ?"
# An entry of the table itself is filed under one of these. Loading reads the first kind from the
# latest recap on, and the second kind from the start.
NO_GAME = 0
FOR_ALL_GAMES = -1


class OvertakenError(StoreError):
    """Another process wrote to the table during the decision. Nothing was saved: decide again."""


class Row(msgspec.Struct, frozen=True):
    """A `recap` stands for all the entries before it, so that loading the table may begin there."""

    game: int
    body: str
    recap: bool = False


class Tail(msgspec.Struct, frozen=True):
    """Where a table stands, with the private entries and the latest game's that were asked for."""

    version: int
    active: float
    bodies: list[str]


class Listing(NamedTuple):
    code: str
    active: float


Decide = Callable[[Tail], Sequence[Row]]


class Log(ABC):
    # How many threads can usefully write at once.
    writers: int
    # What a SELECT ends with to lock its row, and a condition on `code` for `_code_list`.
    # These are SQLite's.
    _LOCK_ROW = ""
    _CODE_IN_LIST = "code IN (SELECT value FROM json_each(?))"

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _reading(self) -> AbstractContextManager[Sql]:
        """A connection. The database's errors come out as `StoreError`."""

    @abstractmethod
    def _writing(self) -> AbstractContextManager[Sql]:
        """A transaction that is on disk once the block is left."""

    def _code_list(self, codes: Collection[str]) -> object:
        return json.dumps(list(codes))

    def _wipe_traces(self) -> None:  # noqa: B027
        """Gets rid of what erased tables have left on disk, as far as it can. Never fails."""

    def _decide(self, code: str, tail: Tail, decide: Decide) -> Sequence[Row]:
        """Called within `_writing`, and returns within it."""
        return decide(tail)

    def watch_over(self) -> None:  # noqa: B027
        """Raises `StoreError` if what is saved would not be found again. It is cheap."""

    def check(self) -> None:
        """Raises `StoreError` unless the data is in its place and answers."""
        self.watch_over()
        self.recall("id")

    def create(self, code: str, entries: Sequence[Row]) -> bool:
        """Starts a table's log, unless the code has ever been used."""
        with self._writing() as sql:
            sql.query(
                "INSERT INTO chicago_tables (code, version, latest_game, active)"
                " VALUES (?, 0, 0, 0) ON CONFLICT DO NOTHING",
                (code,),
            )
            fresh = sql.query(
                "SELECT 1 FROM chicago_tables WHERE code = ? AND version = 0", (code,)
            )
            if fresh:
                _append(sql, code, 0, 0, entries)
            return bool(fresh)

    def read(self, code: str, after: int) -> Tail | None:
        """What follows version `after`, or None if there is no such table."""
        with self._reading() as sql:
            return _tail(sql, code, after, "")[0]

    def write(self, code: str, after: int, decide: Decide) -> bool:
        """Shows `decide` the tail, and commits the entries that it gives straight after that tail.

        Other tables can be written while it decides. It may raise `OvertakenError`.
        """
        with self._writing() as sql:
            tail, game = _tail(sql, code, after, self._LOCK_ROW)
            if tail and (entries := self._decide(code, tail, decide)):
                _append(sql, code, tail.version, game, entries)
            return tail is not None

    def earlier_game(self, code: str, game: int, *, from_the_start: bool = False) -> list[str]:
        """What loading would have read just before the next game's first entry.

        It begins one entry ahead of the game's first, where formats 1 and 2 have its deal.
        """
        query = "SELECT MIN(version) FROM chicago_entries WHERE code = ? AND game = ?"
        with self._reading() as sql:
            first, end = (sql.query(query, (code, each))[0][0] or 0 for each in (game, game + 1))
            return _bodies(sql, code, game, 0 if from_the_start else first - 2, end - 1, whole=True)

    def notes(self, code: str) -> list[str]:
        """All that is filed under `NO_GAME`."""
        query = "SELECT body FROM chicago_entries WHERE code = ? AND game = ? ORDER BY version"
        with self._reading() as sql:
            return [body for (body,) in sql.query(query, (code, NO_GAME))]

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
        """Erases a table. Its code stays, with the version negated, and is never used again."""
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
            remember(sql, name, value)

    def _erase(self, condition: str, value: object) -> int:
        with self._writing() as sql:
            codes = sql.query(
                "SELECT code FROM chicago_tables"
                f" WHERE version > 0 AND {condition} {self._LOCK_ROW}",
                (value,),
            )
            for code in codes:
                sql.query(_RETIRE, code)
                sql.query("DELETE FROM chicago_entries WHERE code = ?", code)
        if codes:
            self._wipe_traces()
        return len(codes)


def not_readable(cause: str) -> StoreError:
    return StoreError(phrase("The games cannot be read just now: {cause}.", cause=cause))


def remember(sql: Sql, name: str, value: str) -> None:
    sql.query(
        "INSERT INTO chicago_facts VALUES (?, ?)"
        " ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        (name, value),
    )


def _tail(sql: Sql, code: str, after: int, lock: str) -> tuple[Tail | None, int]:
    found = sql.query(
        "SELECT version, latest_game, latest_recap, active FROM chicago_tables"
        f" WHERE code = ? AND version > 0 {lock}",
        (code,),
    )
    if not found:
        return None, 0
    version, game, recap, active = found[0]
    if version == after:
        return Tail(version, active, []), game
    if version < after:
        raise StoreError(phrase("The data went back in time, as after a restore."), "rewound")
    bodies = _bodies(sql, code, game, after or recap - 1, version, whole=not after)
    # Without any, the table was deleted between the two queries.
    return (Tail(version, active, bodies) if bodies else None), game


def _bodies(sql: Sql, code: str, game: int, after: int, last: int, *, whole: bool) -> list[str]:
    """For a `whole` table, what is filed `FOR_ALL_GAMES` is read however old it is."""
    between = "SELECT version, body FROM chicago_entries WHERE code = ? AND version BETWEEN ? AND ?"
    rows = sql.query(
        f"{between} AND game IN ({NO_GAME}, ?)"
        f" UNION ALL {between} AND game = {FOR_ALL_GAMES} ORDER BY version",
        (code, after + 1, last, game, code, 0 if whole else after + 1, last),
    )
    return [body for _, body in rows]


def _append(sql: Sql, code: str, version: int, game: int, entries: Sequence[Row]) -> None:
    values: list[object] = []
    for entry in entries:
        version, game = version + 1, max(game, entry.game)
        values += code, entry.game, version, entry.body
        if entry.recap:
            sql.query("UPDATE chicago_tables SET latest_recap = ? WHERE code = ?", (version, code))
    # Few statements: after each, this thread has to win the interpreter back, with the lock held.
    for first in range(0, len(values), _VALUES_A_STATEMENT):
        some = values[first : first + _VALUES_A_STATEMENT]
        sql.query(_insert_of(len(some) // 4), some)
    sql.query(
        "UPDATE chicago_tables SET version = ?, latest_game = ?, active = ? WHERE code = ?",
        (version, game, time.time(), code),
    )


@cache
def _insert_of(rows: int) -> str:
    return f"INSERT INTO chicago_entries VALUES {', '.join(['(?, ?, ?, ?)'] * rows)}"
