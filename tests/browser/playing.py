"""The play page, as a person at the table uses it."""

import json
import re

from playwright.sync_api import expect

from tests.browser.clock import stop_clock, with_clock

SMALL_PHONE = {"width": 360, "height": 640}

_SHEET = """rows => Object.fromEntries(rows.map(row => [
    row.querySelector("bdi").textContent,
    [...row.querySelectorAll("td")].map(cell => cell.textContent ? Number(cell.textContent) : null),
]))"""


def sheet_of(table):
    """What `PlayPage.sheet` should give for a table as the API has it."""
    return {row["name"]: [*row["scores"], row["total"]] for row in table["players"]}


def actions_from(page):
    """A list that fills with the actions that the page sends over its later sockets."""
    sent = []

    def note(frame):
        if frame != "?":
            sent.append(json.loads(frame)["action"])

    page.on("websocket", lambda socket: socket.on("framesent", note))
    return sent


def middle_of(locator):
    """The spot that a finger would tap."""
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def open_more(within):
    """Unfolds each More that is in sight on a page, or in a part of one, and is not open yet."""
    for summary in within.locator(".more:not([open]) > summary:visible").element_handles():
        summary.press("Enter")


class PlayPage:
    """Wraps a Playwright page that is at `/CODE`. A method returns once the page has moved on."""

    def __init__(self, page):
        self.page = page
        self.throw_button = page.locator("#throw")
        self.whose_turn = page.locator("#whose")
        self.target = page.locator("#target")
        self.verdict = page.locator("#verdict")
        self.dice_to_pick = page.get_by_role("group", name="Dice to throw again").get_by_role(
            "button"
        )
        self.winners = page.locator("#winners")
        self.offline = page.locator("#offline")
        self.notice = page.locator("#notice")
        self.dialog = page.get_by_role("dialog")
        expect(page.locator("#join:visible, [data-version]").first).to_be_visible()

    @classmethod
    def host(cls, open_page, table, size="laptop", **options):
        """The host's device, by way of the host link."""
        return cls(open_page(f"{table.page}#host={table.token}", size, **options))

    @classmethod
    def phone(cls, open_page, url, name, **options):
        """A phone that opens the table and takes a seat."""
        phone = cls(open_page(url, "phone", **options))
        phone.join(name)
        return phone

    @classmethod
    def watcher(cls, open_page, table, size="laptop"):
        watcher = cls(open_page(table.page, size))
        watcher.button("Just watch").click()
        return watcher

    @classmethod
    def frozen(cls, open_page, url, size="laptop", **options):
        """A page whose clock moves only when the test moves it. `sent` lists its actions."""
        page = with_clock(open_page)("about:blank", size, **options)
        sent = actions_from(page)
        page.goto(url)
        frozen = cls(page)
        frozen.version()
        frozen.sent = sent
        stop_clock(page)
        return frozen

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def try_to_join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.button("Join").click()

    def join(self, name):
        self.try_to_join(name)
        expect(self.page.get_by_label("Your name")).to_be_hidden()

    def add(self, name):
        """The host seats a player at their own device."""
        self.page.get_by_label("Name of a new player").fill(name)
        self.change(lambda: self.page.keyboard.press("Enter"))

    def press(self, name):
        """Presses a button that changes the table."""
        self.change(self.button(name).click)

    def open_menu(self):
        """Opens the menu with all its entries in sight."""
        self.page.locator("#open-menu").click()
        open_more(self.dialog)

    def from_menu(self, name):
        self.open_menu()
        self.dialog.get_by_role("button", name=name).click()

    def open_player(self, name):
        label = self.page.locator("button.label:visible")
        label.filter(has=self.page.get_by_text(name, exact=True)).click()

    def throw(self):
        """Makes this device's next throw. After a miss it throws the first die again."""
        expect(self.throw_button).to_have_text(re.compile("^(Throw|Tap|End)"))
        if self.throw_button.text_content().startswith("Tap"):
            self.dice_to_pick.first.click()
        # A key need not wait for the hand-over to the next player, as a tap must.
        button = self.page.locator("#throw:is([aria-disabled=false], .handing-over)")
        waits = "handing-over" in button.get_attribute("class")
        self.change((lambda: button.press("Enter")) if waits else button.click)

    def version(self):
        """The version of the table that is on show."""
        return int(self.page.locator("body[data-version]").get_attribute("data-version"))

    def wait_for(self, table):
        """Until the page shows this table of the API, or a later one."""
        self._wait_for_version(table["version"])

    def sheet(self):
        """Each listed name, with its scores and then its total."""
        return self.page.locator("#sheet tbody tr").evaluate_all(_SHEET)

    def expect_sheet(self, table):
        """The page comes to show the whole sheet of this table of the API."""
        self.wait_for(table)
        totals = self.page.locator("#sheet tbody .total")
        expect(totals).to_have_count(len(table["players"]))
        assert self.sheet() == sheet_of(table)

    def change(self, act):
        """Does something that changes the table, and waits until that shows."""
        before = self.version()
        act()
        self._wait_for_version(before + 1)

    def _wait_for_version(self, version):
        self.page.wait_for_function(
            "version => document.body.dataset.version >= version", arg=version
        )
