"""From scanning the code to a seat, in Chromium: how long a phone waits, and what it fetches."""

import asyncio
import time

from playwright.async_api import Browser

from benchmarks.load.chromium import NAME_FIELD, Phone, chromium
from benchmarks.load.host import Host
from benchmarks.load.server import Server, fresh_chicago
from benchmarks.load.size import sized
from benchmarks.load.spread import with_spread

RUNS = sized(5, tiny=1)
SEATED_ALREADY = 20
WEAK_LINK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1.6e6 / 8,
    "uploadThroughput": 0.75e6 / 8,
}

FIELD, SEAT = "Scan to a usable name field", "Scan to a seat, with no time for typing"
FILES, BYTES = "Static files fetched", "Page and files"
AGAIN = "Static files fetched on a second visit"
FORMS_AND_UNITS = {
    FIELD: ("{:.2f}", "s"),
    SEAT: ("{:.2f}", "s"),
    FILES: ("{:.0f}", ""),
    BYTES: ("{:.0f}", "KB"),
    AGAIN: ("{:.0f}", ""),
}

# Usable: it is drawn, and the script that takes the name has run, which DOMContentLoaded waits for.
_WATCH_THE_FIELD = f"""
window.usableAt = new Promise((resolve) => {{
  const look = () => document.querySelector("{NAME_FIELD}:enabled")?.checkVisibility()
    ? resolve(performance.now()) : requestAnimationFrame(look);
  addEventListener("DOMContentLoaded", () => requestAnimationFrame(look));
}});
"""
_FETCHED = """
performance.getEntries().filter((each) => each.transferSize).map((e) => [e.name, e.transferSize])
"""


async def over_a_weak_link(phone: Phone) -> dict[str, float]:
    tools = await phone.page.context.new_cdp_session(phone.page)
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", WEAK_LINK)
    await phone.page.add_init_script(_WATCH_THE_FIELD)
    began = time.perf_counter()
    await phone.scan()
    usable_ms = await phone.page.evaluate("usableAt")
    await phone.join("Weak")
    return {FIELD: usable_ms / 1e3, SEAT: time.perf_counter() - began}


async def twice(phone: Phone) -> dict[str, float]:
    await phone.scan()
    await phone.join("Twice")
    await phone.settle()
    first = dict(await phone.page.evaluate(_FETCHED))
    await phone.page.goto("about:blank")
    await phone.scan()
    await phone.settle()
    second = dict(await phone.page.evaluate(_FETCHED))
    return {
        FILES: sum("/static/" in url for url in first),
        BYTES: sum(size for url, size in first.items() if "/api/" not in url) / 1e3,
        AGAIN: sum("/static/" in url for url in second),
    }


async def arrive(browser: Browser, server: Server) -> dict[str, float]:
    host = Host(server.port)
    await host.open_table(players=[f"Player {n}" for n in range(SEATED_ALREADY)])
    slow, quick = await Phone.new(browser, host), await Phone.new(browser, host)
    figures = await over_a_weak_link(slow)
    figures |= await twice(quick)
    for phone in (slow, quick):
        await phone.page.context.close()
    host.browser.close()
    return figures


async def measure() -> None:
    async with fresh_chicago() as server, chromium() as browser:
        runs = [await arrive(browser, server) for _ in range(RUNS)]
    print("| Figure | Measured |\n|---|---|")
    for name, (form, unit) in FORMS_AND_UNITS.items():
        print(f"| {name} | {with_spread([run[name] for run in runs], form, unit)} |")


if __name__ == "__main__":
    asyncio.run(measure())
