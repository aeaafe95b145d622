"""Runs the blocking log off the event loop. Readers never queue behind a writer."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from chicago_dice.store.log import Log

T = TypeVar("T")


class Clerk:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._readers = ThreadPoolExecutor(2, "log-reader")
        self._writers = ThreadPoolExecutor(log.writers, "log-writer")

    async def read(self, work: Callable[[Log], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, work, self._log)

    async def write(self, work: Callable[[Log], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writers, work, self._log)

    def close(self) -> None:
        self._readers.shutdown()
        self._writers.shutdown()
