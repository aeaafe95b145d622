"""A real phone's browser, which shows what a page asks its server for."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

from playwright.async_api import Browser, Page, async_playwright

from benchmarks.load.host import Host
from benchmarks.load.http import LOOPBACK
from benchmarks.load.size import sized
from tests.support.programs import NO_CHROMIUM, find_chromium

NAME_FIELD = "#join-name"
# A page that has asked for nothing in this time has all that it wants.
_QUIET_SECONDS = sized(0.7, tiny=0.2)
# A phone asks for its review within this time after the end.
_LOOKING_BACK_SECONDS = sized(3, tiny=0)


@dataclass(frozen=True)
class Itinerary:
    """The addresses that a phone opens, sockets too, with `{code}` and `{seat}` to fill in."""

    on_scanning: tuple[str, ...] = ()
    on_joining: tuple[str, ...] = ("/api/tables/{code}/live?seat={seat}",)
    at_the_end: tuple[str, ...] = ("/api/pages/{code}/review?seat={seat}",)


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    async with async_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            raise SystemExit(NO_CHROMIUM)
        async with await playwright.chromium.launch(executable_path=path) as browser:
            yield browser


class Phone:
    """`asked` has every address since it was last emptied."""

    def __init__(self, page: Page, host: Host) -> None:
        self.page = page
        self.asked: list[str] = []
        self._url = f"http://{LOOPBACK}:{host.port}/{host.code}"
        page.on("request", lambda request: self._note(request.url, request.method))
        page.on("websocket", lambda socket: self._note(socket.url, "GET"))

    @classmethod
    async def new(cls, browser: Browser, host: Host) -> "Phone":
        """With nothing in its cache."""
        device = await browser.new_context(viewport={"width": 390, "height": 844}, is_mobile=True)
        return cls(await device.new_page(), host)

    async def scan(self) -> None:
        await self.page.goto(self._url, wait_until="domcontentloaded")

    async def join(self, name: str) -> None:
        """Returns once the phone's own feed has brought its table."""
        await self.page.fill(NAME_FIELD, name)
        async with self.page.expect_websocket(lambda socket: "seat=" in socket.url) as opening:
            await self.page.press(NAME_FIELD, "Enter")
        await opening.value
        await self.page.wait_for_selector(NAME_FIELD, state="hidden")

    async def settle(self) -> tuple[str, ...]:
        """Waits until it asks for no more, and empties `asked`."""
        count = -1
        while count < (count := len(self.asked)):
            await asyncio.sleep(_QUIET_SECONDS)
        asked, self.asked = self.asked, []
        return tuple(dict.fromkeys(asked))

    def _note(self, url: str, method: str) -> None:
        if method == "GET" and (parts := urlsplit(url)).hostname:
            self.asked.append(f"{parts.path}?{parts.query}".rstrip("?"))


async def scout(port: int) -> Itinerary:
    """Takes one phone through a short game, and notes where it goes."""
    host = Host(port)
    await host.open_table(order="together")

    def for_any_phone(asked: tuple[str, ...]) -> tuple[str, ...]:
        paths = (path.replace(host.code, "{code}") for path in asked)
        return tuple(re.sub(r"\bseat=1\b", "seat={seat}", path) for path in paths)

    async with chromium() as browser:
        phone = await Phone.new(browser, host)
        await phone.scan()
        on_scanning = await phone.settle()
        await phone.join("Scout")
        await host.act("start")
        await host.act("throw", seat=1, round=1, throw=1)
        on_joining = await phone.settle()
        await host.act("end")
        await asyncio.sleep(_LOOKING_BACK_SECONDS)
        at_the_end = await phone.settle()
    host.browser.close()
    return Itinerary(*map(for_any_phone, (on_scanning, on_joining, at_the_end)))
