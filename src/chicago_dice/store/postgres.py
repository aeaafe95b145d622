"""The log in PostgreSQL, which any number of servers can share."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from queue import Empty, LifoQueue
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from chicago_dice.errors import StoreError
from chicago_dice.store.log import FORMAT, Log, Sql, check_format, set_up

_SET_UP_LOCK = int.from_bytes(b"Chgo")
# A database that has vanished must show as an error within seconds. The URL can overrule these.
_PATIENCE = {"connect_timeout": "3", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
# A server that hangs while it holds a table's lock must not stop the others for long.
_SESSION = (
    "SET lock_timeout = '3s'; SET idle_in_transaction_session_timeout = '10s';"
    " SET default_transaction_isolation = 'read committed'"
)


class _Connection:
    def __init__(self, url: str) -> None:
        settings: dict[str, Any] = _PATIENCE | conninfo_to_dict(url) | {"client_encoding": "UTF8"}
        self.raw = psycopg.connect(**settings, autocommit=True)
        self.raw.execute(_SESSION)

    def query(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        cursor = self.raw.execute(sql.replace("?", "%s"), parameters)
        return cursor.fetchall() if cursor.description else []

    def insert(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        self.raw.cursor().executemany(sql.replace("?", "%s"), rows)


class PostgresLog(Log):
    writers = 8
    _LOCK_ROW = "FOR UPDATE"
    _CODE_IN_LIST = "code = ANY(?)"

    def __init__(self, url: str) -> None:
        self._url = url
        self._idle: LifoQueue[_Connection] = LifoQueue()
        try:
            conninfo_to_dict(url)
        except psycopg.Error:
            # The library's own message would repeat the URL, password and all.
            raise StoreError("The --data URL is not a valid PostgreSQL URL.") from None
        with self._connected("Cannot use the database") as sql, sql.raw.transaction():
            _check_encoding(sql)
            sql.query("SELECT pg_advisory_xact_lock(?)", (_SET_UP_LOCK,))
            if not sql.query(
                "SELECT 1 FROM pg_tables"
                " WHERE tablename = 'chicago_facts' AND schemaname = current_schema()"
            ):
                set_up(sql)
                sql.query("INSERT INTO chicago_facts VALUES ('format', ?)", (str(FORMAT),))
        check_format(int(self.recall("format") or 0), "The database")

    def close(self) -> None:
        while not self._idle.empty():
            self._idle.get().raw.close()

    @contextmanager
    def _reading(self) -> Iterator[Sql]:
        with self._connected("The games cannot be read just now") as sql:
            yield sql

    @contextmanager
    def _writing(self) -> Iterator[Sql]:
        with self._connected("That may not have been saved") as sql, sql.raw.transaction():
            yield sql

    def _wipe_traces(self) -> None:
        """That is left to the database's own vacuuming."""

    def _code_list(self, codes: Collection[str]) -> object:
        return list(codes)

    @contextmanager
    def _connected(self, failure: str) -> Iterator[_Connection]:
        try:
            connection = self._take()
            try:
                yield connection
            finally:
                self._idle.put(connection)
        except psycopg.Error as error:
            cause = str(error).partition("\n")[0]
            raise StoreError(f"{failure}: {cause}.") from error

    def _take(self) -> _Connection:
        """A connection that answers. Those cut by a restart of the database are dropped here."""
        while True:
            try:
                connection = self._idle.get_nowait()
            except Empty:
                return _Connection(self._url)
            try:
                connection.raw.execute("")
            except psycopg.Error:
                connection.raw.close()
            else:
                return connection


def _check_encoding(sql: Sql) -> None:
    """SQL_ASCII, which `initdb` picks where no locale is set, keeps the bytes that it is given."""
    ((encoding,),) = sql.query("SHOW server_encoding")
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise StoreError(
            f"The database is in {encoding}, which cannot hold every name."
            " Make one in UTF8: createdb --encoding=UTF8 --locale=C --template=template0 NAME"
        )
