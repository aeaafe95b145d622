"""One table of phones and a TV, which plays a game and checks what it is told."""

import asyncio
import random
import time

from benchmarks.load.chromium import Itinerary
from benchmarks.load.host import ROUNDS, Host, Player
from benchmarks.load.http import RefusedError
from benchmarks.load.lag import Lag
from benchmarks.load.pastimes import Pastimes
from benchmarks.load.screen import Screen
from benchmarks.load.websocket import Socket

_RETRY_SECONDS = 1
# The pages spread their requests for the review over three times as long.
_LOOKING_BACK_SECONDS_A_PHONE = 0.001
_WITHOUT_FILES = Itinerary()


class Party:
    """Feeds and throws run in `pages`, until `leave`."""

    def __init__(
        self,
        port: int,
        pages: asyncio.TaskGroup,
        itinerary: Itinerary = _WITHOUT_FILES,
        pastimes: Pastimes | None = None,
    ) -> None:
        self._pastimes = pastimes
        self.lag = Lag()
        self.phones: dict[Player, Screen] = {}
        self.refused = 0
        self.answer_seconds: list[float] = []
        self._itinerary = itinerary
        self._host = Host(port)
        self._tv: Screen | None = None
        self._pages = pages
        self._tasks: list[asyncio.Task[None]] = []
        self._points: dict[int, list[int]] = {}
        self._throws = self._throws_left = 0
        self._played = asyncio.Event()

    @property
    def screens(self) -> list[Screen]:
        return [*self.phones.values(), *filter(None, [self._tv])]

    async def open(self, order: str) -> None:
        await self._host.open_table(order=order)

    async def switch_on_tv(self) -> None:
        self._tv = await self._watch(f"{self._host.path}/live")

    async def seat_phone(self, number: int) -> None:
        player, itinerary = Player(self._host), self._itinerary
        await player.fetch(itinerary.on_scanning)
        onlookers = [await self._look_on(path) for path in player.sockets(itinerary.on_scanning)]
        await player.join(number)
        for socket in onlookers:
            socket.close()
        await player.fetch(itinerary.on_joining)
        self.phones[player] = await self._watch(player.sockets(itinerary.on_joining)[-1])
        if self._pastimes:
            await self._pastimes.check(player, self.phones[player])

    async def play(self, thinking_seconds: tuple[float, float], throws: int | None = None) -> None:
        """Each phone throws after a random time in this range, once its feed shows its turn.

        Returns when so many `throws` are answered: by default, all of a game.
        """
        self._throws = self._throws_left = throws or ROUNDS * len(self.phones)
        games = (self._play_seat(player, thinking_seconds) for player in self.phones)
        self._tasks += map(self._pages.create_task, games)
        await self._host.act("start")
        await self._played.wait()

    async def finish(self) -> None:
        """Ends the game if need be, lets the phones look back, and checks all that they show."""
        if self._throws < ROUNDS * len(self.phones):
            await self._host.act("end")
        await asyncio.gather(*map(self._look_back, self.phones))
        for screen in self.screens:
            await screen.reach("finished")
            if screen.greetings > 1:
                raise RuntimeError("A feed broke off, or fell so far behind that it began anew.")
            if not screen.chances_told:
                raise RuntimeError("A screen was never told of the win chances.")
        for seat, scores in (await self.check_screens()).items():
            if [score for score in scores if score is not None] != self._points[seat]:
                raise RuntimeError("The sheet is not what the throws were answered with.")

    async def check_screens(self) -> dict[int, list[int | None]]:
        """Every screen must agree with the server's sheet, which this gives."""
        table = await self._host.table()
        sheet = {row["seat"]: row["scores"] for row in table["players"]}
        expected = {screen: {p.seat: sheet[p.seat]} for p, screen in self.phones.items()}
        for screen in self.screens:
            if (screen.version, screen.scores) != (table["version"], expected.get(screen, sheet)):
                raise RuntimeError("A screen does not show the table as it stands.")
        return sheet

    def leave(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._host.browser.close()
        for player in self.phones:
            player.browser.close()

    async def _look_on(self, path: str) -> Socket:
        greeted = asyncio.Event()
        socket = Socket(lambda _: greeted.set())
        await socket.open(self._host.port, path)
        await greeted.wait()
        return socket

    async def _watch(self, path: str) -> Screen:
        screen = Screen(self.lag)
        self._tasks.append(self._pages.create_task(screen.follow(self._host.port, path)))
        await screen.until(lambda: screen.greetings)
        return screen

    async def _play_seat(self, player: Player, thinking_seconds: tuple[float, float]) -> None:
        screen, points = self.phones[player], self._points.setdefault(player.seat, [])
        while len(points) < ROUNDS:
            await screen.until(lambda: screen.turns.get(player.seat) == len(points) + 1)
            await self._think(player, random.uniform(*thinking_seconds), len(points) + 1)
            if not self._throws_left:
                return
            self._throws_left -= 1
            sent_at = time.monotonic()
            try:
                answer = await player.throw(len(points) + 1, screen.calls)
            except (RefusedError, ConnectionError):
                self.refused += 1
                self._throws_left += 1
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            self.answer_seconds.append(time.monotonic() - sent_at)
            self.lag.thrown(answer["version"], sent_at)
            points.append(answer["points"])
            if len(self.answer_seconds) == self._throws:
                self._played.set()

    async def _think(self, player: Player, seconds: float, round: int) -> None:
        """A phone that guesses does so at some moment before its throw, about the next round."""
        before = random.uniform(0, seconds)
        await asyncio.sleep(before)
        if self._pastimes and self._throws_left and round < ROUNDS:
            await self._pastimes.guess(player, self.phones[player], round + 1)
        await asyncio.sleep(seconds - before)

    async def _look_back(self, player: Player) -> None:
        await self.phones[player].reach("finished")
        await asyncio.sleep(random.uniform(0, _LOOKING_BACK_SECONDS_A_PHONE * len(self.phones)))
        await player.fetch(self._itinerary.at_the_end)
