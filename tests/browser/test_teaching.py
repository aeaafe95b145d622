"""A lesson on the teacher's laptop, the projector and a pupil's phone, and a class's slips."""

import csv
import io
from itertools import product

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from chicago_dice.features.lesson.plan import TASKS
from tests.browser.playing import PlayPage
from tests.browser.test_teams import team_key
from tests.support.browser import assert_accessible
from tests.support.client import http, open_table

CALM = {"reduced_motion": "reduce"}
LISTED = {"occasion": "class", "names": "listed"}


def turn(teacher, button, *slides):
    """By key, since a second tap that comes this soon counts for nothing."""
    for slide in slides:
        teacher.get_by_role("button", name=button, exact=True).press("Enter")
        expect(teacher.locator("#teaching")).to_have_attribute("data-slide", slide)


def test_a_lesson_from_the_class_list_to_the_teachers_file(server, open_page):
    teacher = open_page(server.url, **CALM)
    teacher.get_by_role("button", name="Class list").click()
    teacher.locator(".roster-text").fill("Ana\nBen\nCy")
    teacher.get_by_role("button", name="Seat them").click()
    teacher.get_by_role("button", name="Start a lesson").click()
    expect(teacher.locator("#teaching")).to_contain_text("Join and predict")
    tv, phone = open_page(f"{teacher.url}/tv", "tv720", **CALM), open_page(teacher.url, "phone")
    phone.get_by_role("button", name="Ana").click()
    expect(teacher.locator("#missing")).to_contain_text("2 are still missing")

    turn(teacher, "Next", "most-hit-open")
    expect(teacher.locator(".slide .waiting")).to_contain_text("Ana")
    phone.get_by_role("button", name="7", exact=True).click()
    expect(tv.locator("#slide")).to_contain_text("Answers: 1 of 1")
    turn(teacher, "Skip", "zeros-open", "play-to-2")
    expect(tv.locator("#target")).to_have_text("2")
    PlayPage(phone).throw()
    expect(phone.locator("#held-words")).to_contain_text("Time for a question!")
    assert "%" not in tv.locator("#screen").inner_text() + phone.locator("main").inner_text()

    turn(teacher, "Next", "two-open")
    turn(teacher, "Skip", "play-to-4", "five-open", "play-to-7", "eight-open", "play-to-11")
    turn(teacher, "Skip", "due-open", "play-to-12", "ways-open")
    for way in "1+6", "2+5", "3+4":
        phone.get_by_label(way).check()
    phone.get_by_role("button", name="Send").click()
    expect(phone.get_by_text("Sent.")).to_be_visible()
    phone.reload()
    expect(phone.get_by_label("2+5")).to_be_checked()
    for page in phone, teacher:
        assert_accessible(page)
    teacher.keyboard.press("PageDown")
    expect(tv.locator("#slide [data-heat='4']")).to_have_count(3)
    turn(teacher, "Next", "ways-revealed")
    expect(phone.locator(".judgement")).to_contain_text("Not quite")
    expect(tv.locator("#slide .lit")).to_have_count(6)

    with teacher.expect_download() as download:
        teacher.get_by_role("button", name="Answers as CSV").click()
    _, ana, *_ = csv.reader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig")))
    assert (ana[0], ana[1], ana[7]) == ("Ana", "7", "'1+6, 2+5, 3+4")


def test_a_lesson_with_no_devices_and_its_printed_pages(server, open_page):
    teacher = open_page(f"{server.url}/lesson-plan", **CALM)
    paper = open_page(server.url + "/sheet?kind=pupils")
    expect(paper.locator(".exercises > li")).to_have_count(len(TASKS))
    for page in teacher, paper:
        (printed,) = PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages
        words = "".join(printed.extract_text().split())
        assert all("".join(str(task.words).split()) in words for task in TASKS.values())

    teacher.get_by_label("No devices").check()
    teacher.get_by_role("button", name="Start a lesson").click()
    turn(teacher, "Skip", "most-hit-open", "zeros-open", "play-to-2")
    tv = open_page(f"{teacher.url}/tv", "tv720", **CALM)
    teacher.get_by_role("button", name="The rest missed").click()
    expect(teacher.locator("#held-words")).to_contain_text("Round 1 is over")
    turn(teacher, "Next", "two-open")
    teacher.get_by_label("It is bad luck").press_sequentially("12")
    expect(teacher.get_by_label("It is bad luck")).to_have_attribute("value", "12")
    expect(teacher.get_by_label("It is bad luck")).to_be_focused()
    turn(teacher, "Next", "two-closed")
    expect(tv.locator("#slide .poll > li").first).to_contain_text("12")


@pytest.mark.parametrize("real_dice", [True, False], ids=["real dice", "digital dice"])
def test_in_every_state_of_the_stage_the_host_has_a_way_on(server, open_page, real_dice):
    host = open_page("about:blank", **CALM)
    for order, players in product(("clockwise", "together"), (2, 8)):
        names = [f"Player {number}" for number in range(players)]
        table = open_table(server.url, players=names, order=order, real_dice=real_dice)
        table.act("configure", waits=True)
        table.act("start")
        host.goto(f"{table.page}#host={table.token}")
        for round in 1, 2:
            ways_on = host.locator("#stage").locator("#throw, #rest-missed, #scorekeeper, #go-on")
            expect(ways_on.filter(visible=True)).to_have_count(1)
            expect(host.locator("#go-on")).to_be_hidden()
            if real_dice:
                table.act("tally", round=round)
            for _ in [] if real_dice else names:
                table.throw()
            if round == 2:
                host.reload()
            host.locator("#go-on:not([aria-disabled])").click()
            expect(host.locator("#held-words")).to_be_empty()


def test_a_teams_phone_says_that_the_table_waits(server, open_page):
    table = open_table(server.url, players=["Ana", "Ben"], order="together", real_dice=True)
    table.act("list-teams", teams={1: "Owls", 2: "Owls"})
    table.act("configure", waits=True)
    table.act("start")
    phone = open_page(f"{table.page}#team={team_key(table, 'Owls')}", "phone", **CALM)
    phone.get_by_role("button", name="The rest missed").click()
    expect(phone.get_by_text("The host will start the next round.")).to_be_visible()
    table.act("go-on", round=2)
    expect(phone.get_by_role("button", name="The rest missed")).to_be_visible()


def test_start_asks_about_the_missing_and_a_freed_name_can_be_tapped(server, open_page):
    table = open_table(server.url, players=["Ana", "Ben", "Cy"], settings=LISTED)
    http.post(f"{table.api}/players", json={"seat": 1})
    phone, teacher = open_page(table.page, "phone"), PlayPage.host(open_page, table)
    ana = phone.locator("[data-key=offer-1]")
    expect(ana).to_contain_text("taken")
    table.act("free", seat=1)
    expect(ana).to_have_text("Ana")
    ana.click()
    expect(phone.locator("#not-me")).to_be_visible()
    expect(teacher.page.locator("#missing")).to_contain_text("2 are still missing")
    teacher.button("Start").click()
    expect(teacher.dialog).to_contain_text("Ben")
    teacher.button("Start without them").press("Enter")
    expect(phone.locator("#throw")).to_be_visible()
    assert [player["away"] for player in table.read()["players"]] == [False, True, True]


def test_the_fair_page_is_that_of_the_chosen_game(server, open_page):
    table = open_table(server.url, players=["Ana"])
    for action in "start", "end", "rematch", "end":
        table.act(action)
    host = PlayPage.host(open_page, table, **CALM).page
    host.locator("#games").select_option("1", force=True)
    expect(host.locator("#check-dice")).to_have_attribute("href", f"{table.page}/fair?game=1")
