"""The home page's list of this browser's tables."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import PlayPage
from tests.support.browser import assert_accessible, offer_sources
from tests.support.client import http, open_table

REMEMBER = """async ([code, keys]) => {
    (await import("./frontend/browser/my-tables.js")).rememberTable(code, keys);
}"""


@pytest.fixture
def table(server):
    return open_table(server.url, players=["Ann", "<b>Ben</b>"], seed="party")


@pytest.fixture
def home_with(server, open_page, table):
    """`home_with(**keys)` gives the home page of a browser that holds these keys to `table`."""

    def home_with(**keys):
        page = open_page(server.url, "phone")
        offer_sources(page)
        page.evaluate(REMEMBER, [table.code, keys])
        page.reload()
        return page

    return home_with


def test_only_the_browser_that_opened_a_table_lists_it_and_can_resume(server, open_page):
    page = open_page(server.url)
    page.get_by_role("textbox", name="Player 1").fill("<b>Al</b>")
    page.get_by_role("button", name="Start").click()
    expect(page.locator("#throw")).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="<b>Al</b>, Player 2").click()
    expect(page.locator("#throw")).to_be_visible()
    expect(open_page(server.url).locator("#past")).to_be_hidden()


def test_listing_tables_wakes_none(home_with, table):
    page, asked = home_with(host=table.token), []
    page.on("request", lambda request: asked.append(request.url))
    page.reload()
    expect(page.get_by_role("link", name=table.code)).to_be_visible()
    assert_accessible(page)
    assert not [url for url in asked if table.code in url]


def test_the_results_reach_back_to_a_tables_earlier_games(home_with, table):
    table.play_to_the_end()
    table.act("rematch")
    page = home_with(host=table.token)
    page.get_by_role("button", name="Results").click()
    expect(page.locator("#standings td")).to_have_text(["–", "0", "–", "0"])
    expect(page.locator("#results-outcome")).to_contain_text("not over")
    page.get_by_role("combobox", name="Game").select_option("1")
    expect(page.locator("#standings tr")).to_have_text(
        ["1stAnn Winner15", "1st<b>Ben</b> Winner15"]
    )
    expect(page.locator("#results-outcome")).to_be_hidden()
    assert_accessible(page)
    links = page.locator("#results-links a").evaluate_all("all => all.map(link => link.href)")
    assert f"{table.api}/games/1.csv" in links
    assert {http.get(link).status_code for link in links} == {200}


def test_a_slow_answer_is_not_shown_under_another_table(server, home_with, table):
    other, page, held = open_table(server.url, players=["Zed"]), home_with(host=table.token), []
    page.evaluate(REMEMBER, [other.code, {"host": other.token}])
    page.reload()
    page.route(f"**/{table.code}/results*", lambda route: held.append(route))
    with page.expect_request(f"**/{table.code}/results*"):
        page.get_by_role("button", name=f"Results of table {table.code}").click()
    page.keyboard.press("Escape")
    page.get_by_role("button", name=f"Results of table {other.code}").click()
    expect(page.locator("#standings th")).to_have_text(["Zed"])
    with page.expect_request_finished():
        held[0].continue_()
    page.evaluate("url => fetch(url).then(answer => answer.text())", other.api)
    expect(page.locator("#standings th")).to_have_text(["Zed"])
    expect(page.locator("#results-outcome")).to_contain_text("not begun")


def test_a_table_that_the_first_release_kept_opens_and_keeps_its_date(server, open_page, table):
    kept = {"code": table.code, "date": 1_700_000_000_000, "rules": "point+twelve-rounds"}
    kept |= {"names": ["Ann"], "host": table.token, "seats": {}}
    page = open_page(server.url, timezone_id="UTC", locale="en-US")
    page.evaluate("kept => localStorage.setItem('chicago:/:tables', JSON.stringify([kept]))", kept)
    page.reload()
    expect(page.locator("#tables a")).to_contain_text(re.compile("twelve rounds · Nov 14", re.I))
    page.locator("#tables a").click()
    page.wait_for_function("() => localStorage.getItem('chicago:/:tables').includes('Ben')")
    page.goto(server.url)
    expect(page.locator("#tables a")).to_contain_text("Nov 14")


def test_a_seat_that_the_first_release_kept_can_be_played(server, open_page, table):
    kept = {"code": table.code, "date": 1_700_000_000_000, "rules": "chicago", "names": ["Cy"]}
    kept |= {"host": None, "seats": {"3": table.join("Cy")["token"]}}
    table.act("start")
    table.throw()
    table.throw()
    page = open_page(server.url, "phone")
    page.evaluate("kept => localStorage.setItem('chicago:/:tables', JSON.stringify([kept]))", kept)
    page.goto(table.page)
    PlayPage(page).throw()
    assert table.read()["round"] == 2


def test_the_host_deletes_a_table_only_after_confirming(home_with, table):
    page = home_with(host=table.token)
    page.get_by_role("button", name="Remove table").click()
    page.get_by_role("button", name="Keep it").click()
    assert http.get(table.api).status_code == 200
    page.get_by_role("button", name="Remove table").click()
    page.get_by_role("button", name="Delete for good").click()
    expect(page.locator("#past")).to_be_hidden()
    assert http.get(table.api).status_code == 404


def test_a_guest_can_only_forget_a_table(home_with, table):
    seated = table.join("Cy")
    page = home_with(seats={str(seated["seat"]): seated["token"]})
    page.get_by_role("button", name="Remove table").click()
    page.get_by_role("button", name="Forget it").click()
    expect(page.locator("#past")).to_be_hidden()
    assert http.get(table.api).status_code == 200


def test_a_table_that_is_gone_says_so_and_can_be_struck_off(home_with, table, faults):
    faults.expect_refusals(404)
    page = home_with(host=table.token)
    http.delete(table.api, headers={"Authorization": f"Bearer {table.token}"})
    page.get_by_role("button", name="Results").click()
    expect(page.locator("#results-problem")).to_contain_text("no table")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Remove table").click()
    page.get_by_role("button", name="Delete for good").click()
    expect(page.locator("#past")).to_be_hidden()


def test_a_game_is_marked_until_it_is_over_and_its_deleted_table_leaves_no_names(server, open_page):
    page = open_page(server.url, "phone", reduced_motion="reduce")
    page.get_by_role("textbox", name="Player 1").fill("Al")
    page.get_by_role("button", name="Start").click()
    game = PlayPage(page)
    game.open_menu()
    page.get_by_role("link", name="How to play").click()
    page.get_by_role("link", name="Back to the game").click()
    game.throw()
    page.goto(server.url)
    expect(page.get_by_text("Not finished")).to_be_visible()

    page.get_by_role("link", name="Al, Player 2").click()
    game.from_menu("End the game")
    game.dialog.locator("#end").click()
    expect(game.button("Rematch")).to_be_visible()
    page.goto(server.url)
    expect(page.get_by_role("button", name="Same again: Al")).to_be_visible()
    expect(page.get_by_text("Not finished")).to_be_hidden()

    page.get_by_role("link", name="Al, Player 2").click()
    game.from_menu("Delete the table")
    game.dialog.locator("button.danger").click()
    expect(page.get_by_role("textbox", name="Player 1")).to_be_visible()
    expect(page.locator("#same-again")).to_be_hidden()
