"""Chromium as the tests drive it, and the checks that every page must pass."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe

FRONTEND = Path(__file__).parents[2] / "frontend"

SIZES = {
    "phone": {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True},
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "tv720": {"viewport": {"width": 1280, "height": 720}},
    "tv1080": {"viewport": {"width": 1920, "height": 1080}},
}

INSECURE_HOST = "party.test"
_OUR_HOSTS = ("127.0.0.1", "localhost", INSECURE_HOST)

# No other name resolves, so that nothing leaves the machine.
_RESOLVER = f"MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
CHROMIUM_FLAGS = (
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--no-proxy-server"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    # Nobody listens, and with the usual small buffer silence alone takes much of the processor.
    "--audio-buffer-size=8192",
    f"--host-resolver-rules={_RESOLVER}",
)


def insecure(url):
    """The same page as a phone on the home network gets it: without a secure context."""
    return url.replace("127.0.0.1", INSECURE_HOST, 1)


def assert_accessible(page):
    """Runs axe once the animations that end have ended, since a fade changes contrast."""
    page.evaluate(
        """() => Promise.allSettled(document.getAnimations()
            .filter(each => each.playState === "running")
            .filter(each => each.effect.getComputedTiming().endTime !== Infinity)
            .map(each => each.finished)).then(() => null)"""
    )
    # Preloading would fetch the style sheets again, from a script.
    results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    assert not results.violations_count, results.generate_report()


class Faults:
    """Console errors, script errors and requests to other sites, from all of a test's pages."""

    def __init__(self):
        self._seen = []
        # A page asks for the review as a game ends, and a quick rematch can always get in first.
        self._expected = [r"status of 409 .*/review\?"]

    def watch(self, context):
        context.on("console", self._note_console)
        context.on("weberror", lambda web: self._seen.append(f"Script error: {web.error.stack}"))
        context.on("request", self._note_address)
        context.on("page", lambda page: page.on("websocket", self._note_address))

    def expect(self, pattern):
        """Lets the faults that match a regular expression pass."""
        self._expected.append(pattern)

    def expect_refusals(self, *statuses):
        """Chromium logs each refused request as an error."""
        for status in statuses:
            self.expect(rf"responded with a status of {status}|response code: {status}")

    def expect_offline(self):
        """Chromium logs each connection that fails as an error."""
        self.expect(r"Console error: .*(net::ERR_|WebSocket connection to .* failed)")

    def assert_none(self):
        unexpected = [
            fault
            for fault in self._seen
            if not any(re.search(pattern, fault) for pattern in self._expected)
        ]
        assert not unexpected, "\n".join(unexpected)

    def _note_console(self, message):
        if message.type == "error":
            self._seen.append(f"Console error: {message.text} ({message.location['url']})")

    def _note_address(self, request):
        if urlsplit(request.url).hostname not in (None, *_OUR_HOSTS):
            self._seen.append(f"Request to another site: {request.url}")


def offer_sources(page):
    """Lets the page import a single module as it was written, from `./frontend/`."""

    def from_the_checkout(route):
        name = urlsplit(route.request.url).path.partition("/frontend/")[2]
        route.fulfill(path=FRONTEND / name, content_type="text/javascript")

    page.route("**/frontend/**", from_the_checkout)
