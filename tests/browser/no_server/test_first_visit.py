"""A first visit: by any of the site's addresses, and over a connection that may be cut."""

import re

from playwright.sync_api import expect

from tests.browser.no_server.edition import SLOWLY, until_kept
from tests.browser.playing import PlayPage
from tests.support.systems import needs_posix
from tests.support.waiting import wait_until

pytestmark = needs_posix

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"


def test_a_cut_at_any_stage_is_told_and_the_visit_goes_on_from_there(host, open_page, faults):
    faults.expect_offline()
    faults.expect("fetching the script")
    page = open_page("about:blank", "phone", reduced_motion="reduce", user_agent=IPHONE)
    failure = page.get_by_text("could not be fetched").locator("visible=true")

    def expect_a_cut_at(stage):
        """The connection comes back, and holds until this file."""
        host.cut, host.cuts = stage, []

        def is_cut():
            page.evaluate("dispatchEvent(new Event('online'))")
            page.wait_for_load_state()
            return any(re.search(stage, path) for path in host.cuts)

        wait_until(is_cut, f"a cut at {stage}")
        expect(failure).to_be_visible(**SLOWLY)
        expect(page.get_by_text("Ready for flight mode")).to_be_hidden()

    host.cut = r"\.js$"
    page.goto(host.url)
    expect(failure).to_be_visible()
    host.cut = "worker.js"
    with page.expect_navigation():
        page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text("add the icon first")).to_be_visible()
    for stage in ("worker.js", "serve.js", r"play/main.js|\.gz", "wasm.gz|game.gz", "game.gz"):
        expect_a_cut_at(stage)

    # The first page opens in flight mode by now, and Start waits until a game can be played.
    host.stop()
    page.goto(host.url)
    expect(failure).to_be_visible()
    page.get_by_role("button", name="Start", exact=True).click()
    host.cut = None
    host.start()
    page.wait_for_url(re.compile("/[A-Z]{5}$"), **SLOWLY)
    host.stop()
    PlayPage(page).throw()
    page.goto(host.url)
    expect(page.get_by_text("Ready for flight mode")).to_be_visible()
    expect(failure).to_be_hidden()


def test_addresses_without_html_and_with_or_without_a_last_slash(host, open_page, faults):
    faults.expect_refusals(404)
    faults.expect("MIME type|Manifest")
    page = open_page(host.url.rstrip("/"))
    page.wait_for_url(host.url)

    host.pretty = True
    page = open_page("about:blank", locale="de")
    page.goto(host.url.rstrip("/"), wait_until="commit")
    page.wait_for_url(f"{host.url}index.de")
    until_kept(page)
    host.stop()
    page.reload()
    expect(page.locator("[lang=de] #start")).to_be_visible()
    page.goto(f"{host.url}rules/")
    expect(page).to_have_url(f"{host.url}rules")
    expect(page.locator("#how")).to_be_visible()
