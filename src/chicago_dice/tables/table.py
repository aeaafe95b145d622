"""A running table, as the web and the terminal drive it."""

import asyncio
import time
import weakref
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

import msgspec

from chicago_dice.errors import ChicagoError, NotFoundError, NoTokenError
from chicago_dice.game.events import Event
from chicago_dice.game.record import Record, write_record
from chicago_dice.game.state import State
from chicago_dice.game.terms import Terms
from chicago_dice.tables import actions, door, moves, notes, views
from chicago_dice.tables.clerk import Clerk
from chicago_dice.tables.feed import Feed, Watcher
from chicago_dice.tables.forecast import Forecast
from chicago_dice.tables.ledger import Ledger
from chicago_dice.tables.pace import Pace, play_due
from chicago_dice.tables.queue import Queue, no_such_table

T = TypeVar("T")

# Stands in for a token on the server's own machine: whoever can open the data may read it all.
OWNER = "the owner of the data"

_decode_event = msgspec.json.Decoder(Event).decode


class Table:
    """Every method takes the caller's token, if any: a table idle for a day asks for one."""

    def __init__(self, code: str, clerk: Clerk) -> None:
        self.code = code
        self.version = 0
        self.used_at = time.monotonic()
        self._clerk = clerk
        # Without a cycle, a table that is dropped need not wait for the garbage collector.
        self._queue = Queue(code, clerk, partial(Table._settled, weakref.proxy(self)))
        self._feed = Feed()
        self._pace = Pace()
        self._forecast = Forecast(self._queue)
        self._record: tuple[int, Record] | None = None
        self._next_message: asyncio.TimerHandle | None = None

    @property
    def watched(self) -> bool:
        return self._feed.watched

    @property
    def in_use(self) -> bool:
        return self.watched or self._queue.busy

    @property
    def owes_message(self) -> bool:
        """Whether one is overdue, because the log could not be read when its time came."""
        waiting = self._feed.seconds_to_wait() is not None
        return waiting and self._next_message is None and not self._queue.busy

    def write(self, token: str | None, decide: Callable[[Ledger], T]) -> asyncio.Future[T]:
        def admitted(ledger: Ledger) -> T:
            _admit(ledger, token)
            result = decide(ledger)
            if ledger.closed:
                ledger.write(notes.Woken())
            return result

        return self._queue.write(admitted)

    async def read(self, token: str | None, look: Callable[[Ledger], T]) -> T:
        """What `look` gives must not share anything with the ledger, which moves on."""

        def if_open(ledger: Ledger) -> tuple[T] | None:
            _admit(ledger, token)
            return None if ledger.closed and token is not OWNER else (look(ledger),)

        seen = await self._queue.read(if_open)
        return seen[0] if seen else await self._wake_and(token, look)

    def act(self, token: str | None, action: actions.Action) -> asyncio.Future[views.Answer]:
        return self.write(token, lambda ledger: moves.perform(ledger, token, action))

    async def join(self, token: str | None, request: actions.Join) -> views.Seated:
        return await self.write(
            token or request.token,
            lambda ledger: door.join(ledger, request, by_host=ledger.seat_of(token) == notes.HOST),
        )

    async def chances(self, token: str | None) -> dict[int, float]:
        return await self._forecast.at_least(await self.read(token, self._forecast.glance))

    async def record(self, token: str | None, game: int | None = None) -> Record:
        """The record of a game; by default, of the latest."""

        def latest(ledger: Ledger) -> Record | tuple[int, Terms, bytes | None]:
            if game is None or game == ledger.game:
                return self._latest_record(ledger)
            if not 1 <= game < ledger.game:
                raise NotFoundError(f"This table has no game {game}.", "no_such_game")
            return game, ledger.terms, ledger.secrets[game - 1]

        found = await self.read(token, latest)
        return found if isinstance(found, Record) else await self._earlier_record(*found)

    async def delete(self, token: str | None) -> None:
        await self._queue.read(lambda ledger: moves.require_host(ledger, token))
        await self._clerk.writers.do(lambda log: log.delete(self.code))
        self.dismiss()

    @contextmanager
    def watching(self, seats: frozenset[int] | None = None) -> Iterator[Watcher]:
        """Timers and bots run only while somebody watches."""
        watcher = Watcher(seats)
        self._feed.add(watcher)
        try:
            yield watcher
        finally:
            self._feed.remove(watcher)
            self.used_at = time.monotonic()
            if not self.watched:
                self._pace.forget()

    async def messages(self, token: str | None, watcher: Watcher) -> AsyncGenerator[str, None]:
        """The live feed: the table, then its changes. Ends only with a refusal."""

        def greet(ledger: Ledger) -> str:
            return self._feed.greet(ledger, watcher, self._pace.seconds_left(watcher.seats))

        yield await self.read(token, greet)
        while not watcher.ending:
            if watcher.outbox:
                yield watcher.outbox.pop(0)
            elif watcher.stale:
                yield await self._queue.read(greet)
            else:
                await watcher.something_new()
        raise watcher.ending

    def refresh(self) -> None:
        """Reads what another process has saved."""
        self._queue.read(lambda ledger: None).add_done_callback(_try_again_later)

    def dismiss(self) -> None:
        """Sends the watchers of a deleted table away."""
        for watcher in self._feed.watchers():
            watcher.end(no_such_table())

    def tick(self) -> None:
        """Throws for the bots, and for those whose time has run out."""
        if due := self._pace.take_due():
            game = self._pace.game
            throwing = self._queue.write(lambda ledger: play_due(ledger, game, due))
            throwing.add_done_callback(_try_again_later)

    def grant_full_turns(self) -> None:
        self._pace.forget()
        self.refresh()

    async def _wake_and(self, token: str | None, look: Callable[[Ledger], T]) -> T:
        await self.write(token, lambda ledger: None)
        return await self._queue.read(look)

    def _latest_record(self, ledger: Ledger) -> Record:
        """Made once a version, since every phone needs it in the moment when the game ends."""
        if self._record is None or self._record[0] != ledger.version:
            self._record = ledger.version, write_record(ledger.state, ledger.secrets[-1])
        return self._record[1]

    async def _earlier_record(self, game: int, terms: Terms, secret: bytes | None) -> Record:
        """Not replayed on one of the log's threads, for which every table's reads would wait."""
        bodies = await self._clerk.readers.do(lambda log: log.game(self.code, game))
        return await asyncio.to_thread(
            lambda: write_record(State(terms, map(_decode_event, bodies)), secret)
        )

    def _settled(self, ledger: Ledger) -> None:
        self.version, self.used_at = ledger.version, time.monotonic()
        lines, changed = ledger.news, ledger.state.changed
        if self.watched:
            self._pace.note(ledger, changed)
        if lines:
            self._feed.note(ledger, lines, changed)
            lines.clear()
            changed.clear()
        self._send_when_due(ledger)

    def _send_when_due(self, ledger: Ledger) -> None:
        wait = self._feed.seconds_to_wait()
        if wait is not None and wait <= 0:
            self._feed.send(ledger)
        elif wait is not None and self._next_message is None:
            self._next_message = asyncio.get_running_loop().call_later(wait, self._message_is_due)

    def _message_is_due(self) -> None:
        self._next_message = None
        if ledger := self._queue.at_rest:
            self._send_when_due(ledger)
        else:
            self.refresh()


def _admit(ledger: Ledger, token: str | None) -> None:
    if ledger.closed and token is not OWNER and ledger.seat_of(token) is None:
        raise NoTokenError(
            "This table has been idle for a day. Its host or a player can open it again.",
            "table_closed",
        )


def _try_again_later(attempt: asyncio.Future[None]) -> None:
    """A refusal of background work needs no report: the next tick or poll repeats the work."""
    if not attempt.cancelled() and not isinstance(attempt.exception(), ChicagoError):
        attempt.result()
