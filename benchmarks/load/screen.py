"""A page that follows a table's feed, and reconnects as ours do."""

import asyncio
import random
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec

from benchmarks.load.calls import Calls
from benchmarks.load.lag import Lag
from benchmarks.load.websocket import Socket

# As in frontend/core/connection.js.
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 0.4, 5
_QUIET_SECONDS = 8


class _Row(msgspec.Struct):
    seat: int
    scores: list[int | None]


class _Turn(msgspec.Struct):
    round: int
    seat: int = 0


class _Table(msgspec.Struct):
    status: str
    players: list[_Row]
    turns: list[_Turn]


class _Now(msgspec.Struct):
    status: str | None = None


class Range(msgspec.Struct):
    least: int
    most: int | None


class _Question(msgspec.Struct):
    round: int
    ranges: list[Range]


class _Guesses(msgspec.Struct):
    open: list[_Question] | None = None


class _Parts(msgspec.Struct):
    now: _Now | None = None
    guesses: _Guesses | None = None


class _Seat(msgspec.Struct):
    scores: list[int | None] | None = None
    turn: _Turn | msgspec.UnsetType | None = msgspec.UNSET


class _Message(msgspec.Struct):
    version: int
    table: _Table | None = None
    parts: _Parts | None = None
    seats: dict[int, _Seat] = {}
    chances: dict[int, float] = {}


_decode = msgspec.json.Decoder(_Message).decode


class Screen:
    """`turns` has the round of each open turn, and `scores` the row of each seat on the feed."""

    def __init__(self, lag: Lag) -> None:
        self.version = 0
        self.status = ""
        self.scores: dict[int, list[int | None]] = {}
        self.turns: dict[int, int] = {}
        # By round, the answers that can be guessed.
        self.questions: dict[int, list[Range]] = {}
        self.bytes_received = 0
        self.chances_told = 0
        self.calls = Calls()
        self._heard_at = 0.0
        self.greetings = 0
        self._lag = lag
        self._waiting: list[tuple[Callable[[], object], asyncio.Future[None]]] = []

    async def reach(self, status: str) -> None:
        await self.until(lambda: self.status == status)

    async def until(self, condition: Callable[[], object]) -> None:
        if not condition():
            met: asyncio.Future[None] = asyncio.get_running_loop().create_future()
            self._waiting.append((condition, met))
            await met

    async def follow(self, port: int, path: str) -> None:
        """Runs until it is cancelled."""
        wait = _FIRST_RETRY_SECONDS
        while True:
            with suppress(ConnectionError):
                socket = Socket(self._receive)
                await socket.open(port, path)
                wait = _FIRST_RETRY_SECONDS
                self.calls.socket, self._heard_at = socket, time.monotonic()
                try:
                    await self._keep_alive(socket)
                finally:
                    self.calls.hang_up()
                    socket.close()
            await asyncio.sleep(wait * random.uniform(0.5, 1))
            wait = min(wait * 2, _LONGEST_RETRY_SECONDS)

    async def _keep_alive(self, socket: Socket) -> None:
        while not socket.closed.is_set():
            if time.monotonic() - self._heard_at >= _QUIET_SECONDS:
                socket.send(b"?")
                self._heard_at = time.monotonic()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._heard_at + _QUIET_SECONDS - time.monotonic()):
                    await socket.closed.wait()

    def _receive(self, text: bytes) -> None:
        self._heard_at = time.monotonic()
        self.bytes_received += len(text)
        if self.calls.takes(text):
            return
        message = _decode(text)
        if message.version < self.version:
            raise RuntimeError(f"The feed went back from version {self.version}: {text!r}")
        if message.version > self.version:
            self._lag.told(self.version, self._heard_at)
        self.chances_told += bool(message.chances)
        self._fold(message)
        waiting, self._waiting = self._waiting, []
        for condition, met in waiting:
            if met.cancelled():
                continue
            if condition():
                met.set_result(None)
            else:
                self._waiting.append((condition, met))

    def _fold(self, message: _Message) -> None:
        self.version = message.version
        if table := message.table:
            self.greetings += 1
            self.status = table.status
            self.scores = {row.seat: row.scores for row in table.players}
            self.turns = {turn.seat: turn.round for turn in table.turns}
        if message.parts and message.parts.now and message.parts.now.status:
            self.status = message.parts.now.status
        if message.parts and message.parts.guesses and message.parts.guesses.open is not None:
            self.questions = {each.round: each.ranges for each in message.parts.guesses.open}
        for seat, changed in message.seats.items():
            if changed.scores is not None:
                self.scores[seat] = changed.scores
            if isinstance(changed.turn, _Turn):
                self.turns[seat] = changed.turn.round
            elif changed.turn is None:
                self.turns.pop(seat, None)
