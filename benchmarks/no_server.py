"""The edition with no server: what a first game fetches, and how soon it is thrown.

The peer is a page that only starts the same Pyodide. Each visit is a browser's first.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.size import sized
from tests.support.browser import CHROMIUM_FLAGS
from tests.support.programs import find_chromium
from tests.support.static_host import StaticHost
from tests.support.waiting import wait_until

PROJECT = Path(__file__).parent.parent
VISITS = sized(5, tiny=1)
HEAVIEST_LANGUAGE = "uk"
BARE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
document.title = (await loadPyodide()).runPython("'running'");
</script>"""


# Every wait is for a function. The pages' content security policy refuses a bare expression.
def bare_start(browser: Browser, host: StaticHost) -> float:
    with browser.new_context() as context:
        page, began = context.new_page(), time.perf_counter()
        page.goto(host.url, wait_until="commit")
        page.wait_for_function("() => document.title === 'running'")
        return time.perf_counter() - began


def first_throw(browser: Browser, host: StaticHost, locale: str = "en") -> tuple[float, int]:
    """The seconds until the page has the first throw, and all that the visit fetched."""
    host.sent.clear()
    with browser.new_context(reduced_motion="reduce", locale=locale) as context:
        page, began = context.new_page(), time.perf_counter()
        page.goto(host.url, wait_until="commit")
        page.locator(f"[lang={locale}] #start").wait_for()
        page.wait_for_load_state()
        page.locator("#start").click()
        page.wait_for_function("() => document.getElementById('throw')?.checkVisibility()")
        before = page.locator("body").get_attribute("data-version")
        page.locator("#throw").click()
        page.wait_for_function("before => document.body.dataset.version > +before", arg=before)
        seconds = time.perf_counter() - began
        wait_until(lambda: page.evaluate("caches.match('whole').then(Boolean)"), "all the files")
    return seconds, sum(size for _, size in host.sent)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site, bare = Path(scratch, "site"), Path(scratch, "bare")
        subprocess.run(
            [sys.executable, PROJECT / "packaging/build.py", "site", "-o", site], check=True
        )
        shutil.copytree(PROJECT / "node_modules" / "pyodide", bare)
        (bare / "index.html").write_text(BARE)
        ours, theirs = StaticHost(site), StaticHost(bare)
        path = find_chromium(playwright)
        with playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS) as browser:
            visits = [
                (bare_start(browser, theirs), *first_throw(browser, ours)) for _ in range(VISITS)
            ]
            _, most = first_throw(browser, ours, HEAVIEST_LANGUAGE)
    starts, throws, sizes = zip(*visits, strict=True)
    for name, seconds in (("Bare Pyodide runs", starts), ("Our first throw", throws)):
        middle = statistics.median(seconds)
        print(f"{name} after {middle:.2f} s ({min(seconds):.2f} to {max(seconds):.2f})")
    print(f"That is {statistics.median(throws) / statistics.median(starts):.2f} times (aim: 2)")
    print(f"A first visit fetches {max(sizes) / 1e6:.2f} MB, compressed (aim: 9)")
    print(f"In the heaviest language, {HEAVIEST_LANGUAGE}, it fetches {most / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
