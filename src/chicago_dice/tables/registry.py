"""All the tables that one process has in memory. Each is only a cache of its log."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from types import TracebackType
from typing import Self

from chicago_dice.errors import StoreError
from chicago_dice.runners.base import Runners
from chicago_dice.store.log import Log
from chicago_dice.tables import actions
from chicago_dice.tables.codes import new_code, read_code
from chicago_dice.tables.commit_queue import no_such_table
from chicago_dice.tables.feature_set import FeatureSet
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.tables.table_state import TableState

_TICK_SECONDS = 0.1
_POLL_SECONDS = 0.2
_WATCH_SECONDS = 1
_PURGE_SECONDS = 3600
_KEEP_IN_MEMORY_SECONDS = 30
# Two ticks this far apart mean that the computer slept.
_SLEEP_SECONDS = 3


class Registry:
    """Use it with `async with`, which ends by closing the runners.

    With `keep_days`, tables idle for longer are deleted.
    """

    def __init__(
        self, log: Log, runners: Runners, features: FeatureSet, keep_days: float | None = None
    ) -> None:
        self._features = features
        self._log = log
        self._runners = runners
        self._keep_days = keep_days
        self._tables: dict[str, RunningTable] = {}
        self._chores: list[asyncio.Task[None]] = []
        self._ticked_at = time.time()

    async def __aenter__(self) -> Self:
        chores = {
            self._tick: _TICK_SECONDS,
            self._poll: _POLL_SECONDS,
            self._watch_over_data: _WATCH_SECONDS,
            self._purge: _PURGE_SECONDS,
        }
        self._chores = [asyncio.create_task(_repeat(*chore)) for chore in chores.items()]
        return self

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.wait(self._chores)
        self._runners.close()

    async def open(self, opening: actions.Open) -> actions.Opening:
        def create() -> actions.Opening:
            table = TableState("", self._features)
            token = actions.perform(table, None, opening)
            while not self._log.create(code := new_code(), table.unsaved):
                pass
            return actions.Opening(code, token)

        return await self._runners.writes.do(create)

    def table(self, typed_code: str) -> RunningTable:
        """The table to ask. Whether it exists shows on asking. Do not keep it while idle."""
        code = read_code(typed_code)
        if code is None:
            raise no_such_table()
        if code not in self._tables:
            self._tables[code] = RunningTable(code, self._log, self._runners, self._features)
        return self._tables[code]

    async def check(self) -> None:
        """Raises `StoreError` unless the data is in its place and answers."""
        await self._runners.reads.do(self._log.check)

    async def _tick(self) -> None:
        slept = time.time() - self._ticked_at > _SLEEP_SECONDS
        self._ticked_at = time.time()
        idle_since = time.monotonic() - _KEEP_IN_MEMORY_SECONDS
        for table in list(self._tables.values()):
            if table.watched and slept:
                table.grant_full_turns()
            elif table.watched:
                table.tick()
            elif not table.in_use and (table.used_at < idle_since or not table.version):
                del self._tables[table.code]

    async def _poll(self) -> None:
        """Learns what other processes have saved, for all watched tables in one query."""
        watched = {code: t for code, t in self._tables.items() if t.watched and t.version}
        if not watched:
            return
        known = {code: table.version for code, table in watched.items()}
        versions = await self._runners.reads.do(lambda: self._log.versions(known))
        for code, table in watched.items():
            if code not in versions:
                table.dismiss()
            elif versions[code] not in (known[code], table.version) or table.owes_message:
                table.refresh()

    async def _watch_over_data(self) -> None:
        """It runs with the reads. Beside a commit it would make the writers' pool start a second
        thread, and every commit costs more CPU once there are two."""
        await self._runners.reads.do(self._log.watch_over)

    async def _purge(self) -> None:
        if self._keep_days is not None:
            since = time.time() - self._keep_days * 24 * 60 * 60
            await self._runners.writes.do(lambda: self._log.delete_idle(since))


def try_out(opening: actions.Open, features: FeatureSet) -> None:
    """Refuses what opening the table would refuse, and saves nothing."""
    actions.perform(TableState("", features), None, opening)


async def _repeat(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        with suppress(StoreError):
            await chore()
        await asyncio.sleep(seconds)
