"""A table on our server, at which every seat watches the full feed."""

import json
from functools import partial

from benchmarks.load.audience import Audience
from benchmarks.load.calls import Calls
from benchmarks.load.host import ROUNDS, Host, Player
from benchmarks.load.websocket import Socket


class OurTable:
    def __init__(self, port: int, *, by_post: bool = False) -> None:
        self._by_post = by_post
        self._calls: list[Calls] = []
        self._host = Host(port)
        self._players: list[Player] = []
        self._audience = Audience()

    @property
    def bytes_received(self) -> int:
        answers = sum(player.browser.bytes_received for player in self._players)
        return self._audience.bytes_received + answers

    async def start(self, seats: int) -> None:
        await self._host.open_table()
        for number in range(1, seats + 1):
            self._players.append(Player(self._host))
            await self._players[-1].join(number)
        await self._host.act("start")
        self._calls = [Calls() for _ in range(seats)]
        for calls in self._calls:
            calls.socket = Socket(partial(self._receive, calls))
            self._audience.sockets.append(calls.socket)
        for socket in self._audience.sockets:
            await socket.open(self._host.port, f"{self._host.path}/live")
        # The first win chances are ready for some of them, and not for others.
        await self._audience.message(alike=False)

    async def throw(self, seat: int, round: int) -> float:
        over_socket = None if self._by_post else self._calls[seat - 1]
        answer = await self._players[seat - 1].throw(round, over_socket)
        text, heard_at = await self._audience.message()
        message = json.loads(text)
        (play,) = message["plays"]
        over = message.get("parts", {}).get("now", {}).get("status") == "finished"
        last = (seat, round) == (len(self._players), ROUNDS)
        if (play["seat"], play["dice"], over) != (seat, answer["dice"], last):
            raise RuntimeError(f"That is not seat {seat}'s throw in round {round}: {message}")
        return heard_at

    def _receive(self, calls: Calls, text: bytes) -> None:
        """Win chances may come in messages of their own, which count only in CPU and bytes."""
        if not calls.takes(text) and (b'"plays":' in text or b'"table":' in text):
            self._audience.hear(text)

    def leave(self) -> None:
        self._audience.leave()
        self._host.browser.close()
        for player in self._players:
            player.browser.close()
