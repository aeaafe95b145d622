"""An evening at one table: other rules, the standings on every screen, the crown, and paper."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.playing import PlayPage, open_more
from tests.browser.test_teams import turn_to
from tests.browser.test_tv_crowds import assert_fits, crowd
from tests.browser.watching import NAMES, TvPage
from tests.support.browser import assert_accessible
from tests.support.client import http, open_table

ONE_ROUND = {"name": "Sevens", "rounds": [{"target": 7}]}
LINES = """it => {
    const range = new Range();
    range.selectNodeContents(it);
    return range.getClientRects().length;
}"""


def win(table, *seats):
    """Plays a game of one round with real dice, in which these seats hit."""
    table.act("rematch" if table.read()["status"] == "finished" else "start")
    table.act("tally", round=1, hits=seats)


def test_from_one_game_to_other_rules_and_a_champion(server, open_page):
    table = open_table(server.url, players=["Ana", "Ben"], rules=ONE_ROUND, real_dice=True)
    host, tv = PlayPage.host(open_page, table), TvPage.open(open_page, table)
    phone = PlayPage.phone(open_page, table.page, "Cy")
    win(table, 1)
    for screen in host, phone:
        expect(screen.winners).to_have_text("Ana wins!")
        expect(screen.page.locator("#evening")).to_be_hidden()

    host.button("Change the rules").click()
    expect(host.dialog.get_by_role("radio", name="Sevens")).to_be_checked()
    host.dialog.get_by_role("radio", name=re.compile("^Point!")).check()
    host.dialog.get_by_role("checkbox", name="Quick").press("Space")
    host.press("Done")
    expect(phone.page.locator("#game-title")).to_contain_text("Point!")
    expect(tv.guests.first).to_have_text(re.compile("1.*Ana.*7"))
    host.button("Change the rules").click()
    open_more(host.dialog)
    expect(host.dialog.get_by_role("checkbox", name="Quick")).to_be_checked()
    version = table.read()["version"]
    host.button("Done").click()
    expect(host.dialog).to_be_hidden()
    assert (table.read()["rules"], table.read()["version"]) == ("point+quick", version)

    host.button("Change the rules").click()
    open_more(host.dialog)
    assert_accessible(host.page)
    host.button("Make your own rounds").click()
    host.page.get_by_label("Dice in round 1", exact=True).select_option("2")
    host.page.get_by_label("Rerolls in round 1", exact=True).fill("")
    host.page.get_by_label("Points in round 2", exact=True).fill("10")
    host.press("Play these rules")
    expect(host.dialog).to_have_count(0)
    assert [each["dice"] for each in table.read()["rounds"]] == [2, 3, 3, 3, 3]

    host.open_menu()
    host.page.locator("#title").fill("<b>Friday</b>")
    host.change(lambda: host.page.keyboard.press("Enter"))
    host.page.keyboard.press("Escape")
    host.press("Start")
    for round in range(1, 6):
        expect(phone.page.locator("#round")).to_have_text(
            "Round 2 of 5 10 points" if round == 2 else f"Round {round} of 5"
        )
        if round == 2:
            expect(tv.page.locator("#odds")).to_contain_text("10 points")
        table.act("tally", round=round, hits=[3])
    own = phone.page.locator("#evening-rows .own")
    expect(own).to_have_text(re.compile("^11.*Cy139$"))
    expect(own.get_by_role("img", name="up 1 place")).to_be_visible()
    expect(tv.page.locator("#evening-rows bdi")).to_have_text(["Cy", "Ana", "Ben"])

    host.press("End the evening")
    for champion in tv.outcome, phone.page.locator("#champions"):
        expect(champion).to_have_text("Cy is the champion!")
    for screen in tv, phone:
        expect(screen.page.locator("#table-title")).to_have_text("<b>Friday</b>")
    assert_accessible(phone.page)
    host.press("The evening goes on")
    expect(tv.outcome).to_have_text("Cy wins!")


@pytest.mark.parametrize("count", [4, 14, 30])
def test_the_evening_fits_the_tv(server, open_page, count):
    rules = {"rounds": [{"target": 7, "points": 1000}]}
    table = open_table(server.url, players=crowd(count), rules=rules, real_dice=True)
    table.act("configure", title="W" * 40)
    if count == 14:
        table.act("deal-teams", names=["Owls", "W" * 40, "نور"])
    for game in range(12):
        win(table, 1 + game % 2, 3)
    tv = TvPage.frozen(open_page, table)
    for action, fields in (None, {}), ("rematch", {"lobby": True}), ("crown", {}):
        if action:
            table.act(action, **fields)
        assert_fits(tv, table, after_ms=0 if action is None else 9000)
        expect(tv.page.locator("#evening:visible, #guests.ranked:visible")).to_be_visible()
        if action is None:
            turn_to(tv, "sheet")
            assert tv.page.locator("#sheet-rows .total").first.evaluate(LINES) == 1


def test_an_evening_of_48_prints_on_one_page_and_a_game_says_which_it_is(server, open_page):
    names = [*NAMES, *(f"Guest {number}" for number in range(18))]
    table = open_table(server.url, players=names, rules=ONE_ROUND, real_dice=True)
    table.act("configure", title="Friday Club")
    table.act("deal-teams", names=[f"Table {number}" for number in range(1, 9)])
    for game in range(14):
        win(table, game + 1, 48)
    table.act("crown")
    page = open_page(f"{table.page}/standings", "phone")
    expect(page.locator("tbody .team")).to_have_count(48)
    expect(page.get_by_role("columnheader", name="Points")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    preview = http.post(f"{server.url}/api/sheet", json={"table": table.code, "game": 2})
    day = re.search(r"\d{4}-\d\d-\d\d", preview.text)[0]
    expect(page.locator("time")).to_contain_text(day[:4])
    for paper in "A4", "Letter":
        [printed] = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        for words in "Friday Club", "after 14 games", "Guest 17 is the champion!", "Table 8":
            assert words in printed.extract_text()

    sheet = open_page(f"{server.url}/sheet?table={table.code}&game=2", timezone_id="UTC")
    with sheet.expect_download() as download:
        sheet.get_by_role("button", name="Download PDF").click()
    stem = f"chicago-Friday-Club-{day}-{table.code}-2"
    assert (download.value.suggested_filename, sheet.title()) == (f"{stem}.pdf", stem)
    text = PdfReader(download.value.path()).pages[0].extract_text()
    assert f"Friday Club · Game 2 at table {table.code} · {day}" in text
