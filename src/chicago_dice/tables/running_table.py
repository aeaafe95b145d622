"""A running table, as the web and the terminal drive it: they act, ask and watch."""

import asyncio
import math
import time
import weakref
from collections.abc import AsyncGenerator, Awaitable, Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from chicago_dice.errors import ChicagoError
from chicago_dice.runners.base import Runners
from chicago_dice.store.log import Log
from chicago_dice.tables import actions
from chicago_dice.tables.actions.base import check_open, require_host
from chicago_dice.tables.archive import Archive, DamagedError, no_such_game
from chicago_dice.tables.changes import Changes
from chicago_dice.tables.commit_queue import CommitQueue, no_such_table
from chicago_dice.tables.feature_set import FeatureSet
from chicago_dice.tables.shared_work import SharedWork
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.timers import TurnTimers
from chicago_dice.tables.tokens import OWNER
from chicago_dice.tables.view.feed import Feed
from chicago_dice.tables.view.forecast import Forecast
from chicago_dice.tables.view.watcher import Watcher

T = TypeVar("T")
P = ParamSpec("P")

# A function of `tables/view` or of a feature. What it gives shares nothing with the table's state.
Question = Callable[[TableState], T]


class RunningTable:
    """Every method takes the caller's token, if any: a table idle for a day asks for one."""

    def __init__(self, code: str, log: Log, runners: Runners, features: FeatureSet) -> None:
        self.code = code
        self.version = 0
        self.used_at = time.monotonic()
        self.runners = runners
        self._log = log
        self._archive = Archive(code, log, features)
        self._feed = Feed()
        # Without a cycle, a table that is dropped need not wait for the garbage collector.
        settled = partial(RunningTable._settled, weakref.proxy(self))
        self._queue = CommitQueue(self._archive, log, runners, settled, self._feed.slow_work)
        self._timers = TurnTimers()
        self._forecast = Forecast(self._queue, runners.forecasts)
        self._shared = SharedWork()
        self._of_earlier_games: dict[tuple[Question[Any], int], Any] = {}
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

    def act(self, token: str | None, action: actions.Action) -> asyncio.Future[Any]:
        """The one way to write. It gives the action's answer, once the change is saved."""
        if isinstance(action, actions.SignalAction):
            return self._queue.glance(partial(self._signal, token, action))
        return self._queue.write(partial(actions.perform, token=token, action=action))

    async def ask(
        self,
        token: str | None,
        question: Callable[Concatenate[TableState, P], T],
        *args: P.args,
        **named: P.kwargs,
    ) -> T:
        """Puts a `Question`, with any further arguments, to the table as it is now."""

        def if_awake(state: TableState) -> tuple[T] | None:
            check_open(state, state.tokens.seat_of(token))
            asleep = state.closed and token is not OWNER
            return None if asleep else (question(state, *args, **named),)

        while not (answer := await self._queue.read(if_awake)):
            await self.act(token, actions.Wake())
        return answer[0]

    async def ask_about(self, token: str | None, game: int | None, question: Question[T]) -> T:
        """Puts it to the table as one of its games left it; by default, the latest."""

        def if_latest(state: TableState) -> tuple[T] | int:
            if game is None or game == state.game_number:
                return (question(state),)
            if not 1 <= game < state.game_number:
                raise no_such_game(game)
            return game

        found = await self.ask(token, if_latest)
        return await self._replay(found, question) if isinstance(found, int) else found[0]

    async def ask_each(self, earlier_games: Iterable[int], question: Question[T]) -> list[T]:
        """The answers are kept, so they must be small. Other tables' replays come in between."""
        answers = self._of_earlier_games
        keys = [(question, game) for game in earlier_games]
        for key in keys:
            if key not in answers:
                answers[key] = await self._replay(key[1], question)
        return [answers[key] for key in keys]

    async def once(
        self,
        token: str | None,
        name: Hashable,
        make: Callable[[], Awaitable[T]],
        game: int | None = None,
    ) -> T:
        """What `make` gives, shared by all who ask for this `name` until the table changes.

        What is made of one `game` alone still holds after that, if the game is an earlier one.
        """

        def edition(state: TableState) -> float:
            return math.inf if game is not None and game < state.game_number else state.version

        async def made() -> tuple[float, T]:
            return max(wanted, self.version), await make()

        wanted = await self.ask(token, edition)
        return await self._shared.result((name, game), wanted, made)

    async def chances(self, token: str | None) -> dict[int, float]:
        return await self._forecast.at_least(await self.ask(token, self._forecast.glance))

    async def delete(self, token: str | None) -> None:
        try:
            await self._queue.read(lambda state: require_host(state.tokens.seat_of(token)))
        except DamagedError:
            if token is not OWNER:
                await self.runners.reads.do(lambda: self._archive.require_host(token))
        await self.runners.writes.do(lambda: self._log.delete(self.code))
        self.dismiss()

    @contextmanager
    def watching(
        self, seats: frozenset[int] | None = None, *, is_tv: bool = False
    ) -> Iterator[Watcher]:
        """Timers and bots run only while somebody watches."""
        watcher = Watcher(seats, is_tv=is_tv)
        self._feed.add(watcher)
        try:
            yield watcher
        finally:
            self._feed.remove(watcher)
            self.used_at = time.monotonic()
            if not self.watched:
                self._timers.forget()
                self._forecast.stop_following()
            elif is_tv:
                self.refresh()

    async def messages(self, token: str | None, watcher: Watcher) -> AsyncGenerator[str, None]:
        """The live feed: the table, then its changes. Ends only with a refusal."""

        def greet(state: TableState) -> str:
            return self._feed.greet(state, watcher, self._timers.seconds_left(watcher.seats))

        yield await self.ask(token, greet)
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
        self._queue.read(lambda state: None).add_done_callback(_try_again_later)

    def dismiss(self) -> None:
        """Sends the watchers of a deleted table away."""
        for watcher in self._feed.watchers():
            watcher.end(no_such_table())

    def tick(self) -> None:
        """Throws for the bots, and for those whose time has run out."""
        if due := self._timers.take_due():
            self.act(OWNER, due).add_done_callback(_try_again_later)

    def grant_full_turns(self) -> None:
        self._timers.forget()
        self.refresh()

    def _signal(
        self, token: str | None, action: actions.SignalAction, state: TableState
    ) -> actions.Answer:
        action.check_caller(state, state.tokens.seat_of(token))
        if signal := action.signal(state):
            self._feed.show(signal, self.version)
        return actions.Answer(self.version)

    def _replay(self, game: int, question: Question[T]) -> asyncio.Future[T]:
        return self.runners.replays.do(lambda: question(self._archive.table_after(game)))

    def _settled(self, state: TableState) -> None:
        watched = self._feed.watched
        if watched:
            self._timers.note(state, state.changes.seats)
        self._feed.note(state, state.changes)
        state.changes = Changes()
        self.version, self.used_at = state.version, time.monotonic()
        if watched and not state.chores:
            self._forecast.follow(state, self.refresh)
            self._feed.note_outlook(self._forecast.outlook)
            self._send_when_due(state)

    def _send_when_due(self, state: TableState) -> None:
        wait = self._feed.seconds_to_wait()
        if wait == 0 and not self._feed.slow_work(state):
            self._feed.send(state)
        elif wait and self._next_message is None:
            self._next_message = asyncio.get_running_loop().call_later(wait, self._message_is_due)

    def _message_is_due(self) -> None:
        self._next_message = None
        if (state := self._queue.at_rest) and not self._feed.slow_work(state):
            self._send_when_due(state)
        else:
            self.refresh()


def _try_again_later(attempt: asyncio.Future[Any]) -> None:
    """A refusal of background work needs no report: the next tick or poll repeats the work."""
    if not attempt.cancelled() and not isinstance(attempt.exception(), ChicagoError):
        attempt.result()
