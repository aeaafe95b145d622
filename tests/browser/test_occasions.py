"""Each occasion shows only what it needs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import SMALL_PHONE, PlayPage, open_more
from tests.browser.watching import TvPage
from tests.support.client import Table, open_table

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
    screens = [host]
    if occasion != "device":
        guest = open_page(table.page, "phone", **options)
        guest.locator("#join-name").fill("Ben")
        guest.keyboard.press("Enter")
        screens.append(PlayPage(guest))
        screens[-1].version()
    table.act("add", name="Ana")
    table.act("start")
    if occasion != "room":
        for turn in table.read()["turns"]:
            table.throw(turn)
        for screen in screens:
            expect(screen.page.locator("#stand")).not_to_have_attribute("hidden", "")
    for screen in screens:
        screen.wait_for(table.read())
        assert_short_menu(screen)


@pytest.mark.parametrize(
    ("way", "occasion", "terms"),
    [
        ("Start", "device", ["clockwise", "share", False, 15]),
        ("Play with phones and a TV", "party", ["clockwise", "share", False, 15]),
        ("With a class", "class", ["together", "share", False, 0]),
        ("A room with real dice", "room", ["together", "playoff", True, 0]),
    ],
)
def test_one_tap_opens_a_table_with_the_occasions_defaults(server, open_page, way, occasion, terms):
    page = open_page(server.url, "phone")
    page.get_by_role("button", name=way).first.click()
    expect(page.locator("body")).to_have_attribute("data-reader", occasion)
    table = Table(server.url, page.url[-5:], None)
    table.join("Ana")
    opened = table.read()
    assert [opened[each] for each in ("order", "ties", "real_dice", "turn_seconds")] == terms


def test_the_choice_of_rules_starts_short_and_says_how_long_each_takes(server, open_page):
    page = open_page(server.url, "phone", viewport=SMALL_PHONE)
    page.get_by_role("button", name="Rules and options").click()
    dialog = page.get_by_role("dialog")
    assert dialog.locator(ENTRIES).count() <= 8
    expect(dialog.get_by_text("More", exact=True)).to_be_in_viewport(ratio=1)
    chicago = dialog.locator("label").first
    expect(chicago).to_contain_text("for any age or crowd. 2 players · about 2 minutes")
    open_more(dialog)
    dialog.get_by_role("radio", name="Together").press("Space")
    expect(chicago).to_contain_text("about 1 minute")


@pytest.mark.parametrize(("rules", "crowd"), [("point", 9), ("chicago", 13)])
def test_a_party_is_offered_throwing_together_sooner_with_rerolls(server, open_page, rules, crowd):
    table = open_table(server.url, rules=rules, players=[f"G{n}" for n in range(crowd - 1)])
    host = PlayPage.host(open_page, table)
    host.wait_for(table.read())
    expect(host.button("Throw together")).to_be_hidden()
    table.join("Ana")
    expect(host.button("Throw together")).to_be_visible()


def test_a_guest_is_told_their_wait_and_never_a_place_or_chance_that_means_nothing(
    server, open_page
):
    table = open_table(server.url, players=["Ana", "Ben", "Cy"], real_dice=True)
    phone = PlayPage.phone(open_page, table.page, "Dev", reduced_motion="reduce")
    wait, standing = phone.page.locator("#turns-before"), phone.page.locator("#standing")
    table.act("start")
    expect(wait).to_have_text("3 turns before yours")
    expect(standing).to_contain_text("to win")
    expect(standing).not_to_contain_text("of 4")
    table.act("leave", seat=2)
    expect(wait).to_have_text("2 turns before yours")
    table.act("mark", seat=1, round=1, hit=True)
    expect(wait).to_have_text("1 turn before yours")
    expect(standing).to_contain_text("2nd of 4")
    table.act("mark", seat=3, round=1, hit=False)
    expect(wait).to_be_empty()
    table.act("mark", seat=4, round=1, hit=False)
    expect(wait).to_have_text("2 turns before yours")

    # Ana gets 18 points. To pass her, Dev must hit both 11 and 12: a chance of 1 in 648.
    for round in range(2, 10):
        table.act("tally", round=round, hits=[1] if round in (6, 8) else [])
    tv = TvPage.open(open_page, table)
    expect(tv.page.locator("#leaders .chance")).to_have_text([">99%", "", "", ""])
    phone.wait_for(table.read())
    expect(standing).not_to_contain_text("%")


@pytest.mark.parametrize("occasion", ["party", "class"])
def test_a_result_keeps_files_behind_more_and_the_lesson_for_a_teacher(server, open_page, occasion):
    table = open_table(server.url, rules="quick", settings={"occasion": occasion})
    guest = PlayPage.phone(open_page, table.page, "Ana", reduced_motion="reduce")
    table.play_to_the_end()
    host = PlayPage.host(open_page, table)
    expect(host.page.locator("#review")).to_be_visible()
    lesson = host.page.get_by_role("link", name="The lesson in these throws")
    expect(lesson).to_have_count(int(occasion == "class"))
    expect(guest.winners).to_be_visible()
    expect(guest.page.locator("#table a:visible, #review:visible")).to_have_count(0)
    open_more(guest.page)
    for each in "#review", "#record":
        expect(guest.page.locator(each)).to_be_visible()


def test_only_a_stranger_sees_the_form_before_the_scripts_have_come(server, open_page, faults):
    faults.expect_offline()
    table = open_table(server.url)
    host = PlayPage.host(open_page, table)
    host.version()
    linked, stranger = open_page("about:blank"), open_page("about:blank")
    for page, ending in (host.page, "?again"), (linked, f"#host={table.token}"), (stranger, ""):
        page.route(re.compile(r"\.js"), lambda route: route.abort())
        page.goto(table.page + ending)
        expect(page.get_by_text("Take a seat")).to_be_visible(visible=page is stranger)


def test_the_german_first_page_leads_to_three_dice_for_the_pub_game(server, open_page):
    page = open_page(server.url, "phone", viewport=SMALL_PHONE, locale="de")
    expect(page.locator("#start")).to_be_in_viewport(ratio=1)
    expect(page.locator(".namesake")).to_contain_text("Kneipenspiel")
    page.locator(".namesake a").click()
    expect(page.locator("#tray > button")).to_have_count(3)
