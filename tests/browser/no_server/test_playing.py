"""Whole games, every page and every language, with and without the internet."""

import json
import random
import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chicago_dice.locales import languages
from chicago_dice.phrases import phrase
from tests.browser.no_server.edition import (
    BUILD,
    PARTY,
    SLOWLY,
    assert_no_word_of_a_server,
    call,
    end_the_worker,
    host_of,
    until_kept,
)
from tests.browser.one_screen import PlayingTv, press_by_remote
from tests.browser.playing import PlayPage, open_more
from tests.support.browser import assert_accessible, insecure
from tests.support.class_list import expect_found, load_list
from tests.support.client import http, open_table, wait_until
from tests.support.server import CHICAGO
from tests.support.systems import needs_posix
from tests.support.webdriver import Device, firefox, webkit

pytestmark = needs_posix


def test_after_one_visit_a_whole_game_is_played_in_flight_mode(host, server, open_page, faults):
    page = open_page(host.url, "phone", reduced_motion="reduce")
    expect(page.locator("#alone-progress")).to_be_visible()
    page.locator("#names input").first.fill("Zoë")
    page.get_by_role("button", name="Start", exact=True).click()
    page.wait_for_url(re.compile(r"/games/chicago/[A-Z]{5}"), **SLOWLY)
    expect(PlayPage(page).whose_turn).to_contain_text("Zoë")
    page.goto(host.url)
    until_kept(page)
    assert_accessible(page)
    assert not any("numpy" in path or "chardet" in path for path, _ in host.sent)

    host.stop()
    faults.expect_offline()
    end_the_worker(page)
    phone, opening = host_of(page, host.url, **PARTY)
    code = opening["code"]
    with page.context.expect_page() as window:
        page.evaluate("code => void open(`${code}/tv`)", code)
    for turn in range(33):
        if turn == 5:
            end_the_worker(page)
        phone.throw()
    expect(phone.winners).to_contain_text("Ben")
    expect(window.value.locator("#outcome")).to_have_text("2 share the win!")

    table = open_table(server.url, **PARTY)
    table.act("start")
    while turns := table.read()["turns"]:
        table.act("throw", **{key: turns[0][key] for key in ("seat", "round", "throw")})
    record = call(page, f"tables/{code}/games/1")
    assert record == http.get(f"{table.api}/games/1").json()
    verified = subprocess.run([*CHICAGO, "verify", "-"], input=json.dumps(record).encode())
    assert verified.returncode == 0

    faults.expect_refusals(503)
    page.goto(f"{host.url}odds")
    page.get_by_role("button", name="Simulate").click()
    expect(page.locator("#simulation")).to_contain_text("needs the internet once")
    page.goto(f"{host.url}sheet")
    load_list(page, b"Ana\nBen")
    expect(page.locator(".roster .problem")).to_contain_text("needs the internet once")
    page.locator(".roster-text").fill("Zoë, Ben")
    expect_found(page, ["Zoë", "Ben"])


def test_all_that_one_device_can_do_is_there_and_the_rest_says_what_it_needs(
    host, open_page, faults
):
    faults.expect_refusals(404)
    page = open_page(f"{host.url}BCDFG/tv", reduced_motion="reduce")
    page.wait_for_url(host.url)
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("How to play", **SLOWLY)
    page.goto(host.url)
    expect(page.get_by_text("needs Chicago running on a computer")).to_be_visible()
    page.get_by_role("button", name="Rules and options").click()
    open_more(page)
    page.get_by_role("button", name="Make your own rounds").click()
    expect(page.locator(".rule-editor")).to_contain_text("34.6%")
    pasted = page.evaluate(
        """fetch("api/roster", { method: "POST", body: "First,Last\\nZoë,Roy\\nLi,Wei" })
            .then(answer => answer.json())"""
    )
    assert pasted == {"names": ["Zoë Roy", "Li Wei"], "encoding": None}

    opening = call(page, "tables", {"rules": "point", "seed": "demo", "players": ["Ana"]})
    code, actions = opening["code"], f"tables/{opening['code']}/actions"
    for action in ({"type": "add", "bot": "perfect"}, {"type": "start"}):
        call(page, actions, action, opening["token"])
    page.goto(f"{host.url}{code}#host={opening['token']}")
    table = PlayPage(page)
    table.throw()
    assert call(page, f"pages/{code}/advice?seat=1")["options"][0]["chance"] > 0
    call(page, actions, {"type": "stand", "seat": 1, "round": 1}, opening["token"])
    wait_until(lambda: call(page, f"tables/{code}")["round"] == 2, "the bot to play")
    assert sum(call(page, f"tables/{code}/chances").values()) >= 1
    table.open_menu()
    assert_no_word_of_a_server(page)
    table.button("Print or export").click()
    with page.expect_download() as download:
        page.locator("#sheet-csv").click()
    assert "Ana" in Path(download.value.path()).read_text("utf-8-sig")
    page.locator("#sheet-csv").evaluate("link => link.href = link.href.replace('/1.', '/9.')")
    page.locator("#sheet-csv").click()
    expect(page.locator("#alone-problem")).to_contain_text("no game 9")

    for path, seen in [
        (f"{code}/lesson", "svg.chart"),
        (f"{code}/fair", "svg.chart"),
        (f"sheet?table={code}", "text=Ana"),
        (f"{code}/standings", "text=Ana"),
        ("lesson-plan", "text=needs Chicago running on a computer"),
        ("dice", "button.primary"),
    ]:
        page.goto(host.url + path)
        expect(page.locator("main").locator(seen).first).to_be_visible()
        assert_no_word_of_a_server(page)
    page.goto(f"{host.url}sheet")
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    expect(page.get_by_role("button", name="Download PDF")).to_be_hidden()
    load_list(page, "森川 結衣\n高瀬 悠真".encode("cp932"))
    expect_found(page, ["森川 結衣", "高瀬 悠真"])

    page.goto(f"{host.url}odds")
    assert not any("numpy" in path for path, _ in host.sent)
    page.get_by_role("button", name=re.compile("^(Simulate|Play|Throw)")).click()
    expect(page.locator("#simulation svg.chart").first).to_be_visible(**SLOWLY)


def test_a_lesson_runs_on_the_projector_by_a_show_of_hands(host, open_page):
    page = open_page(host.url, reduced_motion="reduce")
    until_kept(page)
    page.goto(f"{host.url}lesson-plan")
    page.get_by_role("button", name="Start a lesson").click()
    with page.context.expect_page() as projector:
        page.get_by_role("link", name="Open the TV view").click()
    page.get_by_role("button", name="Next", exact=True).click()
    page.get_by_label("7", exact=True).fill("19")
    expect(page.get_by_label("7", exact=True)).to_have_attribute("value", "19")
    projector.value.keyboard.press("PageDown")
    expect(projector.value.locator("#slide .poll")).to_contain_text("19")
    with page.expect_download() as download:
        page.get_by_role("button", name="Answers as CSV").click()
    assert "7 (19)" in download.value.path().read_text(encoding="utf-8")


def test_a_device_fetches_only_its_language_and_remembers_a_change(host, open_page, faults):
    def fetched():
        parts = {part for path, _ in host.sent for part in re.split("[/.]", path)}
        return parts & set(languages())

    page = open_page("about:blank", reduced_motion="reduce", locale="de-AT")
    page.goto(host.url, wait_until="commit")
    html = page.locator("html")
    expect(html).to_have_attribute("lang", "de")
    until_kept(page)
    assert fetched() - {"en"} == {"de"}
    page.locator(".languages summary").click()
    page.get_by_role("link", name="العربية").click()
    expect(html).to_have_attribute("dir", "rtl")
    assert fetched() - {"en"} == {"de", "ar"}

    host.stop()
    faults.expect_offline()
    end_the_worker(page)
    page.goto(f"{host.url}rules")
    heading = languages()["ar"].say(phrase("How to play"))
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading, **SLOWLY)
    page.goto(f"{host.url}dice?lang=ja")
    expect(html).to_have_attribute("lang", "ar")
    said = "That language could not be fetched. It needs the internet once; check your connection."
    expect(page.locator("#alone-problem")).to_have_text(languages()["ar"].say(phrase(said)))


def test_two_tabs_share_one_game_and_full_storage_is_explained(host, open_page, faults):
    page = open_page("about:blank", reduced_motion="reduce")
    quota = {"origin": f"http://127.0.0.1:{host.port}", "quotaSize": 300_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(host.url)
    expect(page.get_by_text("will not work in flight mode")).to_be_visible(**SLOWLY)
    faults.expect_refusals(409, 503)
    names = random.Random(1)
    crowd = {"players": [names.randbytes(20).hex() for _ in range(1000)]}
    answers = (call(page, "tables", crowd) for _ in range(20))
    assert any("storage is full or blocked" in each.get("message", "") for each in answers)
    page.context.new_cdp_session(page).send(
        "Storage.overrideQuotaForOrigin", quota | {"quotaSize": 1e9}
    )

    first, opening = host_of(page, host.url, real_dice=True, players=["Ana", "Ben"])
    other = page.context.new_page()
    other.goto(page.url)
    second = PlayPage(other)
    actions, token = f"tables/{opening['code']}/actions", opening["token"]
    mark = {"type": "mark", "seat": 1, "round": 1, "hit": True}
    assert "version" in call(page, actions, mark, token)
    assert call(other, actions, mark, token)["error"] == "no_change"
    table = call(other, f"tables/{opening['code']}")
    first.expect_sheet(table)
    second.expect_sheet(table)


@pytest.mark.parametrize(
    ("lack", "told"),
    [
        ("delete self.WebAssembly", "cannot run the game by itself"),
        (
            "navigator.serviceWorker.register = async () => {"
            " throw new DOMException('', 'SecurityError') }",
            "keeps the game from storing",
        ),
        (None, "begins with https://"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_why(host, open_page, lack, told):
    page = open_page("about:blank", "phone")
    page.add_init_script(lack or "")
    page.goto(host.url if lack else insecure(host.url))
    expect(page.locator("#alone-failure")).to_have_text(re.compile(told))


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_whole_game_in_the_other_engines(host, tmp_path, engine):
    with engine(tmp_path / "browser", reduced_motion=True) as (driver, _):
        driver.get(host.url)
        device = Device(driver)
        device.see("start").click()
        device.see("throw")
        # Tapping without a pause would never hand the device over, so it waits for each turn.
        wait_until(
            lambda: device.tap_if_ready("throw") or device.showing("winners"), "the end", 240
        )
        winners = device.see("winners", "Player").get_property("innerText")
        driver.refresh()  # In Firefox this is a forced reload.
        device.see("winners", winners)


def test_the_site_carries_its_licences_and_never_overwrites_other_files(built, tmp_path):
    licences = (built / "licences.txt").read_text("utf-8")
    for part in ("Chicago", "Pyodide", "Python", "starlette ", "msgspec ", "numpy ", "Jinja2 "):
        assert re.search(f"^{part}.*\n=+\n", licences, re.MULTILINE | re.IGNORECASE), part
    (tmp_path / "notes.txt").touch()
    refused = subprocess.run([*BUILD, tmp_path], capture_output=True, text=True)
    assert (refused.returncode, "holds other files" in refused.stderr) == (1, True)


def test_a_remote_alone_starts_a_game_on_the_tv_and_throws(host, open_page):
    page = open_page(host.url, "tv720", reduced_motion="reduce")
    until_kept(page)
    page.keyboard.press("ArrowDown")
    press_by_remote(page.get_by_role("button", name="Start", exact=True))
    tv = PlayingTv(page)
    for player in "Player 1", "Player 2":
        expect(tv.thrower).to_have_text(player, **SLOWLY)
        expect(tv.moves).to_be_enabled()
        tv.ok()
    expect(page.locator("#target")).to_have_text("3")
    assert_no_word_of_a_server(page)
