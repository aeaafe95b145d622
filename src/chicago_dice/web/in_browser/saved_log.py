"""The log in memory, whose bytes the browser keeps.

A browser's storage cannot be waited for inside a transaction. `Saving` waits for it straight after,
and lets nobody read or hear of the change before.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

from chicago_dice.errors import StoreError
from chicago_dice.phrases import phrase
from chicago_dice.runners.base import Runner, outcome_of
from chicago_dice.web.in_browser.memory_log import MemoryLog

T = TypeVar("T")

_PIECE_BYTES = 16 * 1024


class Storage(Protocol):
    def __call__(self, pieces: list[tuple[int, bytes]], count: int) -> Awaitable[None]:
        """Replaces these numbered pieces and keeps the first `count`: all of that, or nothing."""


class SavedLog(MemoryLog):
    def __init__(self, stored: bytes, storage: Storage) -> None:
        super().__init__(stored)
        self._storage = storage
        # A migration is stored with the first change. Until then it can be made again.
        self._stored, self._sound = stored, self.as_file()
        self._changes = self._raw.total_changes

    async def save(self) -> None:
        """Stores what has changed, or else takes it back."""
        if self._changes == self._raw.total_changes:
            return
        self._changes, whole = self._raw.total_changes, self.as_file()
        spans = [slice(at, at + _PIECE_BYTES) for at in range(0, len(whole), _PIECE_BYTES)]
        pieces = [(n, whole[at]) for n, at in enumerate(spans) if whole[at] != self._stored[at]]
        try:
            await self._storage(pieces, len(spans))
        except Exception as error:
            self._raw.deserialize(self._sound)
            message = phrase(
                "That was not saved: this browser’s storage is full or blocked. Make room on the"
                " device, or allow this site to keep data, and try again."
            )
            raise StoreError(message, "rewound") from error
        self._stored = self._sound = whole


class Saving(Runner):
    """Takes the log's reads and writes in turn. A job is done once what it changed is stored."""

    def __init__(self, log: SavedLog) -> None:
        self._log = log
        self._turn = asyncio.Lock()
        self._jobs: set[asyncio.Task[None]] = set()

    def start(self, work: Callable[[], T], done: Callable[[T | Exception], None]) -> None:
        job = asyncio.create_task(self._run(work, done))
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)

    def close(self) -> None:
        """It holds nothing."""

    async def _run(self, work: Callable[[], T], done: Callable[[T | Exception], None]) -> None:
        async with self._turn:
            outcome = outcome_of(work)
            try:
                await self._log.save()
            except StoreError as refusal:
                outcome = refusal
            done(outcome)
