"""Lets a server print without waiting for its console.

A click in a Windows console pauses its output, and so does Ctrl-S elsewhere. Whatever prints
then stands still, and that must not be the event loop, on which every table runs.
"""

import io
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from threading import Semaphore
from typing import TextIO

_MOST_WAITING = 10_000


@contextmanager
def never_waiting_for_the_console() -> Iterator[None]:
    """What is printed inside goes out in order, from a thread. Leaving waits for the rest of it."""
    with ThreadPoolExecutor(1, "console") as writer, ExitStack() as redirects:
        if sys.stdout.isatty():
            redirects.enter_context(redirect_stdout(_Queued(sys.stdout, writer)))
        if sys.stderr.isatty():
            redirects.enter_context(redirect_stderr(_Queued(sys.stderr, writer)))
        yield


class _Queued(io.TextIOBase):
    """Stands in for a console. During a very long pause it drops what it is given."""

    encoding = ""

    def __init__(self, console: TextIO, writer: Executor) -> None:
        self.encoding = console.encoding
        self._console = console
        self._writer = writer
        self._room = Semaphore(_MOST_WAITING)

    def isatty(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if self._room.acquire(blocking=False):
            self._writer.submit(self._write_out, text)
        return len(text)

    def _write_out(self, text: str) -> None:
        self._room.release()
        self._console.write(text)
        self._console.flush()
