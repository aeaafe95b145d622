"""A table that has been idle for a day, which only its own people can wake."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.playing import PlayPage
from tests.support.client import http, open_table


@pytest.fixture
def table(server):
    table = open_table(server.url, players=["Ann", "Ben"], seed="party")
    table.play_to_the_end()
    return table


@pytest.fixture
def next_day(server, open_page, table):
    """The host's browser, on the home page, once the table has fallen idle."""
    page = PlayPage.host(open_page, table).page
    expect(page.locator("#review")).to_be_visible()
    page.goto(f"{server.url}/rules")
    with closing(sqlite3.connect(server.data)) as database, database:
        database.execute("UPDATE chicago_tables SET active = 1e9 WHERE code = ?", [table.code])
    assert is_asleep(table)
    page.goto(server.url)
    return page


def is_asleep(table):
    return http.get(table.api).json().get("error") == "table_closed"


def test_listing_it_leaves_it_asleep_and_opening_it_wakes_it(faults, table, next_day):
    faults.expect_refusals(401)
    link = next_day.get_by_role("link", name=table.code)
    expect(link).to_be_visible()
    assert is_asleep(table)
    link.click()
    expect(PlayPage(next_day).winners).to_have_text("Ann and Ben share the win!")
    assert not is_asleep(table)


def test_its_sheet_is_shown_to_its_host_and_not_to_a_stranger(
    server, open_page, faults, table, next_day
):
    faults.expect_refusals(401)
    address = f"{server.url}/sheet?table={table.code}"
    stranger = open_page(address)
    expect(stranger.locator("#problem")).to_contain_text("idle for a day")
    expect(stranger.get_by_role("button", name="Print")).to_be_disabled()
    assert is_asleep(table)

    next_day.goto(address)
    expect(next_day.locator(".leaf th.as-name")).to_have_text(["Ann", "Ben"])
