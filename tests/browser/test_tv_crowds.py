"""Any crowd, with any names, fits the TV."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.watching import TvPage
from tests.support.client import open_table

PAGE_MS = 3500
AWKWARD = ["W" * 40, "ليلى", "נועה", "👩‍👩‍👧‍👦", "李明", "<b>Al</b>", "{{x}}", "{count}", "007"]

_LAYOUT = Path(__file__).with_name("tv_layout.js").read_text(encoding="utf-8")
_LARGEST_TEXT = """() => [...document.querySelectorAll("#screen *")]
    .filter(each => each.checkVisibility() && !each.children.length && each.textContent)
    .sort((a, b) => parseFloat(getComputedStyle(b).fontSize)
        - parseFloat(getComputedStyle(a).fontSize))[0].parentElement.id"""


def crowd(count):
    return [*AWKWARD, *(f"Guest {number}" for number in range(count))][:count]


def assert_fits(tv):
    assert tv.page.evaluate(_LAYOUT) == []


@pytest.mark.parametrize(
    ("count", "order", "size"),
    [
        (4, "together", "tv1080"),
        (6, "clockwise", "tv720"),
        (12, "together", "tv720"),
        (30, "clockwise", "tv720"),
        (500, "together", "tv720"),
    ],
)
def test_nothing_overlaps_or_scrolls(server, open_page, count, order, size):
    rules = "three-dice+double-roll+twelve-rounds"
    options = {"rules": rules, "order": order, "seed": "demo", "turn_seconds": 600}
    table = open_table(server.url, players=crowd(count), **options)
    tv = TvPage.open(open_page, table, size)
    assert_fits(tv)

    table.act("start")
    expect(tv.target).to_be_visible()
    assert_fits(tv)
    for _ in range(min(2 * count, 40) - 1):
        table.throw()
    tv.wait_for(table.read())
    assert_fits(tv)
    assert tv.page.evaluate(_LARGEST_TEXT) == "target"

    for action in ("end", "rematch", "end"):
        table.act(action)
    tv.wait_for(table.read())
    expect(tv.page.locator("#wins")).to_be_visible()
    assert_fits(tv)


def test_the_widest_code_fits_beside_its_qr_code(start_server, open_page):
    server = start_server("--public-url", "https://example.org")
    table = open_table(server.url, players=["Mia"])
    tv = TvPage.open(open_page, table, "tv720")
    expect(tv.page.locator("#qr")).to_be_visible()
    tv.page.locator("#code").evaluate("code => code.textContent = 'WWWWW'")
    assert_fits(tv)
    table.act("start")
    expect(tv.target).to_be_visible()
    assert_fits(tv)


def test_the_layout_check_sees_an_overlap(server, open_page):
    tv = TvPage.open(open_page, open_table(server.url, players=["Mia", "Leo"]))
    tv.guests.evaluate_all("guests => guests.forEach(each => each.style.gridArea = '1 / 1')")
    assert "Mia is on Leo" in tv.page.evaluate(_LAYOUT)


@pytest.mark.parametrize("count", [30, 500])
def test_every_name_comes_round_as_it_was_typed(server, open_page, count):
    table = open_table(server.url, players=crowd(count))
    table.act("start")
    tv = TvPage.frozen(open_page, table)
    seen = set()
    for _ in range(count // 15):
        seen.update(tv.page.locator("#standings bdi").all_text_contents())
        tv.page.clock.fast_forward(PAGE_MS)
    assert seen == set(crowd(count))


def test_at_the_end_the_first_three_stay_put_while_the_rest_come_round(server, open_page):
    table = open_table(server.url, players=crowd(30), real_dice=True)
    table.act("start")
    table.act("tally", round=1, hits=[10, 20, 30])
    table.act("end")
    tv = TvPage.frozen(open_page, table)
    pages = []
    for _ in range(3):
        pages.append(tv.page.locator("#sheet-rows bdi").all_text_contents())
        tv.page.clock.fast_forward(PAGE_MS)
    assert [page[:3] for page in pages] == [crowd(30)[9::10]] * 3
    assert {name for page in pages for name in page} == set(crowd(30))


def test_a_right_to_left_name_leaves_its_line_in_order(server, open_page):
    table = open_table(server.url, players=["ليلى", "נועה"], real_dice=True)
    table.act("start")
    table.act("mark", seat=1, round=1, hit=True)
    leader = TvPage.open(open_page, table).page.locator("#leaders > li").first
    lefts = [leader.locator(part).bounding_box()["x"] for part in (".place", "bdi", ".total")]
    assert lefts == sorted(lefts)


def test_five_thousand_players_put_no_more_on_the_page_than_fifty(server, open_page):
    def elements(count):
        table = open_table(server.url, players=crowd(count), order="together", real_dice=True)
        table.act("start")
        tv = TvPage.open(open_page, table)
        table.act("tally", round=1, hits=list(range(1, count, 2)))
        expect(tv.hits).to_have_text(f"{count // 2:,} hits on 2")
        assert_fits(tv)
        return tv.page.locator("#screen *").count()

    assert elements(5000) < 1.1 * elements(50)
