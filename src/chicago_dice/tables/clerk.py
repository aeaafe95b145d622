"""Runs the blocking log off the event loop. Readers never queue behind a writer."""

import asyncio
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from chicago_dice.errors import StoreError
from chicago_dice.store.log import Log

T = TypeVar("T")


class Clerk:
    def __init__(self, log: Log) -> None:
        self._readers = _Desk(log, "log-reader", 2)
        self._writers = _Desk(log, "log-writer", log.writers)

    async def read(self, work: Callable[[Log], T]) -> T:
        return await self._readers.submit(work)

    async def write(self, work: Callable[[Log], T]) -> T:
        return await self._writers.submit(work)

    def close(self) -> None:
        """Finishes the work that it has been given."""
        self._readers.close()
        self._writers.close()


class _Desk:
    """Threads that share a queue. Handing work over costs half of what an executor takes."""

    def __init__(self, log: Log, name: str, threads: int) -> None:
        self._log = log
        self._jobs = SimpleQueue[tuple[Callable[[Log], Any], asyncio.Future[Any]] | None]()
        self._threads = [Thread(target=self._serve, name=name, daemon=True) for _ in range(threads)]
        for thread in self._threads:
            thread.start()

    def submit(self, work: Callable[[Log], T]) -> asyncio.Future[T]:
        if not self._threads:
            raise StoreError("The server is shutting down.")
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put((work, future))
        return future

    def close(self) -> None:
        threads, self._threads = self._threads, []
        for _ in threads:
            self._jobs.put(None)
        for thread in threads:
            thread.join()

    def _serve(self) -> None:
        while job := self._jobs.get():
            self._do(*job)
            # Or the thread would keep the job's table in memory until the next job came.
            del job

    def _do(self, work: Callable[[Log], T], future: asyncio.Future[T]) -> None:
        tell = future.get_loop().call_soon_threadsafe
        try:
            result = work(self._log)
        except Exception as error:
            tell(_settle, future, future.set_exception, error)
        else:
            tell(_settle, future, future.set_result, result)


def _settle(future: asyncio.Future[Any], setter: Callable[[T], None], outcome: T) -> None:
    if not future.cancelled():
        setter(outcome)
