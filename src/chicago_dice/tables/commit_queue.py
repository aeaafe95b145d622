"""One queue a table: saved before shown.

Everything that is queued is decided under the log's lock and committed once. While that runs,
on a runner, the state is the queue's alone; answers, reads and messages wait for it.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import msgspec

from chicago_dice.errors import ChicagoError, NotFoundError, StoreError
from chicago_dice.phrases import phrase
from chicago_dice.runners.base import Runners, outcome_of, settle
from chicago_dice.store.log import Log, OvertakenError, Row, Tail
from chicago_dice.tables.archive import Archive, DamagedError
from chicago_dice.tables.table_state import TableState

T = TypeVar("T")

Preparation = Callable[[], object]


def no_such_table() -> NotFoundError:
    return NotFoundError(phrase("There is no table with that code."), "no_such_table")


class _Job(msgspec.Struct):
    work: Callable[[TableState], Any]
    future: asyncio.Future[Any]
    outcome: Any = None


class CommitQueue:
    """`settled` is called after each turn of the queue, when all in the state is saved.

    Then come the state's chores, and whatever `ahead` finds too slow for the event loop. Each is
    done on a runner while the state stands still, and `settled` is called again after it.

    A turn is a callback at either end of a runner's work: a task for it would add to every throw.
    """

    def __init__(
        self,
        archive: Archive,
        log: Log,
        runners: Runners,
        settled: Callable[[TableState], None],
        ahead: Callable[[TableState], Preparation | None],
    ) -> None:
        self.busy = False
        self._log = log
        self._runners = runners
        self._settled = settled
        self._ahead = ahead
        self._archive = archive
        self._state = archive.empty_table()
        self._writes: list[_Job] = []
        self._reads: list[_Job] = []

    def __del__(self) -> None:
        self._state.dismantle()

    @property
    def at_rest(self) -> TableState | None:
        """The state, if it is loaded and no commit is under way."""
        return self._state if not self.busy and self._state.version else None

    def write(self, decide: Callable[[TableState], T]) -> asyncio.Future[T]:
        """`decide` must refuse before it writes, or not at all."""
        return self._enqueue(self._writes, decide)

    def read(self, look: Callable[[TableState], T]) -> asyncio.Future[T]:
        """`look` sees all that any process had saved when it was asked for."""
        return self._enqueue(self._reads, look)

    def glance(self, look: Callable[[TableState], T]) -> asyncio.Future[T]:
        """`look` sees the state at once, even in mid-commit, unless a game is being loaded."""
        if not self._state.game_number:
            return self.read(look)
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        settle(future, outcome_of(look, self._state))
        return future

    def _enqueue(self, jobs: list[_Job], work: Callable[[TableState], T]) -> asyncio.Future[T]:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        jobs.append(_Job(work, future))
        if not self.busy:
            self._begin_turn()
        return future

    def _begin_turn(self) -> None:
        writes, reads, self._writes, self._reads = self._writes, self._reads, [], []
        self.busy = bool(writes or reads)
        # Loading a large table under the lock would hold up every other table's throws.
        if writes and self._state.version:
            self._runners.writes.start(
                partial(self._commit, writes), partial(self._committed, writes, reads)
            )
        elif self.busy:
            self._read_log(writes, reads)

    def _commit(self, writes: list[_Job]) -> None:
        state = self._state

        def decide(tail: Tail) -> list[Row]:
            self._fold(tail)
            for job in writes:
                version = state.version
                try:
                    job.outcome = job.work(state)
                except ChicagoError as refusal:
                    if state.version != version:
                        raise RuntimeError("An action refused after it had written.") from refusal
                    job.outcome = refusal
            return state.unsaved

        if not self._log.write(state.code, state.version, decide):
            raise no_such_table()
        state.unsaved = []

    def _committed(self, writes: list[_Job], reads: list[_Job], failure: Exception | None) -> None:
        failure = self._level(failure)
        if isinstance(failure, OvertakenError):
            self._read_log(writes, reads)
            return
        for job in writes:
            settle(job.future, failure or job.outcome)
        if not failure:
            self._end_turn(reads)
        elif reads:
            # With the next writes, they would wait for as long as commits keep failing.
            self._read_log([], reads)
        else:
            self._begin_turn()

    def _read_log(self, writes: list[_Job], reads: list[_Job]) -> None:
        self._runners.reads.start(self._catch_up, partial(self._caught_up, writes, reads))

    def _catch_up(self) -> None:
        tail = self._log.read(self._state.code, self._state.version)
        if tail is None:
            raise no_such_table()
        self._fold(tail)

    def _fold(self, tail: Tail) -> None:
        try:
            self._state.catch_up(tail)
        except Exception as error:
            raise DamagedError(self._state.code) from error

    def _caught_up(self, writes: list[_Job], reads: list[_Job], failure: Exception | None) -> None:
        if failure := self._level(failure):
            for job in (*writes, *reads):
                settle(job.future, failure)
            self._begin_turn()
        else:
            self._writes[:0] = writes
            self._end_turn(reads)

    def _end_turn(self, reads: list[_Job]) -> None:
        if self._state.chores:
            self._runners.replays.start(self._do_chore, partial(self._prepared, reads))
        elif prepare := self._ahead(self._state):
            self._runners.forecasts.start(prepare, partial(self._prepared, reads))
        else:
            for job in reads:
                settle(job.future, outcome_of(job.work, self._state))
            self._begin_turn()

    def _do_chore(self) -> None:
        self._state.chores[0]()
        del self._state.chores[0]

    def _prepared(self, reads: list[_Job], outcome: object) -> None:
        writes, self._writes = self._writes, []
        self._caught_up(writes, reads, outcome if isinstance(outcome, Exception) else None)

    def _level(self, failure: Exception | None) -> Exception | None:
        """Passes on a state that is level with the log. One that may not be is dropped."""
        if failure := failure or outcome_of(self._settled, self._state):
            untouched = type(failure) is StoreError and failure.code != "rewound"
            if self._state.unsaved or self._state.chores or not untouched:
                self._state = self._archive.empty_table()
        return failure
