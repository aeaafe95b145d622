"""Any crowd, with any names, fits the TV, and no name is ever cut."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.watching import NAMES, TvPage
from tests.support.client import open_table

PAGE_MS = 3500
SETTLED_MS = 15000
AWKWARD = ["W" * 40, "نور", "נועה", "👩‍👩‍👧‍👦", "李明", "<b>Al</b>", "{{x}}", "{count}", "007"]

_LAYOUT = Path(__file__).with_name("tv_layout.js").read_text(encoding="utf-8")
_FINISH = "document.getAnimations().forEach(each => each.cancel())"


def crowd(count):
    return [*AWKWARD, *NAMES, *(f"Guest {number}" for number in range(count))][:count]


def assert_fits(tv, table=None, after_ms=SETTLED_MS):
    if table:
        tv.wait_until_told(table.read())
        tv.run_for(after_ms)
    tv.page.evaluate(f"document.fonts.ready.then(() => {_FINISH})")
    assert tv.page.evaluate(_LAYOUT) == []


@pytest.mark.parametrize(
    ("count", "order", "rules", "size"),
    [
        (4, "together", "three-dice+double-roll+twelve-rounds", "tv1080"),
        (14, "clockwise", "point", "tv720"),
        (30, "together", "chicago", "tv720"),
    ],
)
def test_nothing_overlaps_or_is_cut_in_any_scene(server, open_page, count, order, rules, size):
    options = {"rules": rules, "order": order, "seed": "demo", "turn_seconds": 600}
    table = open_table(server.url, players=crowd(count), **options)
    tv = TvPage.frozen(open_page, table, size)
    assert_fits(tv)
    looks = tv.page.locator("#guests path").evaluate_all("all => all.map(each => each.outerHTML)")
    assert len(set(looks)) == count
    table.act("start")
    assert_fits(tv, table, 500)
    assert_fits(tv, table)
    for _ in range(3 * count):
        table.throw()
    assert_fits(tv, table)
    table.throw()
    assert_fits(tv, table, 1500)
    table.act("end")
    assert_fits(tv, table, 2 * SETTLED_MS)
    for _ in range(3):
        tv.page.keyboard.press("ArrowRight")
        assert_fits(tv)


def test_the_widest_code_fits_and_the_layout_check_sees_an_overlap(start_server, open_page):
    server = start_server("--public-url", "https://example.org")
    table = open_table(server.url, players=["Mia", "Leo"])
    tv = TvPage.open(open_page, table)
    tv.page.locator("#code > span").evaluate("code => code.textContent = 'WWWWW'")
    tv.page.evaluate("dispatchEvent(new Event('resize'))")
    assert_fits(tv)
    tv.guests.evaluate_all("guests => guests.forEach(each => each.style.gridArea = '1 / 1')")
    assert "Mia is on Leo" in tv.page.evaluate(_LAYOUT)
    table.act("start")
    expect(tv.target).to_be_visible()
    assert_fits(tv)


def test_of_500_every_name_comes_round_as_it_was_typed(server, open_page):
    table = open_table(server.url, players=crowd(500), order="together", real_dice=True)
    table.act("start")
    table.act("mark", seat=2, round=1, hit=True)
    tv = TvPage.frozen(open_page, table)
    assert_fits(tv)
    leader = tv.page.locator("#leaders > li").first
    lefts = [leader.locator(part).bounding_box()["x"] for part in (".place", "bdi", ".total")]
    assert lefts == sorted(lefts), "A right-to-left name must leave its line in order."
    seen = set()
    for _ in range(500 // 8):
        seen.update(tv.page.locator("#standings bdi").all_text_contents())
        tv.page.clock.fast_forward(PAGE_MS)
    assert seen == set(crowd(500))

    table.act("tally", round=1, hits=[])
    table.act("end")
    assert_fits(tv, table, 2 * SETTLED_MS)
    for key in ["ArrowLeft"] * 4 + ["ArrowRight"]:
        tv.page.keyboard.press(key)
    expect(tv.page.locator("#sheet")).to_be_visible()
    expect(tv.page.locator("#sheet-rows .place").first).to_have_text("1")


def test_a_crowd_sees_whom_it_is_waiting_for(server, open_page):
    table = open_table(server.url, players=crowd(40), order="together", seed="demo")
    table.act("start")
    tv = TvPage.open(open_page, table)
    for turn in table.read()["turns"][:-1]:
        table.throw(turn)
    expect(tv.page.locator("#wave > .waiting")).to_have_text([crowd(40)[-1]])


@pytest.mark.parametrize(
    ("first", "second", "portraits"), [(2, 5, 2), (3, 0, 3), (7, 0, 0), (1, 2, 3), (1, 5, 1)]
)
def test_those_who_are_level_share_a_wider_step(server, open_page, first, second, portraits):
    table = open_table(server.url, players=NAMES[9:17], real_dice=True)
    table.act("start")
    table.act("tally", round=1, hits=[*range(first + 1, first + second + 1)])
    table.act("tally", round=2, hits=[*range(1, first + 1)])
    table.act("end")
    tv = TvPage.frozen(open_page, table)
    assert_fits(tv)
    expect(tv.page.locator("#steps .portraits .plate")).to_have_count(portraits)
    pins = tv.page.locator("#chart .peak").evaluate_all("all => all.map(pin => pin.style.cssText)")
    assert len(set(pins)) == 4


def test_five_thousand_players_put_no_more_on_the_page_than_fifty(server, open_page):
    def elements(count):
        table = open_table(server.url, players=crowd(count), order="together", real_dice=True)
        table.act("start")
        tv = TvPage.frozen(open_page, table)
        table.act("tally", round=1, hits=list(range(1, count, 2)))
        assert_fits(tv, table, 1000)
        expect(tv.thrower).to_have_text(f"{count // 2:,} hits!")
        return tv.page.locator("#screen *").count()

    assert elements(5000) < 1.2 * elements(50)
