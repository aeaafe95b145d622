"""What a throw costs flat out: on our server, and in the same game on boardgame.io."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from statistics import median, quantiles
from typing import Protocol

import uvloop

from benchmarks.boardgame_io.ours import OurTable
from benchmarks.boardgame_io.theirs import VERSION, TheirTable, install, their_server
from benchmarks.load.host import ROUNDS
from benchmarks.load.postgres import fresh_chicago_on_postgres
from benchmarks.load.server import Server, fresh_chicago
from benchmarks.load.size import sized
from benchmarks.load.spread import with_spread

WARM_UP_SEATS, WARM_UP_GAMES = 20, sized(5, tiny=0)
GAMES_AND_ROUNDS_BY_SEATS = sized({20: (9, ROUNDS), 200: (3, 1)}, tiny={2: (1, ROUNDS)})
PATIENCE_SECONDS = 300


class Table(Protocol):
    @property
    def bytes_received(self) -> int: ...

    async def start(self, seats: int) -> None: ...

    async def throw(self, seat: int, round: int) -> float:
        """Checks what the watchers are told, and gives the time when the last was."""

    def leave(self) -> None: ...


@dataclass
class Figures:
    """`cpu_a_throw` has a figure for each game."""

    cpu_a_throw: list[float] = field(default_factory=list)
    bytes_a_watcher: float = 0
    megabytes: float = 0
    delays: list[float] = field(default_factory=list)

    async def play(self, server: Server, table: Table, seats: int, rounds: int) -> None:
        await table.start(seats)
        cpu_before, bytes_before = server.cpu_seconds(), table.bytes_received
        for round, seat in product(range(1, rounds + 1), range(1, seats + 1)):
            sent_at = time.perf_counter()
            self.delays.append(await table.throw(seat, round) - sent_at)
        self.cpu_a_throw.append((server.cpu_seconds() - cpu_before) / (seats * rounds))
        self.bytes_a_watcher += (table.bytes_received - bytes_before) / seats
        self.megabytes = server.peak_megabytes()
        table.leave()

    def __str__(self) -> str:
        cpu = with_spread([seconds * 1e3 for seconds in self.cpu_a_throw], "{:.2f}", "ms")
        delays = median(self.delays) * 1e3, quantiles(self.delays, n=100)[-1] * 1e3
        return (
            f"{cpu} | {self.bytes_a_watcher / len(self.delays):,.0f}"
            f" | {delays[0]:.1f} ms, {delays[1]:.1f} ms | {self.megabytes:.0f} MB"
        )


@dataclass(frozen=True)
class Side:
    name: str
    new_server: Callable[[], AbstractAsyncContextManager[Server]]
    new_table: Callable[[int], Table]
    most_seats: int = max(GAMES_AND_ROUNDS_BY_SEATS)


SIDES = (
    Side("By socket", fresh_chicago, OurTable),
    Side("By POST", fresh_chicago, partial(OurTable, by_post=True)),
    Side("By socket, on PostgreSQL", fresh_chicago_on_postgres, OurTable),
    Side(f"boardgame.io {VERSION}", partial(their_server, "states"), TheirTable),
    Side("boardgame.io, with patches", partial(their_server, "patches"), TheirTable, 20),
)


async def compare() -> None:
    """The servers warm up alike, and then take turns to play."""
    async with AsyncExitStack() as running, asyncio.timeout(PATIENCE_SECONDS):
        servers = {side: await running.enter_async_context(side.new_server()) for side in SIDES}
        for _, (side, server) in product(range(WARM_UP_GAMES), servers.items()):
            await Figures().play(server, side.new_table(server.port), WARM_UP_SEATS, ROUNDS)
        for seats, (games, rounds) in GAMES_AND_ROUNDS_BY_SEATS.items():
            figures = {side: Figures() for side in SIDES if seats <= side.most_seats}
            for _, side in product(range(games), figures):
                server = servers[side]
                await figures[side].play(server, side.new_table(server.port), seats, rounds)
            for side, found in figures.items():
                print(f"| {seats} | {side.name} | {found} |")


def main() -> None:
    install()
    print("| Seats | Server | CPU a throw | Bytes a watcher | Delay, median and p99 | Memory |")
    print("|---|---|---|---|---|---|")
    uvloop.run(compare())


if __name__ == "__main__":
    main()
