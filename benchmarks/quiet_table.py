"""A quiet table of eight, alone and beside each kind of heavy work on the same server."""

import asyncio
import sys
import time
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from benchmarks.load import crowd
from benchmarks.load.host import Host
from benchmarks.load.server import chicago_on, data_folder
from benchmarks.load.shelf import shelf_in
from benchmarks.load.size import sized
from benchmarks.neighbours.loads import LOADS

SEATS, ROUNDS = 8, 11
PAUSE_SECONDS = 0.01
ALONE_SECONDS = sized(5, tiny=0.1)
LIMIT_TIMES, LIMIT_MS = 5, 50
PATIENCE_SECONDS = 400


async def waits_beside(port: int, load: Awaitable[object]) -> list[float]:
    """The wait for each throw, in milliseconds, for as long as the load lasts."""
    host = Host(port)
    waits: list[float] = []
    await host.start_game(SEATS)
    working = asyncio.ensure_future(load)
    with closing(host.browser):
        while True:
            for turn in range(SEATS * ROUNDS):
                if working.done() and len(waits) > 1:
                    await working
                    return waits
                sent = time.monotonic()
                await host.act("throw", seat=turn % SEATS + 1, round=turn // SEATS + 1, throw=1)
                waits.append((time.monotonic() - sent) * 1e3)
                await asyncio.sleep(PAUSE_SECONDS)
            await host.act("rematch")


def p99(waits: list[float]) -> float:
    return quantiles(waits, n=100, method="inclusive")[-1]


def report(name: str, waits: list[float], own_time: str) -> None:
    figures = (f"{figure:.1f} ms" for figure in (median(waits), p99(waits), max(waits)))
    print(f"| {name}", len(waits), *figures, own_time, sep=" | ", end=" |\n", flush=True)


async def measure(words: str) -> None:
    with data_folder() as folder:
        data = Path(folder, "games.db")
        async with shelf_in(data) as shelf:
            loads = {name: await make(shelf) for name, make in LOADS.items() if words in name}
        async with chicago_on(data) as server:
            print("| Beside | Throws | Median | p99 | Longest | The load's own time |")
            print("|---" * 6 + "|")
            alone = await waits_beside(server.port, asyncio.sleep(ALONE_SECONDS))
            report("Nothing", alone, "")
            limit, past = max(LIMIT_TIMES * p99(alone), LIMIT_MS), []
            for name, load in loads.items():
                working = asyncio.ensure_future(load(server.port))
                waits = await waits_beside(server.port, working)
                own = f"{median(working.result()) * 1e3:,.0f} ms"
                report(name, waits, own)
                past += [name] if p99(waits) > limit else []
            print(f"\nPast the limit of {limit:.0f} ms: {'; '.join(past) or 'none'}.")
            print(f"Peak memory: {server.peak_megabytes():.0f} MB.")


if __name__ == "__main__":
    crowd.run(measure(" ".join(sys.argv[1:])), PATIENCE_SECONDS)
