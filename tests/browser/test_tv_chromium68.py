"""All that a TV loads, on its own page and on the way there, suits a browser from 2020."""

import re
from urllib.parse import urljoin

import pytest

from chicago_dice.web import built_files
from tests.support import old_scripts, old_styles
from tests.support.client import http, open_table


def loaded_by(page_url):
    """The text of every style sheet and script, by address."""
    linked = re.findall(r'(?:src|href)="([^"]+\.(?:js|css))"', http.get(page_url).text)
    return {link: http.get(urljoin(page_url, link)).raise_for_status().text for link in linked}


@pytest.mark.parametrize("page", ["tv", "home"])
def test_nothing_that_a_tv_loads_is_newer_than_chromium_68(server, page):
    loaded = loaded_by(f"{open_table(server.url).page}/tv" if page == "tv" else f"{server.url}/")
    assert all(part in "".join(loaded.values()) for part in ("createElement", ".masthead"))
    faults = [
        f"{url} {fault}"
        for url, text in loaded.items()
        for fault in (old_scripts if url.endswith(".js") else old_styles).too_new(text)
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "script",
    [
        *("a.replaceChildren()", "a.at(-1)", "Object.fromEntries(a)", "structuredClone(a)"),
        *("a.animate(b, 1).finished", "AbortSignal.timeout(1)"),
    ],
)
def test_the_check_refuses_a_newer_script(script):
    assert old_scripts.too_new(script)


def test_newer_syntax_is_rewritten(server):
    script = http.get(f"{server.url}/{built_files.address('home/home.js')}").raise_for_status().text
    assert not re.search(r"\?\?|\?\.[a-z(\[]|this\.#", script)


@pytest.mark.parametrize(
    "styles",
    [
        *("a { gap: 1em }", "a { display: flex; grid-gap: 1em }", "a { inset: 0 }"),
        *("a { width: calc(1px + min(1em, 2px)) }", "a { height: 100dvh }", "a { overflow: clip }"),
        *("a:is(b) {}", "a:not(b, c) {}", "a:focus-visible, b {}", "a { b { color: red } }"),
        *("@layer a {}", "@media (width > 1em) {}", "@media print { a { aspect-ratio: 1 } }"),
        "@supports (display: grid) { a { width: min(1em, 2px) } }",
    ],
)
def test_the_check_refuses_newer_styles(styles):
    assert old_styles.too_new(styles)


def test_the_check_passes_a_newer_value_after_its_fallback():
    assert old_styles.too_new("a { display: grid; grid-gap: 0; height: 9vh; height: 9dvh }") == []
