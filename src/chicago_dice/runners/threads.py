"""Runners that keep their work off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import TypeVar

from chicago_dice.errors import StoreError
from chicago_dice.phrases import phrase
from chicago_dice.runners.base import Runner, Runners, outcome_of

T = TypeVar("T")


def on_threads(writers: int) -> Runners:
    """`writers` is how many threads the log can use to write."""
    return Runners(
        reads=Threads("log-reader", 2, awaited=True),
        writes=Threads("log-writer", writers, awaited=True),
        forecasts=Threads("forecasts"),
        replays=Threads("replays"),
        pages=Threads("pages"),
        paperwork=Threads("paperwork"),
        simulations=Threads("simulations"),
    )


class Threads(Runner):
    """Closing finishes `awaited` work. Of any other, it drops what has not begun."""

    def __init__(self, name: str, count: int = 1, *, awaited: bool = False) -> None:
        self._executor = ThreadPoolExecutor(count, name)
        self._awaited = awaited
        self._closed = False

    def start(self, work: Callable[[], T], done: Callable[[T | Exception], None]) -> None:
        loop = asyncio.get_running_loop()

        def hand_back(job: Future[T | Exception]) -> None:
            try:
                loop.call_soon_threadsafe(done, job.result())
            except (CancelledError, RuntimeError):
                return  # Closing has dropped the job, or the loop has closed meanwhile.

        if self._closed:
            loop.call_soon(done, StoreError(phrase("The server is shutting down.")))
        else:
            self._executor.submit(outcome_of, work).add_done_callback(hand_back)

    def close(self) -> None:
        self._closed = True
        self._executor.shutdown(wait=self._awaited, cancel_futures=not self._awaited)
