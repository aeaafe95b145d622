"""What a throw costs our server, against the same game on boardgame.io."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from itertools import product
from statistics import median, quantiles
from typing import Protocol

import uvloop

from benchmarks.boardgame_io.ours import OurTable
from benchmarks.boardgame_io.theirs import VERSION, TheirTable, install, their_server
from benchmarks.load.host import ROUNDS
from benchmarks.load.server import Server, fresh_chicago

WARM_UP_SEATS, WARM_UP_GAMES = 20, 10
GAMES_BY_SEATS = {20: 20, 200: 1}
REACH_CPU = {20: 1.5, 200: 3}
REACH_BYTES = {20: 3, 200: 10}
PATCHES_UP_TO_SEATS = 20
PATIENCE_SECONDS = 300


class Table(Protocol):
    @property
    def bytes_received(self) -> int: ...

    async def start(self, seats: int) -> None: ...

    async def throw(self, seat: int, round: int) -> float:
        """Checks what the watchers are told, and gives the time when the last was."""

    def leave(self) -> None: ...


@dataclass
class Side:
    server: Server
    new_table: Callable[[int], Table]
    cpu_seconds: float = 0
    bytes_a_watcher: float = 0
    delays: list[float] = field(default_factory=list)

    async def play(self, seats: int) -> None:
        table = self.new_table(self.server.port)
        await table.start(seats)
        cpu_before, bytes_before = self.server.cpu_seconds(), table.bytes_received
        for round, seat in product(range(1, ROUNDS + 1), range(1, seats + 1)):
            sent_at = time.perf_counter()
            self.delays.append(await table.throw(seat, round) - sent_at)
        self.cpu_seconds += self.server.cpu_seconds() - cpu_before
        self.bytes_a_watcher += (table.bytes_received - bytes_before) / seats
        table.leave()


async def compare(seats: int, games: int) -> None:
    async with AsyncExitStack() as running, asyncio.timeout(PATIENCE_SECONDS):
        sides = [
            Side(await running.enter_async_context(fresh_chicago()), OurTable),
            Side(await running.enter_async_context(their_server("states")), TheirTable),
        ]
        if seats <= PATCHES_UP_TO_SEATS:
            patching = await running.enter_async_context(their_server("patches"))
            sides.append(Side(patching, TheirTable))
        for _, side in product(range(WARM_UP_GAMES), sides):
            await Side(side.server, side.new_table).play(WARM_UP_SEATS)
        for _, side in product(range(games), sides):
            await side.play(seats)
        report(seats, sides)


def report(seats: int, sides: list[Side]) -> None:
    def row(name: str, form: str, figure: Callable[[Side], float], reach: object = "") -> None:
        ours, theirs, *patches = map(figure, sides)
        cells = (form.format(ours), form.format(theirs), f"{theirs / ours:.2f}", reach)
        with_patches = "".join(map(form.format, patches))
        print(f"| {seats} | {name} | {' | '.join(map(str, cells))} | {with_patches} |")

    throws = len(sides[0].delays)
    row("CPU a throw", "{:.2f} ms", lambda side: side.cpu_seconds * 1e3 / throws, REACH_CPU[seats])
    row(
        "Bytes a throw and watcher",
        "{:,.0f}",
        lambda side: side.bytes_a_watcher / throws,
        REACH_BYTES[seats],
    )
    row("Median delay", "{:.1f} ms", lambda side: median(side.delays) * 1e3)
    row("p99 delay", "{:.1f} ms", lambda side: quantiles(side.delays, n=100)[-1] * 1e3)
    row("Peak memory", "{:.0f} MB", lambda side: side.server.peak_megabytes())


def main() -> None:
    install()
    print(f"| Seats | Figure | Ours | boardgame.io {VERSION} | Times less | Reach | With patches |")
    print("|---|---|---|---|---|---|---|")
    for seats, games in GAMES_BY_SEATS.items():
        uvloop.run(compare(seats, games))


if __name__ == "__main__":
    main()
