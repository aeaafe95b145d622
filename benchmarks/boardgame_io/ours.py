"""A table on our server, at which every seat watches the full feed."""

import json

from benchmarks.load.audience import Audience
from benchmarks.load.host import ROUNDS, Host, Player
from benchmarks.load.websocket import Socket


class OurTable:
    def __init__(self, port: int) -> None:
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
        self._audience.sockets = [Socket(self._audience.hear) for _ in range(seats)]
        for socket in self._audience.sockets:
            await socket.open(self._host.port, f"{self._host.path}/live")
        await self._audience.message()

    async def throw(self, seat: int, round: int) -> float:
        answer = await self._players[seat - 1].throw(round)
        text, heard_at = await self._audience.message()
        message = json.loads(text)
        (play,) = message["plays"]
        over = message.get("head", {}).get("status") == "finished"
        last = (seat, round) == (len(self._players), ROUNDS)
        if (play["seat"], play["dice"], over) != (seat, answer["dice"], last):
            raise RuntimeError(f"That is not seat {seat}'s throw in round {round}: {message}")
        return heard_at

    def leave(self) -> None:
        self._audience.leave()
        self._host.browser.close()
        for player in self._players:
            player.browser.close()
