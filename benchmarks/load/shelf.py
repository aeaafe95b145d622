"""Saved tables that no server has seen yet: each is played once over HTTP, and then copied."""

import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from benchmarks.load.host import Host
from benchmarks.load.server import chicago_on

# Opens a table, and plays it up to the moment that is wanted.
Recipe = Callable[[Host], Awaitable[None]]


class SavedTable(NamedTuple):
    code: str
    token: str

    def host(self, port: int) -> Host:
        host = Host(port)
        host.take_table(self.code, self.token)
        return host


class Shelf:
    def __init__(self, data: Path, port: int) -> None:
        self._data = data
        self._port = port
        self._played: dict[Recipe, Host] = {}
        self._codes = map("".join, product("BCDFGHJKMN", repeat=5))

    async def copies(self, recipe: Recipe, count: int) -> list[SavedTable]:
        if recipe not in self._played:
            self._played[recipe] = host = Host(self._port)
            with closing(host.browser):
                await recipe(host)
        original = self._played[recipe]
        with closing(sqlite3.connect(self._data)) as database, database:
            taken = {code for (code,) in database.execute("SELECT code FROM chicago_tables")}
            codes = list(islice((code for code in self._codes if code not in taken), count))
            for rows in ("chicago_tables", "chicago_entries"):
                _copy(database, rows, original.code, codes)
        return [SavedTable(code, original.token) for code in codes]


@asynccontextmanager
async def shelf_in(data: Path) -> AsyncIterator[Shelf]:
    """Its server stops at the end of the block, so that the next one starts with nothing cached."""
    async with chicago_on(data) as server:
        yield Shelf(data, server.port)


def _copy(database: sqlite3.Connection, rows: str, original: str, codes: list[str]) -> None:
    database.execute(f"CREATE TEMP TABLE copy AS SELECT * FROM {rows} WHERE code = ?", (original,))
    for code in codes:
        database.execute("UPDATE copy SET code = ?", (code,))
        database.execute(f"INSERT INTO {rows} SELECT * FROM copy")
    database.execute("DROP TABLE copy")
