"""Fixtures for the tests that drive Chromium."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.no_server.edition import BUILD
from tests.support.browser import CHROMIUM_FLAGS, SIZES, Faults
from tests.support.programs import NO_CHROMIUM, find_chromium, need
from tests.support.waiting import PATIENCE_SECONDS

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


# Not for the whole session: while Playwright runs, no other test could call `asyncio.run`.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        path = find_chromium(playwright) or pytest.skip(NO_CHROMIUM)
        with playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS) as browser:
            yield browser


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """The edition with no server. It is built once, however many processes run the tests."""
    import fcntl  # Windows has none, and must be able to read this file to leave it out.

    need("node")
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "site"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            subprocess.run([*BUILD, folder], check=True)
    return folder


@pytest.fixture
def faults():
    """Any fault in a page fails the test, unless the test says here that it expects it."""
    faults = Faults()
    yield faults
    faults.assert_none()


@pytest.fixture
def open_page(browser, faults):
    """`open_page(url, size, **context_options)` gives a page on a device of its own."""
    contexts = []

    def open_page(url, size="laptop", **context_options):
        context = browser.new_context(**SIZES[size] | context_options)
        contexts.append(context)
        context.add_init_script(path=Path(__file__).with_name("unhurried_clicks.js"))
        faults.watch(context)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
