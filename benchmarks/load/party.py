"""One table of phones and a TV, which plays a whole game and checks what it is told."""

import asyncio
import random
import time
from functools import partial
from heapq import nlargest

from benchmarks.load.host import ROUNDS, Host, Player
from benchmarks.load.http import RefusedError
from benchmarks.load.lag import Lag
from benchmarks.load.screen import Screen

# How long our pages rest between two requests for win chances, and how much longer for each
# player: see web/static/play/standing.js and web/static/tv/chances.js.
_REST_SECONDS = 1.5
_PHONE_REST_A_PLAYER, _TV_REST_A_PLAYER = 0.06, 0.001
_LEADERS_ON_TV = 10
_RETRY_SECONDS = 1


class Party:
    """Feeds and requests for chances run in `pages`, until `leave`."""

    def __init__(self, port: int, pages: asyncio.TaskGroup) -> None:
        self.lag = Lag()
        self.phones: dict[Player, Screen] = {}
        self.refused = 0
        self.answer_seconds: list[float] = []
        self.chances_asked = 0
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
        player = Player(self._host)
        await player.join(number)
        self.phones[player] = await self._watch(f"?seat={player.seat}")

    async def play(self, thinking_seconds: tuple[float, float]) -> None:
        """Each phone throws after a random time in this range, once its feed shows its turn."""
        self._ask_for_chances()
        await self._host.act("start")
        games = (self._play_seat(player, thinking_seconds) for player in self.phones)
        answered = dict(await asyncio.gather(*games))
        for screen in self.screens:
            await screen.until(partial(_is_over, screen))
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
        return player.seat, points

    def _ask_for_chances(self) -> None:
        phone_rest = _REST_SECONDS + _PHONE_REST_A_PLAYER * len(self.phones)
        tv_rest = _REST_SECONDS + _TV_REST_A_PLAYER * len(self.phones)
        asking = [
            screen.keep_asking(
                partial(self._ask_as_phone, player), lambda: phone_rest * random.uniform(1, 1.5)
            )
            for player, screen in self.phones.items()
        ]
        if self._tv:
            asking.append(self._tv.keep_asking(partial(self._ask_as_tv, self._tv), lambda: tv_rest))
        self._tasks += map(self._pages.create_task, asking)

    async def _ask_as_phone(self, player: Player) -> None:
        self._check_chances(await player.chances(), [player.seat])

    async def _ask_as_tv(self, tv: Screen) -> None:
        leaders = nlargest(_LEADERS_ON_TV, tv.scores, lambda s: sum(filter(None, tv.scores[s])))
        self._check_chances(await self._host.chances(leaders), leaders)

    def _check_chances(self, chances: dict[str, float], seats: list[int]) -> None:
        self.chances_asked += 1
        if not all(0 <= chances[str(seat)] <= 1 for seat in seats):
            raise RuntimeError(f"Those are no chances: {chances}")


def _is_over(screen: Screen) -> bool:
    return screen.status == "finished"
