"""One screen that follows a table. However slowly it reads, it holds up no other."""

import asyncio
from collections.abc import Callable

from chicago_dice.errors import ChicagoError

# A watcher that is this many messages behind gets a fresh table in their place.
_OUTBOX = 32


class Watcher:
    """One screen: of the whole table, or with `seats` a phone's.

    While its reader waits for something new, a message is first offered to `send_now`.
    """

    __slots__ = (
        *("_at_once", "_waiter", "ending", "is_tv", "outbox"),
        *("seats", "send_now", "stale", "version"),
    )

    def __init__(self, seats: frozenset[int] | None, *, is_tv: bool = False) -> None:
        self.seats = seats
        self.is_tv = is_tv
        self.version = 0
        self.stale = True
        self.outbox: list[str] = []
        self.ending: ChicagoError | None = None
        self.send_now: Callable[[str], bool] | None = None
        self._at_once: Callable[[str], bool] | None = None
        self._waiter: asyncio.Future[None] | None = None

    def post(self, version: int, text: str) -> None:
        # `_at_once` is set only while the reader waits, and so has nothing left to send first.
        if self._at_once and self._at_once(text):
            self.version = version
        elif len(self.outbox) >= _OUTBOX:
            self.start_afresh()
        elif not self.stale:
            self.version = version
            self.outbox.append(text)
            self._wake()

    def start_afresh(self) -> None:
        self.stale = True
        self.outbox.clear()
        self._wake()

    def end(self, reason: ChicagoError) -> None:
        self.ending = reason
        self._wake()

    def something_new(self) -> asyncio.Future[None]:
        self._at_once = self.send_now
        self._waiter = asyncio.get_running_loop().create_future()
        return self._waiter

    def _wake(self) -> None:
        self._at_once = None
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)
