"""Where a TV is watching, it is the first to name a winner or a champion."""

from playwright.sync_api import expect

from tests.browser.test_phones_in_the_show import still_phone, tell
from tests.browser.watching import TvPage
from tests.support.client import open_table

STEP_MS = 400


def named_after(table, tv, phone, headline):
    """How many milliseconds pass until the TV names the winner, and until the phone does."""
    tell(table, tv, phone, then=0)
    on_tv = tv.page.locator('#screen[data-hiding="0"]')
    waited, tv_after = 0, None
    while not phone.page.locator(headline).is_visible():
        assert waited < 15_000
        waiting = phone.page.get_by_text("Look at the TV!").is_visible()
        for screen in tv, phone:
            screen.page.clock.run_for(STEP_MS)
        waited += STEP_MS
        tv_after = tv_after or (waited if on_tv.count() else None)
    assert waited == 0 or waiting
    return tv_after, waited


def test_a_phone_waits_for_the_podium_and_the_crown_only_while_a_tv_watches(server, open_page):
    rules = {"rounds": [{"target": 7, "dice": 5}, {"target": 6, "dice": 4}]}
    table = open_table(server.url, players=["Ana", "Ben"], rules=rules, seed="tv")
    phone = still_phone(open_page, table, "Cy")
    table.play_to_the_end()
    tell(table, phone, then=0)
    for _ in range(20):
        phone.page.clock.run_for(STEP_MS)
        expect(phone.page.get_by_text("Look at the TV!")).to_be_hidden()
    expect(phone.winners).to_be_visible()

    table.act("rematch")
    for _ in range(5):
        table.throw()
    tv = TvPage.frozen(open_page, table)
    tell(table, tv, phone, then=10_000)
    table.throw()
    on_tv, on_phone = named_after(table, tv, phone, "#winners")
    assert on_tv <= on_phone <= on_tv + 2000
    table.act("crown")
    on_tv, on_phone = named_after(table, tv, phone, "#champions")
    assert on_tv <= on_phone <= on_tv + 2000
