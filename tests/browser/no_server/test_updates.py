"""A new version on the host, while a device has the old one open."""

from playwright.sync_api import expect

from tests.browser.no_server.edition import PARTY, SLOWLY, call, host_of, until_kept
from tests.support.systems import needs_posix

pytestmark = needs_posix

NEW = "0123456789"
COUNT_RELOADS_WHILE_THE_NETWORK_RETURNS = """() => {
  let reloads = 0;
  navigation.onnavigate = () => void (sessionStorage.reloads = ++reloads);
  navigator.serviceWorker.oncontrollerchange = () => dispatchEvent(new Event("online"));
}"""


def publish_anew(folder):
    """The old version's files go, as they do when a site is published."""
    old = next(folder.glob("*/serve.js")).parent
    home = old / "pages" / "home.en.html"
    home.write_text(home.read_text("utf-8").replace("Who’s playing?", "Who’s in?"), "utf-8")
    old.rename(folder / NEW)
    worker = folder / "worker.js"
    worker.write_text(worker.read_text().replace(old.name, NEW))


def test_an_update_is_offered_between_games_and_keeps_them(host, open_page, faults):
    faults.expect_refusals(503)
    first_page = open_page(host.url, "phone", reduced_motion="reduce")
    until_kept(first_page)
    page = first_page.context.new_page()
    page.goto(host.url)
    table, opening = host_of(page, host.url, **PARTY)
    publish_anew(host.folder)
    first_page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(first_page.get_by_role("button", name="Update")).to_be_visible(**SLOWLY)

    first_page.goto(f"{host.url}odds")
    first_page.get_by_role("button", name="Simulate").click()
    expect(first_page.locator("#simulation")).to_contain_text("needs the new version")
    first_page.goto(host.url)
    first_page.locator(".languages summary").click()
    first_page.get_by_role("link", name="Deutsch").click()
    expect(first_page.locator("#alone-problem")).to_contain_text("needs the new version")
    first_page.goto(host.url)

    table.throw()
    expect(table.button("Update")).to_be_hidden()
    call(page, f"tables/{opening['code']}/actions", {"type": "end"}, opening["token"])
    page.evaluate(COUNT_RELOADS_WHILE_THE_NETWORK_RETURNS)
    with page.expect_event("load", **SLOWLY):
        table.button("Update").click()
    assert page.evaluate("sessionStorage.reloads") == "1"
    expect(first_page.locator("#set-up-heading")).to_have_text("Who’s in?")
    expect(table.button("Rematch")).to_be_visible(**SLOWLY)
    assert call(page, f"tables/{opening['code']}")["players"][0]["scores"][0] is not None
    assert page.evaluate("caches.keys()") == [f"chicago /games/chicago/ {NEW}"]
