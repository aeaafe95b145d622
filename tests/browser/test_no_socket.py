"""Behind a relay or a filter that lets pages through and opens no socket, everybody still plays."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import PlayPage
from tests.browser.watching import TvPage
from tests.support.client import open_table
from tests.support.proxy import Proxy

OPTIONS = {"ignore_https_errors": True, "reduced_motion": "reduce"}


@pytest.fixture
def proxy(faults):
    faults.expect_offline()
    proxy = Proxy(strips=True, sockets="hang")
    yield proxy
    proxy.stop()


@pytest.fixture
def server(start_server, proxy):
    server = start_server("--public-url", proxy.url)
    proxy.start(server.port)
    return server


def test_a_phone_and_the_tv_play_a_whole_game_across_a_restart(server, proxy, open_page):
    table = open_table(server.url, rules="quick", seed="relay")
    address = table.via(proxy.url).page
    tv = TvPage(open_page(f"{address}/tv", "tv720", **OPTIONS))
    phone = PlayPage.phone(open_page, address, "Mia", **OPTIONS)
    expect(tv.guests).to_have_text(["Mia"])
    table.act("start")
    phone.throw()

    server.stop()
    for page in phone.page, tv.page:
        expect(page.locator("#offline")).to_be_visible()
    proxy.sockets = "refused"
    server.start()
    expect(phone.page.locator("#offline")).to_be_hidden()
    while table.read()["status"] == "playing":
        phone.throw()
    phone.wait_for(table.read())
    tv.wait_for(table.read())

    phone.page.request.delete(table.api, headers={"Authorization": f"Bearer {table.token}"})
    for page in phone.page, tv.page:
        expect(page.get_by_text("This table has been deleted").first).to_be_visible()
    assert proxy.strays == []


def test_ten_tabs_stay_live_on_a_browsers_six_connections(server, proxy, open_page):
    proxy.sockets = "refused"
    table = open_table(server.url, players=["Ana"])
    address = f"{table.via(proxy.url).page}#host={table.token}"
    browser = open_page("about:blank", **OPTIONS).context
    pages = [browser.new_page() for _ in range(10)]
    for page in pages:
        page.goto(address)
    tabs = [PlayPage(page) for page in pages]
    table.act("start")
    for thrower in tabs[0], tabs[5]:
        for tab in tabs:
            tab.wait_for(table.read())
        thrower.throw()
    for tab in tabs:
        tab.expect_sheet(table.read())
    assert table.read()["round"] == 3
