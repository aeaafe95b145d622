"""Each occasion shows only what it needs."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import SMALL_PHONE, PlayPage, open_more
from tests.support.client import open_table

OCCASIONS = ["device", "party", "class", "room"]
ENTRIES = ":is(button, a, summary, select, input):visible"


def assert_short_menu(screen):
    screen.page.locator("#open-menu").click()
    entries = screen.page.locator(f"#menu > .stack {ENTRIES}")
    first = entries.count()
    assert 2 < first <= 7, entries.all_inner_texts()
    assert screen.dialog.evaluate("menu => menu.scrollHeight <= menu.clientHeight")
    open_more(screen.dialog)
    assert entries.count() > first
    screen.page.keyboard.press("Escape")


@pytest.mark.parametrize("occasion", OCCASIONS)
def test_a_menu_has_at_most_seven_entries_and_fits_a_phone(server, open_page, occasion):
    """It is at its longest in German, and while the device has dice to stand on."""
    table = open_table(
        server.url,
        rules="point",
        order="together",
        seed=None if occasion == "room" else "1",
        real_dice=occasion == "room",
        settings={"occasion": occasion},
    )
    options = {"viewport": SMALL_PHONE, "locale": "de", "reduced_motion": "reduce"}
    host = PlayPage.host(open_page, table, "phone", **options)
    guest = PlayPage(open_page(table.page, "phone", **options))
    guest.page.locator("#join-name").fill("Ben")
    guest.page.keyboard.press("Enter")
    guest.version()
    table.act("add", name="Ana")
    table.act("start")
    if occasion != "room":
        for seat in 1, 2:
            table.act("throw", seat=seat, round=1, throw=1)
        for screen in host, guest:
            expect(screen.page.locator("#stand")).not_to_have_attribute("hidden", "")
    for screen in host, guest:
        screen.wait_for(table.read())
        assert_short_menu(screen)
