"""One queue a table: saved before shown.

Everything that is queued is decided under the log's lock and committed once. While that runs,
on another thread, the ledger is the queue's alone; answers, reads and messages wait for it.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from chicago_dice.errors import ChicagoError, NotFoundError, StoreError
from chicago_dice.store.log import Entry, Log, Tail
from chicago_dice.tables.clerk import Clerk
from chicago_dice.tables.ledger import Ledger

T = TypeVar("T")


def no_such_table() -> NotFoundError:
    return NotFoundError("There is no table with that code.", "no_such_table")


@dataclass(slots=True)
class _Job:
    work: Callable[[Ledger], Any]
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None

    def run(self, ledger: Ledger) -> None:
        try:
            self.result = self.work(ledger)
        except ChicagoError as refusal:
            self.error = refusal

    def answer(self, failure: Exception | None = None) -> None:
        if self.future.cancelled():
            return
        if error := failure or self.error:
            self.future.set_exception(error)
        else:
            self.future.set_result(self.result)


class Queue:
    """`settled` is called after each turn of the queue, when all in the ledger is saved."""

    def __init__(self, code: str, clerk: Clerk, settled: Callable[[Ledger], None]) -> None:
        self._clerk = clerk
        self._settled = settled
        self._ledger = Ledger(code)
        self._writes: list[_Job] = []
        self._reads: list[_Job] = []
        self._worker: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._worker is not None

    @property
    def at_rest(self) -> Ledger | None:
        """The ledger, if it is loaded and no commit is under way."""
        return self._ledger if not self.busy and self._ledger.version else None

    def write(self, decide: Callable[[Ledger], T]) -> asyncio.Future[T]:
        """`decide` must refuse before it writes, or not at all."""
        return self._enqueue(self._writes, decide)

    def read(self, look: Callable[[Ledger], T]) -> asyncio.Future[T]:
        """`look` sees all that any process had saved when it was asked for."""
        return self._enqueue(self._reads, look)

    def _enqueue(self, jobs: list[_Job], work: Callable[[Ledger], T]) -> asyncio.Future[T]:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        jobs.append(_Job(work, future))
        self._worker = self._worker or asyncio.create_task(self._work())
        return future

    async def _work(self) -> None:
        try:
            while self._writes or self._reads:
                writes, reads, self._writes, self._reads = self._writes, self._reads, [], []
                failure = await self._sync(writes)
                for job in writes:
                    job.answer(failure)
                if failure and writes and reads:
                    failure = await self._sync([])
                for job in reads:
                    job.answer(failure or self._look(job))
        finally:
            self._worker = None

    def _look(self, job: _Job) -> Exception | None:
        try:
            job.run(self._ledger)
        except Exception as fault:
            return fault
        return None

    async def _sync(self, writes: list[_Job]) -> Exception | None:
        """Brings the ledger and the log level. If that fails, the ledger is dropped."""
        try:
            # Loading a large table under the lock would hold up every other table's throws.
            under_lock = bool(writes and self._ledger.version)
            found = under_lock or await self._clerk.read(self._catch_up)
            if found and writes:
                found = await self._clerk.write(lambda log: self._commit(log, writes))
            if not found:
                raise no_such_table()
            self._ledger.unsaved = []
            self._settled(self._ledger)
        except Exception as failure:
            untouched = isinstance(failure, StoreError) and failure.code != "rewound"
            if self._ledger.unsaved or not untouched:
                self._ledger = Ledger(self._ledger.code)
            return failure
        return None

    def _catch_up(self, log: Log) -> bool:
        tail = log.read(self._ledger.code, self._ledger.version)
        if tail:
            self._ledger.catch_up(tail)
        return tail is not None

    def _commit(self, log: Log, writes: list[_Job]) -> bool:
        def decide(tail: Tail) -> list[Entry]:
            self._ledger.catch_up(tail)
            for job in writes:
                job.run(self._ledger)
            return self._ledger.unsaved

        return log.write(self._ledger.code, self._ledger.version, decide)
