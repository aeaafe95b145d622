"""The TV, as the room sees it."""

import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.clock import stop_clock, with_clock
from tests.support.waiting import wait_until

NAMES = (
    *("Ana", "Grandma Bettie", "Christopher A.", "Leo", "Priya", "Christopher B.", "Zoë"),
    *("Oksana", "Wei", "Uncle Maximino", "Sam", "Łucja", "Noor", "Mohammed Abdul", "Дмитро"),
    *("Christopher Wojciechowski", "Ava", "Kwame", "Bartholomew", "Yuki", "ليلى", "Finn"),
    *("Mary-Jo", "Alexandra Rose", "Tomás", "Ingrid", "Kshitij", "Bo", "Wilhelmina", "Maximiliano"),
)

_SHEET = """rows => Object.fromEntries(rows.map(row => [
    row.querySelector("bdi").textContent,
    [...row.querySelectorAll(".score, .total")].map(c => c.textContent ? +c.textContent : null),
]))"""
_STANDINGS = """rows => rows.map(row =>
    [row.querySelector("bdi").textContent, Number(row.querySelector(".total").textContent)])"""
_NOTE_WHAT_IS_SAID = """window.said = [];
new MutationObserver(() => {
    const stage = document.getElementById("stage");
    if (stage?.dataset.phase !== "landed" || stage.dataset.view !== "spotlight") return;
    const parts = [...stage.querySelectorAll("#thrower .name, #call, #remarks b")];
    const line = parts.map(each => each.textContent).join(" | ");
    if (line !== said.at(-1)) said.push(line);
}).observe(document.getElementById("stage"), { subtree: true, childList: true })"""


class TvPage:
    """Wraps a Playwright page that is at `/CODE/tv`."""

    def __init__(self, page):
        self.page = page
        self.guests = page.locator("#guests > li")
        self.round = page.locator("#round")
        self.target = page.locator("#target")
        self.thrower = page.locator("#thrower")
        self.call = page.locator("#call")
        self.up_next = page.locator("#up-next")
        self.tiles = page.locator("#wave > li")
        self.outcome = page.locator("#outcome")
        self.winners = page.locator('#steps > [data-place="1"] bdi')
        self.offline = page.locator("#offline")
        expect(page.locator("#address")).not_to_be_empty()
        page.evaluate(_NOTE_WHAT_IS_SAID)

    @classmethod
    def open(cls, open_page, table, size="tv720"):
        """A TV with reduced motion, on which dice land at once."""
        return cls(open_page(f"{table.page}/tv", size, reduced_motion="reduce"))

    @classmethod
    def frozen(cls, open_page, table, size="tv720"):
        """A TV whose time passes only through `run_for`."""
        page = with_clock(open_page)("about:blank", size)
        stop_clock(page)
        page.goto(f"{table.page}/tv")
        tv = cls(page)
        tv.wait_until_told(table.read())
        return tv

    def wait_until_told(self, table):
        """Until the feed has told a frozen TV of this table of the API, shown or not."""
        wait_until(lambda: self.page.evaluate("window.told") == table["version"], "the feed")

    def run_for(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def wait_until_said(self, line):
        """Until a throw has landed with these words, which may be gone again by now."""
        try:
            wait_until(lambda: line in self.page.evaluate("said"), line)
        except AssertionError:
            assert line in self.page.evaluate("said")

    def phase(self):
        return self.page.locator("#stage").get_attribute("data-phase")

    def version(self):
        """The version of the table that is on show."""
        return int(self.page.locator("#screen").get_attribute("data-version"))

    def wait_for(self, table):
        """Until the screen shows this table of the API."""
        expect(self.page.locator("#screen")).to_have_attribute(
            "data-version", str(table["version"])
        )

    def standings(self):
        """The leaders, best first, as [name, total]."""
        return self.page.locator("#leaders > li").evaluate_all(_STANDINGS)

    def sheet(self):
        """Each name on the final sheet, with its scores and then its total."""
        expect(self.page.locator("#podium")).to_be_visible()
        return self.page.locator("#sheet-rows > tr").evaluate_all(_SHEET)

    def scan(self):
        """What a camera reads from the screen."""
        self.page.locator("#qr").evaluate("picture => picture.decode()")
        [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(self.page.screenshot())))
        return code.text
