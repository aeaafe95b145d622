"""The host of one of our tables, who opens it, lets the players in and starts the game."""

import secrets
from collections.abc import Sequence
from typing import Any

from benchmarks.load import crowd
from benchmarks.load.calls import Calls
from benchmarks.load.http import Browser

ROUNDS = 11
_SOCKET = "/api/tables/{code}/live"


class Host:
    def __init__(self, port: int) -> None:
        self.port = port
        self.browser = Browser(port)

    async def open_table(self, **terms: object) -> None:
        self.take_table(**await self.browser.call("/api/tables", terms))

    def take_table(self, code: str, token: str) -> None:
        self.code, self.path, self.token = code, f"/api/tables/{code}", token

    async def act(self, kind: str, **fields: object) -> Any:
        action = {"type": kind, **fields}
        return await self.browser.call(f"{self.path}/actions", action, self.token)

    async def start_game(self, seats: int, **terms: object) -> None:
        """Opens a table whose players all sit at the host's device."""
        await self.open_table(players=[f"Player {n}" for n in range(1, seats + 1)], **terms)
        await self.act("start")

    async def play_out(self) -> None:
        """Throws for everybody until the game is over. Its rules must have no rerolls."""
        while turns := (await self.table())["turns"]:
            await crowd.file_in(
                self.act("throw", seat=turn["seat"], round=turn["round"], throw=1) for turn in turns
            )

    async def table(self) -> Any:
        return await self.browser.call(self.path)

    async def chances(self, seats: list[int]) -> Any:
        query = "&".join(f"seat={seat}" for seat in seats)
        return await self.browser.call(f"{self.path}/chances?{query}")


class Player:
    """Has a browser and a token of their own."""

    def __init__(self, host: Host) -> None:
        self.browser = Browser(host.port)
        self._code, self._path = host.code, host.path
        self._token = secrets.token_hex(24)
        self.seat = 0

    async def fetch(self, itinerary: Sequence[str]) -> None:
        """The first address alone, since it leads to the others, and then the rest at once."""
        paths = [self._own(path) for path in itinerary if not path.startswith(_SOCKET)]
        await self.browser.load(paths[:1])
        await self.browser.load(paths[1:])

    def sockets(self, itinerary: Sequence[str]) -> list[str]:
        return [self._own(path) for path in itinerary if path.startswith(_SOCKET)]

    async def join(self, number: int) -> None:
        joining = {"name": f"Player {number}", "token": self._token}
        self.seat = (await self.browser.call(f"{self._path}/players", joining))["seat"]

    async def throw(self, round: int, over: Calls | None = None) -> Any:
        """By POST, unless it is to go `over` a socket."""
        action = {"type": "throw", "game": 1, "seat": self.seat, "round": round, "throw": 1}
        if over:
            return await over.act(self._token, action)
        return await self.browser.call(f"{self._path}/actions", action, self._token)

    async def act(self, kind: str, over: Calls, **fields: object) -> Any:
        return await over.act(self._token, {"type": kind, "game": 1, "seat": self.seat, **fields})

    def _own(self, path: str) -> str:
        return path.format(code=self._code, seat=self.seat)
