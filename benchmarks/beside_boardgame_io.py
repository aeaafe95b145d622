"""What a throw costs our server, against the same game on boardgame.io."""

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
from benchmarks.load.server import Server, fresh_chicago, stolen_seconds

WARM_UP_SEATS, WARM_UP_GAMES = 20, 10
# The same server can be a few percent quicker at one start than at the next.
STARTS_AND_GAMES = {20: (5, 15), 200: (1, 1)}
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
    """What one kind of server has used, over all its starts."""

    new_server: Callable[[], AbstractAsyncContextManager[Server]]
    new_table: Callable[[int], Table]
    cpu_seconds: float = 0
    bytes_a_watcher: float = 0
    megabytes: float = 0
    delays: list[float] = field(default_factory=list)

    async def play(self, server: Server, seats: int) -> None:
        table = self.new_table(server.port)
        await table.start(seats)
        cpu_before, bytes_before = server.cpu_seconds(), table.bytes_received
        for round, seat in product(range(1, ROUNDS + 1), range(1, seats + 1)):
            sent_at = time.perf_counter()
            self.delays.append(await table.throw(seat, round) - sent_at)
        self.cpu_seconds += server.cpu_seconds() - cpu_before
        self.bytes_a_watcher += (table.bytes_received - bytes_before) / seats
        self.megabytes = max(self.megabytes, server.peak_megabytes())
        table.leave()


async def take_turns(sides: list[Side], seats: int, games: int) -> str:
    """Plays on fresh servers, and says how many times less CPU ours took on these."""
    ours, theirs, *_ = sides
    ours_before, theirs_before = ours.cpu_seconds, theirs.cpu_seconds
    async with AsyncExitStack() as running, asyncio.timeout(PATIENCE_SECONDS):
        servers = [await running.enter_async_context(side.new_server()) for side in sides]
        for _, (side, server) in product(range(WARM_UP_GAMES), zip(sides, servers, strict=True)):
            await Side(side.new_server, side.new_table).play(server, WARM_UP_SEATS)
        began, stolen_before = time.monotonic(), stolen_seconds()
        for _, (side, server) in product(range(games), zip(sides, servers, strict=True)):
            await side.play(server, seats)
        stolen = (stolen_seconds() - stolen_before) / (time.monotonic() - began)
    ratio = (theirs.cpu_seconds - theirs_before) / (ours.cpu_seconds - ours_before)
    return f"{ratio:.2f} ({stolen:.0%} stolen)"


async def compare(seats: int, starts: int, games: int) -> None:
    sides = [Side(fresh_chicago, OurTable), Side(partial(their_server, "states"), TheirTable)]
    if seats <= PATCHES_UP_TO_SEATS:
        sides.append(Side(partial(their_server, "patches"), TheirTable))
    ratios = [await take_turns(sides, seats, games) for _ in range(starts)]
    report(seats, sides)
    if starts > 1:
        print(f"| {seats} | CPU, start by start | | | {', '.join(ratios)} | | |")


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
    row("Peak memory", "{:.0f} MB", lambda side: side.megabytes)


def main() -> None:
    install()
    print(f"| Seats | Figure | Ours | boardgame.io {VERSION} | Times less | Reach | With patches |")
    print("|---|---|---|---|---|---|---|")
    for seats, (starts, games) in STARTS_AND_GAMES.items():
        uvloop.run(compare(seats, starts, games))


if __name__ == "__main__":
    main()
