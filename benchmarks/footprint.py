"""Start-up time and memory, with no games stored and with 10,000, and after tables have gone."""

import asyncio
import time
from pathlib import Path
from statistics import median

from benchmarks.load import crowd
from benchmarks.load.host import Host
from benchmarks.load.lag import Lag
from benchmarks.load.screen import Screen
from benchmarks.load.server import Server, chicago_on, data_folder
from benchmarks.load.shelf import SavedTable, shelf_in
from benchmarks.load.size import sized

GAMES = sized(10_000, tiny=2)
SEATS = 4
STARTS = sized(5, tiny=1)
WAVES, TABLES_A_WAVE = sized((3, 2_000), tiny=(1, 2))
SETTLING_SECONDS = sized(1, tiny=0)
# A little longer than the server keeps an idle table in memory.
REST_SECONDS = sized(33, tiny=0)
PATIENCE_SECONDS = 400


async def finished_game(host: Host) -> None:
    await host.start_game(SEATS)
    await host.play_out()


async def start_up(data: Path) -> tuple[float, float]:
    """The seconds that it takes, and the megabytes when idle."""
    began = time.perf_counter()
    async with chicago_on(data) as server:
        seconds = time.perf_counter() - began
        await asyncio.sleep(SETTLING_SECONDS)
        return seconds, server.megabytes()


async def come_and_go(server: Server, table: SavedTable) -> None:
    host, screen = table.host(server.port), Screen(Lag())
    seats = list(range(1, SEATS + 1))
    following = asyncio.create_task(screen.follow(server.port, f"{host.path}/live"))
    await screen.reach("finished")
    await host.act("rematch")
    for seat in seats:
        await host.act("throw", seat=seat, round=1, throw=1)
    await host.chances(seats)
    await screen.until(lambda: screen.turns == {1: 2})
    following.cancel()
    host.browser.close()


async def measure(empty: Path, full: Path) -> None:
    # Each file is made before its start is timed.
    async with chicago_on(empty), shelf_in(full) as shelf:
        tables = await shelf.copies(finished_game, GAMES)
    print("| Server | Start-up | Memory |\n|---|---|---|")
    starts = [(*await start_up(empty), *await start_up(full)) for _ in range(STARTS)]
    figures = [median(column) for column in zip(*starts, strict=True)]
    print("| Idle, no games stored | {:.2f} s | {:.1f} MB |".format(*figures[:2]))
    print("| Idle, {:,} games stored | {:.2f} s | {:.1f} MB |".format(GAMES, *figures[2:]))
    async with chicago_on(full) as server:
        for gone in range(TABLES_A_WAVE, WAVES * TABLES_A_WAVE + 1, TABLES_A_WAVE):
            wave = tables[gone - TABLES_A_WAVE : gone]
            await crowd.file_in(come_and_go(server, table) for table in wave)
            await asyncio.sleep(REST_SECONDS)
            print(f"| After {gone:,} tables have come and gone | | {server.megabytes():.1f} MB |")


if __name__ == "__main__":
    with data_folder() as folder:
        crowd.run(measure(Path(folder, "empty.db"), Path(folder, "full.db")), PATIENCE_SECONDS)
