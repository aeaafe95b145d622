"""The log in PostgreSQL, which any number of servers can share."""

from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

import psycopg

from chicago_dice.errors import StoreError
from chicago_dice.phrases import phrase
from chicago_dice.store.log import Log, not_readable, remember
from chicago_dice.store.postgres_pool import Pool
from chicago_dice.store.schema import FORMAT, Sql, check_format, migrate

_SET_UP_LOCK = int.from_bytes(b"Chgo")
# A server that hangs while it holds a table's lock must not stop the others for long.
_BEGIN = (
    "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL lock_timeout = '3s';"
    " SET LOCAL idle_in_transaction_session_timeout = '10s'"
)


class PostgresLog(Log):
    writers = 8
    _LOCK_ROW = "FOR UPDATE"
    _CODE_IN_LIST = "code = ANY(?)"

    def __init__(self, url: str) -> None:
        try:
            self._pool = Pool(url)
        except psycopg.Error:
            # The library's own message would repeat the URL, password and all.
            raise StoreError("The --data URL is not a valid PostgreSQL URL.") from None
        try:
            with self._connected(_not_usable) as sql, _transaction(sql):
                _check_encoding(sql)
                _bring_up_to_date(sql)
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self._pool.close()

    def _reading(self) -> AbstractContextManager[Sql]:
        return self._connected(not_readable)

    @contextmanager
    def _writing(self) -> Iterator[Sql]:
        with self._connected(_perhaps_not_saved) as sql, _transaction(sql):
            yield sql

    def _code_list(self, codes: Collection[str]) -> object:
        return list(codes)

    @contextmanager
    def _connected(self, failure: Callable[[str], StoreError]) -> Iterator[Sql]:
        try:
            with self._pool.connection() as connection:
                yield connection
        except psycopg.Error as error:
            raise failure(str(error).partition("\n")[0]) from error


@contextmanager
def _transaction(sql: Sql) -> Iterator[None]:
    """The library's own would begin and end it with no deadline."""
    try:
        sql.query(_BEGIN)
        yield
    except BaseException:
        with suppress(psycopg.Error):
            sql.query("ROLLBACK")
        raise
    sql.query("COMMIT")


def _not_usable(cause: str) -> StoreError:
    return StoreError(f"Cannot use the database: {cause}.")


def _perhaps_not_saved(cause: str) -> StoreError:
    return StoreError(phrase("That may not have been saved: {cause}.", cause=cause))


def _bring_up_to_date(sql: Sql) -> None:
    sql.query("SELECT pg_advisory_xact_lock(?)", (_SET_UP_LOCK,))
    found = 0
    if sql.query(
        "SELECT 1 FROM pg_tables"
        " WHERE tablename = 'chicago_facts' AND schemaname = current_schema()"
    ):
        found = int(sql.query("SELECT value FROM chicago_facts WHERE name = 'format'")[0][0])
    check_format(found, "The database")
    if found < FORMAT:
        migrate(sql, found)
        remember(sql, "format", str(FORMAT))


def _check_encoding(sql: Sql) -> None:
    """SQL_ASCII, which `initdb` picks where no locale is set, keeps the bytes that it is given."""
    ((encoding,),) = sql.query("SHOW server_encoding")
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise StoreError(
            f"The database is in {encoding}, which cannot hold every name."
            " Make one in UTF8: createdb --encoding=UTF8 --locale=C --template=template0 NAME"
        )
