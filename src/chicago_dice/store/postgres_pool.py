"""A pool of connections to PostgreSQL, with a deadline on every statement.

They keep nothing between transactions, neither settings nor prepared statements, so a pooler
such as PgBouncer may give each transaction to another session.
"""

import logging
import socket
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool, PoolTimeout

_DEADLINE_SECONDS = 4
_WATCH_SECONDS = 0.1
# The URL can overrule these.
_PATIENCE = {"connect_timeout": "3", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
_ALWAYS = {"client_encoding": "UTF8", "autocommit": True, "prepare_threshold": None}
_SILENCE = "the database does not answer"

# Failures reach whoever asked, so the library need not print them as well.
logging.getLogger("psycopg.pool").setLevel(logging.ERROR)

# When each connection that waits for an answer began to wait.
_asked_at: dict["Connection", float] = {}


class Connection(psycopg.Connection[Any]):
    def query(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        _asked_at[self] = time.monotonic()
        try:
            cursor = self.execute(sql.replace("?", "%s"), parameters or None)
            return cursor.fetchall() if cursor.description else []
        finally:
            if _asked_at.pop(self, None) is None:
                raise psycopg.OperationalError(_SILENCE)

    def hang_up(self) -> None:
        """Ends another thread's wait for an answer."""
        with (
            suppress(OSError, psycopg.Error),
            socket.fromfd(self.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line,
        ):
            line.shutdown(socket.SHUT_RDWR)


class Pool:
    """Once a wait has been in vain, every call is refused at once until the database answers again.

    Otherwise each table would wait in turn, and the last of them for minutes.
    """

    def __init__(self, url: str) -> None:
        self._settings: dict[str, Any] = _PATIENCE | conninfo_to_dict(url) | _ALWAYS
        self._silent = threading.Lock()
        self._pool: ConnectionPool[Connection] = ConnectionPool(
            connection_class=Connection,
            kwargs=self._settings,
            min_size=1,
            max_size=10,
            check=self._check,
            timeout=_WATCH_SECONDS,
            reconnect_timeout=0,
            open=True,
        )
        threading.Thread(target=self._keep_deadlines, name="deadlines", daemon=True).start()

    def close(self) -> None:
        self._pool.close(timeout=0)

    @contextmanager
    def connection(self) -> Iterator[Connection]:
        with ExitStack() as stack:
            self._refuse_if_silent()
            try:
                connection = stack.enter_context(self._pool.connection())
            except PoolTimeout:
                # The pool does not say why it has none to give. An attempt of our own does.
                self._refuse_if_silent()
                connection = stack.enter_context(self._connect())
            yield connection

    def _refuse_if_silent(self) -> None:
        if self._silent.locked():
            raise psycopg.OperationalError(_SILENCE)

    def _connect(self) -> Connection:
        try:
            return Connection.connect(**self._settings)
        except psycopg.errors.ConnectionTimeout:
            self._note_silence()
            raise

    def _check(self, connection: Connection) -> None:
        """A restart of the database breaks all connections, so one failure renews them all."""
        try:
            connection.query("")
        except psycopg.Error:
            self._pool.drain()
            raise

    def _keep_deadlines(self) -> None:
        while not self._pool.closed:
            time.sleep(_WATCH_SECONDS)
            for connection, since in _asked_at.copy().items():
                if time.monotonic() - since > _DEADLINE_SECONDS and _asked_at.pop(connection, 0):
                    self._note_silence()
                    connection.hang_up()

    def _note_silence(self) -> None:
        if self._silent.acquire(blocking=False):
            threading.Thread(target=self._await_an_answer, name="probe", daemon=True).start()

    def _await_an_answer(self) -> None:
        self._pool.drain()
        while not self._pool.closed:
            with suppress(psycopg.Error), self._connect() as connection:
                connection.query("")
                break
            time.sleep(_WATCH_SECONDS)
        self._silent.release()
