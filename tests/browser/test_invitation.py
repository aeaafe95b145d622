"""Passing the table's link on."""

import sys
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.playing import PlayPage
from tests.support.browser import assert_accessible, insecure
from tests.support.client import open_table

# The server stays on loopback, and takes that for listening to every network.
ON_A_HOTSPOT = """
from chicago_dice.cli.main import main
from chicago_dice.web import addresses
addresses._EVERYWHERE["127.0.0.1"] = "127.0.0.1"
addresses._connected = lambda: [("en0", "192.0.0.2")]
main()
"""


def test_the_link_is_copied_and_shared_without_a_secure_context(server, open_page):
    table = open_table(server.url, players=["Ann"])
    link = insecure(table.page)
    page = open_page(f"{link}#host={table.token}")
    host = PlayPage(page)
    assert not page.evaluate("isSecureContext")
    expect(page.get_by_text("Phones not getting in?")).to_be_visible()

    host.button("Copy link").click()
    expect(page.locator("#link-status")).to_have_text("Copied.")
    expect(host.button("Copy link")).to_be_focused()
    name = page.get_by_label("Name of a new player")
    name.evaluate("field => field.removeAttribute('maxlength')")
    name.press("ControlOrMeta+v")
    expect(name).to_have_value(link)

    host.button("Share").click()
    for way in ("Email", "Text message"):
        address = page.get_by_role("link", name=way).get_attribute("href")
        assert unquote(address).endswith(f" {link}")
    assert_accessible(page)

    page.evaluate("() => { navigator.share = async (what) => { window.shared = what; }; }")
    host.button("Share").click()
    assert page.evaluate("shared.url") == link


def test_on_an_iphones_hotspot_the_lobby_and_the_terminal_say_what_to_do(start_server, open_page):
    server = start_server(command=(sys.executable, "-c", ON_A_HOTSPOT))
    page = PlayPage.host(open_page, open_table(server.url)).page
    expect(page.get_by_text("or another phone’s hotspot")).to_be_visible()
    expect(page.locator("#qr")).to_be_hidden()
    assert "another phone's hotspot" in server.output()
    assert "192.0.0.2" not in server.output() + page.content()
