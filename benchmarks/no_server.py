"""The edition with no server: what a first game fetches, and how soon it is thrown.

The peer is a page that only starts the same Pyodide. Each visit is a browser's first.
The site is built anew, unless the command names a folder that holds it.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.load.size import sized
from benchmarks.load.spread import with_spread
from tests.support.browser import CHROMIUM_FLAGS
from tests.support.programs import find_chromium
from tests.support.static_host import StaticHost
from tests.support.waiting import wait_until

PROJECT = Path(__file__).parent.parent
VISITS = sized(5, tiny=1)
# English is timed. Ukrainian is the heaviest to fetch.
OTHER_LANGUAGES = sized(["uk"], tiny=[])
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


def our_site(folder: Path) -> Path:
    command = (sys.executable, PROJECT / "packaging/build.py", "site", "-o", folder)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return folder


def bare_site(folder: Path) -> Path:
    shutil.copytree(PROJECT / "node_modules" / "pyodide", folder)
    (folder / "index.html").write_text(BARE)
    return folder


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(sys.argv[1]) if sys.argv[1:] else our_site(Path(folder, "ours"))
        ours, bare = StaticHost(site), StaticHost(bare_site(Path(folder, "bare")))
        path = find_chromium(playwright)
        with playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS) as browser:
            visits = [
                (bare_start(browser, bare), *first_throw(browser, ours)) for _ in range(VISITS)
            ]
            others = {tag: first_throw(browser, ours, tag)[1] for tag in OTHER_LANGUAGES}
    starts, throws, sizes = zip(*visits, strict=True)
    print("| Figure | Measured |\n|---|---|")
    print(f"| Bare Pyodide runs after | {with_spread(starts, '{:.2f}', 's')} |")
    print(f"| Our first throw shows after | {with_spread(throws, '{:.2f}', 's')} |")
    print(f"| Times as long | {median(throws) / median(starts):.2f} |")
    for tag, size in ({"en": max(sizes)} | others).items():
        print(f"| A first visit in `{tag}` fetches | {size / 1e6:.2f} MB |")


if __name__ == "__main__":
    main()
