"""What an entry costs the host's browser at a table with real dice, by the table's size."""

import asyncio
from statistics import median

from playwright.async_api import Browser

from benchmarks.load.chromium import chromium
from benchmarks.load.host import Host
from benchmarks.load.http import LOOPBACK
from benchmarks.load.server import Server, fresh_chicago
from benchmarks.load.size import sized

SEATS = sized((50, 5000), tiny=(4,))
ENTRIES = sized(15, tiny=2)
ROUNDS = sized(3, tiny=1)

_DRAWN = """version => new Promise((resolve) => {
  const look = () => requestAnimationFrame(
    Number(document.body.dataset.version) >= version ? resolve : () => setTimeout(look, 50));
  look();
})"""


async def costs(browser: Browser, server: Server, seats: int) -> tuple[float, float, int]:
    """The page's median ms of CPU for one turn and for a whole round, and its elements."""
    host = Host(server.port)
    await host.open_table(players=[f"Player {n}" for n in range(seats)], real_dice=True)
    page = await browser.new_page(reduced_motion="reduce")
    await page.goto(f"http://{LOOPBACK}:{server.port}/{host.code}#host={host.token}")
    tools = await page.context.new_cdp_session(page)
    await tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    async def busy_ms() -> float:
        metrics = (await tools.send("Performance.getMetrics"))["metrics"]
        return 1e3 * float(
            next(each["value"] for each in metrics if each["name"] == "TaskDuration")
        )

    async def cost_of(kind: str, **fields: object) -> float:
        before = await busy_ms()
        await page.evaluate(_DRAWN, (await host.act(kind, **fields))["version"])
        return await busy_ms() - before

    await cost_of("start")
    turns = [await cost_of("mark", seat=n + 1, round=1, hit=False) for n in range(ENTRIES)]
    rounds = [await cost_of("tally", round=n + 1) for n in range(ROUNDS)]
    elements = await page.locator("*").count()
    await page.context.close()
    host.browser.close()
    return median(turns), median(rounds), elements


async def measure() -> None:
    print("| Seats | One turn | A whole round | Elements |\n|---|---|---|---|")
    async with fresh_chicago() as server, chromium() as browser:
        for seats in SEATS:
            turn, round, elements = await costs(browser, server, seats)
            print(f"| {seats:,} | {turn:.1f} ms | {round:.0f} ms | {elements:,} |")


if __name__ == "__main__":
    asyncio.run(measure())
