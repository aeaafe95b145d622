"""One table of phones and a TV, which plays a whole game and checks what it is told."""

import asyncio
import random
import time

from benchmarks.load.asking import Asking
from benchmarks.load.host import ROUNDS, Host, Player
from benchmarks.load.http import RefusedError
from benchmarks.load.lag import Lag
from benchmarks.load.screen import Screen
from benchmarks.load.websocket import Socket

_RETRY_SECONDS = 1


class Party:
    """Feeds and requests for chances run in `pages`, until `leave`."""

    def __init__(self, port: int, pages: asyncio.TaskGroup) -> None:
        self.lag = Lag()
        self.phones: dict[Player, Screen] = {}
        self.refused = 0
        self.answer_seconds: list[float] = []
        self.asking = Asking()
        self._host = Host(port)
        self._tv: Screen | None = None
        self._pages = pages
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def screens(self) -> list[Screen]:
        return [*self.phones.values(), *filter(None, [self._tv])]

    async def open(self, order: str) -> None:
        await self._host.open_table(order=order)

    async def switch_on_tv(self) -> None:
        self._tv = await self._watch("")

    async def seat_phone(self, number: int) -> None:
        """Until it has a seat, our page follows the whole table."""
        player, greeted = Player(self._host), asyncio.Event()
        join_page = Socket(lambda _: greeted.set())
        await join_page.open(self._host.port, f"{self._host.path}/live")
        await greeted.wait()
        await player.join(number)
        join_page.close()
        self.phones[player] = await self._watch(f"?seat={player.seat}")

    async def play(self, thinking_seconds: tuple[float, float]) -> None:
        """Each phone throws after a random time in this range, once its feed shows its turn."""
        self._ask_for_chances()
        await self._host.act("start")
        games = (self._play_seat(player, thinking_seconds) for player in self.phones)
        answered = dict(await asyncio.gather(*games))
        for screen in self.screens:
            await screen.reach("finished")
            if screen.greetings > 1:
                raise RuntimeError("A feed broke off, or fell so far behind that it began anew.")
        if answered != await self.check_screens():
            raise RuntimeError("The sheet is not what the throws were answered with.")

    async def check_screens(self) -> dict[int, list[int]]:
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

    async def _watch(self, query: str) -> Screen:
        screen = Screen(self.lag)
        following = screen.follow(self._host.port, f"{self._host.path}/live{query}")
        self._tasks.append(self._pages.create_task(following))
        await screen.until(lambda: screen.greetings)
        return screen

    async def _play_seat(
        self, player: Player, thinking_seconds: tuple[float, float]
    ) -> tuple[int, list[int]]:
        screen, points = self.phones[player], list[int]()
        while len(points) < ROUNDS:
            await screen.until(lambda: screen.turns.get(player.seat) == len(points) + 1)
            await asyncio.sleep(random.uniform(*thinking_seconds))
            sent_at = time.monotonic()
            try:
                answer = await player.throw(len(points) + 1)
            except (RefusedError, ConnectionError):
                self.refused += 1
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                self.answer_seconds.append(time.monotonic() - sent_at)
                self.lag.thrown(answer["version"], sent_at)
                points.append(answer["points"])
        await self._look_back(player)
        return player.seat, points

    async def _look_back(self, player: Player) -> None:
        await self.phones[player].reach("finished")
        if str(player.seat) not in (await player.review())["luck"]:
            raise RuntimeError(f"Seat {player.seat} got no review.")

    def _ask_for_chances(self) -> None:
        size = len(self.phones)
        asking = [self.asking.as_phone(*phone, size) for phone in self.phones.items()]
        if self._tv:
            asking.append(self.asking.as_tv(self._host, self._tv))
        self._tasks += map(self._pages.create_task, asking)
