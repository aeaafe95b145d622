"""A five-year-old and a grandparent, on one phone. Its clock moves only when a test moves it."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import SMALL_PHONE, PlayPage, middle_of
from tests.support.client import open_table

# A throw for a first point lands after 1.3 s, and the hand-over takes a second more.
LANDS_MS = 1300
HAND_OVER_MS = 1000


@pytest.fixture
def table(server):
    table = open_table(server.url, players=["Mia", "Grandpa"], seed="demo")
    table.act("start")
    return table


@pytest.fixture
def phone(open_page, table):
    url = f"{table.page}#host={table.token}"
    return PlayPage.frozen(open_page, url, "phone", viewport=SMALL_PHONE)


def tap(phone, selector):
    phone.page.touchscreen.tap(*middle_of(phone.page.locator(selector)))


def throw_and_land(phone, selector):
    tap(phone, selector)
    expect(phone.page.locator(".die.rolling")).to_have_count(2)
    phone.page.clock.run_for(LANDS_MS)
    expect(phone.page.locator(".die.rolling")).to_have_count(0)


def throwers(phone):
    return [action["seat"] for action in phone.sent]


def test_a_tap_on_the_dice_throws_and_they_stay_until_the_next_player_acts(phone):
    pips, name = phone.page.locator("#pips > *"), phone.whose_turn.locator("bdi")
    expect(pips).to_have_count(2)
    throw_and_land(phone, "#tray")
    phone.page.clock.run_for(5000)

    expect(phone.whose_turn).to_have_text("Grandpa’s turn")
    assert name.evaluate("name => parseFloat(getComputedStyle(name).fontSize)") >= 32
    assert phone.whose_turn.locator(".avatar").bounding_box()["height"] >= 60
    dice = phone.page.locator("#tray").get_by_role("img")
    assert [die.get_attribute("aria-label") for die in dice.all()] == ["4", "1"]
    assert dice.first.bounding_box()["height"] >= 60
    expect(phone.verdict).to_contain_text("Mia needed 2")
    expect(phone.throw_button).to_be_in_viewport(ratio=1)

    throw_and_land(phone, "#tray")
    phone.page.clock.run_for(HAND_OVER_MS)
    expect(phone.target).to_have_text("3")
    expect(pips).to_have_count(3)
    expect(phone.verdict).to_contain_text("Grandpa")


@pytest.mark.parametrize("spot", ["#throw", "#tray"])
def test_a_child_who_keeps_tapping_throws_only_their_own_turn(phone, spot):
    tap(phone, spot)
    expect(phone.page.locator(".die.rolling")).to_have_count(2)
    for _ in range(10):
        phone.page.clock.run_for(400)
        tap(phone, spot)
    expect(phone.whose_turn).to_have_text("Next: Grandpa")
    assert throwers(phone) == [1]

    phone.page.clock.run_for(600)
    expect(phone.whose_turn).to_have_text("Grandpa’s turn")
    throw_and_land(phone, spot)
    assert throwers(phone) == [1, 2]


def test_in_quick_play_a_screen_reader_is_told_the_next_player_and_target(phone):
    told = phone.page.locator("#announcer")
    throw_and_land(phone, "#throw")
    expect(told).to_have_text("Mia: 4, 1. 4 + 1 = 5 Miss Grandpa’s turn (target 2)")

    # A key is never held back by the hand-over.
    phone.page.keyboard.press("Space")
    expect(phone.page.locator(".die.rolling")).to_have_count(2)
    phone.page.clock.run_for(LANDS_MS)
    expect(told).to_contain_text("Mia’s turn (target 3)")
