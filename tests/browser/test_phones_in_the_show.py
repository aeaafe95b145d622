"""A phone's part in the show: its player is somebody, by a whole name, and it spoils nothing."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.clock import stop_clock, with_clock
from tests.browser.playing import SMALL_PHONE, PlayPage
from tests.browser.record_show import COMEBACKS, throw_until
from tests.browser.test_tv_pace import FOR_THE_WIN_MS, watched
from tests.browser.watching import NAMES
from tests.support.browser import assert_accessible
from tests.support.client import open_table
from tests.support.waiting import wait_until

CUT_NAMES = (Path(__file__).parent / "cut_names.js").read_text(encoding="utf-8")
LONG_NAMES = ["Maximilianowna", "Mohammed Abdul", "Christopherson", "Wolfgang" * 5]
FIRST_POINT_MS = 1300
# All that could tell of a result, but for the dice themselves.
TELLING = """() => [document.title, document.body.className, ...["whose", "throw", "standing",
    "players", "result", "announcer"].map(id => document.getElementById(id).textContent)]"""


def still_phone(open_page, table, name):
    """A phone with reduced motion, whose time passes only when the test says so."""
    phone = PlayPage.phone(with_clock(open_page), table.page, name, reduced_motion="reduce")
    phone.version()
    stop_clock(phone.page)
    return phone


def tell(table, *screens, then):
    version = table.read()["version"]
    for page in (screen.page for screen in screens):
        wait_until(lambda page=page: page.evaluate("window.told") == version, "the feed")
        page.clock.run_for(then)


def test_a_guest_chooses_a_look_that_is_free_and_the_host_sees_it(server, open_page):
    table = open_table(server.url, players=["Ana"])
    host = PlayPage.host(open_page, table)
    phone = PlayPage.phone(open_page, table.page, "Ben")
    phone.version()

    def choose(player, *words):
        for word in words:
            player.dialog.get_by_role("radio", name=word, exact=True).check()
        player.button("Done").click()

    phone.button("Choose a picture").click()
    choose(phone, "Cat", "Red")
    expect(phone.dialog.get_by_role("alert")).to_contain_text("Ana looks like that already")
    assert_accessible(phone.page)
    choose(phone, "Owl", "Pink")
    expect(phone.dialog).to_be_hidden()
    expect(phone.page.locator("#own-seats .avatar")).to_have_attribute("data-colour", "6")

    host.open_player("Ana")
    host.button("Choose a picture").click()
    choose(host, "Lime")
    for seat, colour in (1, "8"), (2, "6"):
        drawn = host.page.locator(f'#seats [data-seat="{seat}"] .avatar')
        expect(drawn).to_have_attribute("data-colour", colour)
    table.act("start")
    expect(phone.page.locator("#whose .avatar")).to_have_attribute("data-colour", "8")


@pytest.mark.parametrize("real_dice", [False, True])
def test_names_are_whole_on_a_small_phone(server, open_page, real_dice):
    options = {"real_dice": True} if real_dice else {"seed": "demo"}
    table = open_table(server.url, players=[*LONG_NAMES[1:], *NAMES[:3]], **options)
    phones = (
        PlayPage.host(open_page, table, "phone"),
        PlayPage.phone(open_page, table.page, LONG_NAMES[0]),
    )

    faults = set()

    def look():
        for phone in phones:
            phone.page.set_viewport_size(SMALL_PHONE)
            phone.wait_for(table.read())
            faults.update(phone.page.evaluate(CUT_NAMES, LONG_NAMES))

    table.act("deal-teams", names=["The Reds", "The Blues"])
    table.act("reorder", seats=[7, 1, 2, 3, 4, 5, 6])
    look()
    table.act("start")
    look()
    for seat in 7, 1, 2:
        table.act("mark", seat=seat, round=1, hit=True) if real_dice else table.throw()
        look()
    for action in "end", "rematch", "end":
        table.act(action)
        look()
    assert sorted(faults) == []


def test_a_player_on_zero_has_a_place_and_an_award(server, open_page):
    table = open_table(server.url, players=["Ann"], real_dice=True)
    phone = PlayPage.phone(open_page, table.page, "Bob")
    table.act("start")
    table.act("tally", round=1, hits=[1])
    table.act("end")
    expect(phone.page.locator("#own-result")).to_contain_text("you came 2nd of 2. No points")
    expect(phone.page.locator("#own-award")).to_contain_text("The zero club")


def test_a_throw_during_a_build_up_is_told_on_a_phone_when_the_tv_lands_it(server, open_page):
    table = open_table(server.url, players=["Ann", "Bob"], seed="demo")
    phone = still_phone(open_page, table, "Cy")
    table.act("start")
    tv = watched(open_page, table)
    phone.wait_for(table.read())
    before = phone.page.evaluate(TELLING)
    for wait in 300, FIRST_POINT_MS + 1400 - 300 - 50:
        table.throw()
        tell(table, phone, tv, then=wait)
        assert phone.page.evaluate(TELLING) == before
    assert tv.phase() == "rolling"
    tell(table, phone, tv, then=100)
    assert tv.version() == table.read()["version"]
    expect(phone.verdict).to_contain_text("Bob")
    expect(phone.whose_turn).to_have_text("Your turn, Cy!")


def test_with_all_throwing_at_once_no_phone_names_the_winner_before_the_tv(server, open_page):
    table = open_table(server.url, seed=COMEBACKS[4], order="together")
    phone = still_phone(open_page, table, "Ana")
    for name in "Ben", "Cy", "Leo":
        table.act("add", name=name)
    table.act("start")
    throw_until(table, 11, 1)
    tell(table, phone, then=30000)
    phone.wait_for(table.read())
    # Ana has no chance left, and is not told so. Chances come a moment after the scores.
    expect(phone.page.locator("#standing")).not_to_contain_text("%")
    before = phone.page.evaluate(TELLING)
    table.throw()
    tell(table, phone, then=FOR_THE_WIN_MS - 50)
    assert phone.page.evaluate(TELLING) == before
    tell(table, phone, then=100)
    expect(phone.winners).to_have_text("Leo wins!")
    expect(phone.page.locator("#own-result")).to_have_text("In this game you came 3rd of 4.")
    expect(phone.page.locator("#own-award b")).to_be_visible()
