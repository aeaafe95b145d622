"""With text at 150% or 200% on a small phone, every page reflows and Throw is in sight."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.playing import SMALL_PHONE, PlayPage, open_more
from tests.support.client import open_table

LAYOUT = Path(__file__).with_name("page_layout.js").read_text(encoding="utf-8")
NAMES = ["Ana", "Grandma Bettie", "Christopher"]
# How much of a dialog is behind what stays in place while the rest scrolls.
COVERED = """dialog => Array.from(dialog.querySelectorAll("*"))
    .filter(each => getComputedStyle(each).position === "sticky")
    .reduce((sum, each) => sum + each.offsetHeight, 0) / innerHeight"""


class Phone:
    """Collects what is wrong on each screen that it is shown."""

    def __init__(self, open_page, percent):
        self.page = open_page("about:blank", "phone", viewport=SMALL_PHONE, reduced_motion="reduce")
        # This is the browser's own setting for the size of text.
        sizes = {"fontSizes": {"standard": 16 * percent // 100}}
        self.page.context.new_cdp_session(self.page).send("Page.setFontSizes", sizes)
        self.rem = f"{16 * percent // 100}px"
        self.faults = {}

    def look(self, where):
        expect(self.page.locator("html")).to_have_css("font-size", self.rem)
        self.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        # A word that is wider than the screen has to be broken.
        faults = [each for each in self.page.evaluate(LAYOUT) if not each.endswith("is broken")]
        for dialog in self.page.get_by_role("dialog").all():
            if dialog.evaluate(COVERED) > 1 / 4:
                faults.append("Too little of the dialog scrolls")
            if dialog.evaluate("dialog => dialog.scrollWidth > dialog.clientWidth"):
                faults.append("The dialog scrolls sideways")
        if faults:
            self.faults[where] = faults

    def look_at_table(self, table, where):
        PlayPage(self.page).wait_for(table.read())
        self.look(where)
        code, sound = (self.page.locator(each).bounding_box() for each in ("#code", "#sound"))
        if code["x"] + code["width"] > sound["x"]:
            self.faults[f"{where}, header"] = ["A button covers the code"]

    def look_at_turn(self, table, where, button="#throw"):
        self.look_at_table(table, where)
        self.page.evaluate("scrollTo(0, 0)")
        box = self.page.locator(button).bounding_box()
        if box["y"] + box["height"] > SMALL_PHONE["height"]:
            self.faults[f"{where}, button"] = [f"{button} ends at {box['y'] + box['height']}"]


@pytest.fixture(params=[150, 200])
def phone(request, open_page):
    phone = Phone(open_page, request.param)
    yield phone
    assert not phone.faults, "\n".join(map(str, phone.faults.items()))


def test_the_first_page_and_the_pages_beside_the_game(server, phone):
    page = phone.page
    page.goto(server.url)
    phone.look("home")
    page.locator("#open-class-list").press("Enter")
    phone.look("class list")
    page.keyboard.press("Escape")
    page.locator("#open-options").press("Enter")
    phone.look("options")
    open_more(page)
    page.locator("#edit-rounds").press("Enter")
    expect(page.locator(".editor-figures dd").first).to_be_visible()
    page.evaluate("document.querySelector('#options').close()")
    phone.look("editor")
    over = open_table(server.url, players=NAMES, rules="quick", seed="1")
    over.play_to_the_end()
    for path, loaded in (
        *((path, "h1") for path in ("rules", "odds?rules=point", "dice", "lesson-plan")),
        ("sheet", ".leaf"),
        (f"{over.code}/standings", "tbody tr"),
        *((f"{over.code}/{path}", "figure") for path in ("lesson", "fair")),
    ):
        page.goto(f"{server.url}/{path}")
        expect(page.locator(loaded).first).to_be_visible()
        phone.look(path)


def test_a_table_from_joining_to_the_result(server, phone):
    page = phone.page
    party = open_table(server.url, rules="point+quick", seed="1", turn_seconds=600)
    page.goto(party.page)
    phone.look("join")
    PlayPage(page).join(NAMES[1])
    party.join(NAMES[0])
    phone.look_at_table(party, "guest's lobby")
    party.act("start")
    phone.look_at_turn(party, "guest's turn")
    party.throw()
    expect(PlayPage(page).dice_to_pick.first).to_be_visible()
    phone.look_at_turn(party, "guest's reroll")
    party.play_to_the_end()
    expect(page.locator("#result")).to_be_visible()
    open_more(page)
    phone.look_at_table(party, "guest's result")

    for real_dice in False, True:
        table = open_table(server.url, players=NAMES, real_dice=real_dice)
        page.goto(f"{table.page}#host={table.token}")
        phone.look_at_table(table, "host's lobby")
        table.act("start")
        button = "#stage button:text-is('Hit')" if real_dice else "#throw"
        phone.look_at_turn(table, f"host's turn, real dice {real_dice}", button)
    PlayPage(page).button("Whole round").press("Enter")
    phone.look("whole round")
    PlayPage(page).open_menu()
    phone.look("menu")
