"""What it costs the server to load a table and give its standings, after two games and 200."""

from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.load import crowd
from benchmarks.load.host import Host
from benchmarks.load.server import Server, chicago_on, data_folder
from benchmarks.load.shelf import SavedTable, shelf_in
from benchmarks.load.size import sized

SEATS = 14
SEASONS = sized((2, 200), tiny=(1, 2))
RUNS = sized(20, tiny=1)
PATIENCE_SECONDS = 300


async def play_season(games: int, host: Host) -> None:
    await host.start_game(SEATS, order="together")
    await host.play_out()
    for _ in range(games - 1):
        await host.act("rematch")
        await host.play_out()


async def cpu_to_load(server: Server, table: SavedTable, games: int) -> float:
    host, before = table.host(server.port), server.cpu_seconds()
    with closing(host.browser):
        if (await host.browser.call(f"{host.path}/standings"))["games"] != games:
            raise RuntimeError("The standings do not count every game.")
    return server.cpu_seconds() - before


async def measure(data: Path) -> None:
    async with shelf_in(data) as shelf:
        copies = {games: await shelf.copies(partial(play_season, games), RUNS) for games in SEASONS}
    async with chicago_on(data) as server:
        runs = [
            [await cpu_to_load(server, copies[games][run], games) for games in SEASONS]
            for run in range(RUNS)
        ]
    print("| Games | CPU |\n|---|---|")
    for games, seconds in zip(SEASONS, zip(*runs, strict=True), strict=True):
        print(f"| {games} | {min(seconds) * 1e3:.1f} ms |")


if __name__ == "__main__":
    with data_folder() as folder:
        crowd.run(measure(Path(folder, "games.db")), PATIENCE_SECONDS)
