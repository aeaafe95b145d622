"""What a person, a phone and a publisher do to the edition with no server."""

import re
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.playing import PlayPage

BUILD = (sys.executable, Path(__file__).parents[3] / "packaging" / "build.py", "site", "-o")
PARTY = {"seed": "party", "players": ["Ana", "Ben", "Priya"]}
# Python starts anew in each test, which takes a busy machine a while.
SLOWLY = {"timeout": 90_000}

_CALL = """async ([path, body, token]) => {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const request = { headers, signal: AbortSignal.timeout(60000) };
    if (body) Object.assign(request, { method: "POST", body: JSON.stringify(body) });
    const root = new URL(document.documentElement.dataset.root, location.href);
    return (await fetch(new URL(`api/${path}`, root), request)).json();
}"""


def call(page, path, body=None, token=None):
    return page.evaluate(_CALL, [path, body, token])


def until_kept(page):
    """Until Python runs, and every file is kept for flight mode."""
    expect(page.locator("#alone-kept")).to_be_visible(**SLOWLY)


def host_of(page, site, **table):
    opening = call(page, "tables", table)
    call(page, f"tables/{opening['code']}/actions", {"type": "start"}, opening["token"])
    page.goto(f"{site}{opening['code']}#host={opening['token']}")
    return PlayPage(page), opening


def end_the_worker(page):
    """As a phone does when the app is put away."""
    tools = page.context.new_cdp_session(page)
    tools.send("ServiceWorker.enable")
    tools.send("ServiceWorker.stopAllWorkers")


def start_a_game(page, name="Zoë"):
    page.locator("#names input").first.fill(name)
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#throw")).to_be_visible(**SLOWLY)
    return PlayPage(page)


def throws_at(page):
    """How many turns have been scored at the table that the page shows."""
    players = call(page, f"tables/{page.url[-5:]}")["players"]
    return sum(score is not None for player in players for score in player["scores"])


def assert_no_word_of_a_server(page):
    assert not re.search("server|wi-fi|offline", page.locator("body").inner_text(), re.IGNORECASE)
