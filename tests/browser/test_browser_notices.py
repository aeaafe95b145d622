"""A browser that cannot run a page is told so, with what to do."""

import pytest
from playwright.sync_api import expect

from tests.support.client import open_table

TOO_OLD = "This browser is too old"
LIKE_CHROME_87 = "CSS.supports = () => false"
LIKE_CHROME_60 = "delete HTMLScriptElement.prototype.noModule"


@pytest.fixture
def paths(server):
    """Those that a TV opens, and the others."""
    code = open_table(server.url).code
    return ["", f"{code}/tv"], [code, "rules", "odds", "sheet", "dice"]


def told(page, server, paths):
    """The paths at which the page says that the browser is too old."""

    def is_told(path):
        page.goto(f"{server.url}/{path}")
        return page.get_by_text(TOO_OLD).is_visible()

    return list(filter(is_told, paths))


def test_each_page_tells_only_the_browsers_that_are_too_old_for_it(server, open_page, paths):
    for_tvs, others = paths
    page = open_page("about:blank")
    assert told(page, server, others[:1]) == []
    page.add_init_script(LIKE_CHROME_87)
    assert told(page, server, for_tvs + others) == others
    page.add_init_script(LIKE_CHROME_60)
    assert told(page, server, for_tvs) == for_tvs


def test_each_page_says_when_scripts_are_off(server, open_page, paths):
    page = open_page("about:blank", "phone", java_script_enabled=False)
    for path in [*paths[0], *paths[1]]:
        page.goto(f"{server.url}/{path}")
        notice = page.locator("noscript .browser-notice")
        expect(notice).to_be_visible()
        assert "JavaScript is turned off" in notice.inner_text()
