"""Behind a reverse proxy, with HTTPS and under a sub-path, everything works."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import PlayPage
from tests.browser.watching import TvPage
from tests.support.proxy import Proxy

_TO_THE_WEB = "a[href]:not([href^=mailto], [href^=sms]), link, script[src], img[src], form"
_ADDRESSES = "all => all.map(each => each.href || each.src || each.action)"


@pytest.fixture(params=[True, False], ids=["stripping", "keeping"])
def proxy(request, start_server):
    proxy = Proxy(strips=request.param)
    proxy.start(start_server("--public-url", proxy.url).port)
    yield proxy
    proxy.stop()


def test_pages_links_qr_code_and_feed_work_under_a_sub_path(proxy, open_page):
    def visit(url, size="laptop"):
        return open_page(url, size, ignore_https_errors=True, reduced_motion="reduce")

    def assert_stays_under_the_sub_path(page):
        found = page.locator(_TO_THE_WEB).evaluate_all(_ADDRESSES)
        assert [url for url in found if not url.startswith(f"{proxy.url}/")] == []

    page = visit(f"{proxy.url}/")
    for name in ("Rules", "Odds", "Sheets", "Dice", "Chicago"):
        assert_stays_under_the_sub_path(page)
        page.get_by_role("banner").get_by_role("link", name=name).click()
        page.wait_for_load_state()
    page.locator("#party").click()
    page.wait_for_url(re.compile("/[A-Z]{5}$"))
    host = PlayPage(page)

    tv = TvPage(visit(f"{page.url}/tv", "tv720"))
    assert tv.scan() == page.url
    expect(host.button("Copy link")).to_be_visible()
    expect(page.get_by_text("Phones not getting in?")).to_be_hidden()
    phone = PlayPage(visit(tv.scan(), "phone"))
    phone.join("Mia")
    expect(tv.guests).to_have_text(["Mia"])
    host.press(re.compile("^Start"))
    phone.throw()
    expect(tv.page.locator("#cubes").get_by_role("img")).to_have_count(2)

    for screen in (host, tv, phone):
        assert_stays_under_the_sub_path(screen.page)
    assert proxy.strays == []
