"""A class gets into its seats, and a teacher teaches."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.playing import PlayPage
from tests.support.browser import assert_accessible
from tests.support.client import http, open_table

FIRST_NAMES = ["Oliver", "Zoë", "Kshitij", "Mary-Jo", "Łukasz", "Amara"]
SURNAMES = ["Brown", "O\u2019Neil", "Hancock", "García", "Li"]
CLASS = [f"{first} {last}" for first in FIRST_NAMES for last in SURNAMES]


def offer(page, name):
    return page.locator("#seat-choices").get_by_role("button", name=name)


def test_28_devices_tap_their_names_at_once(server, open_page):
    table = open_table(server.url, players=CLASS, order="together")
    table.act("configure", names="listed")
    teacher = PlayPage.host(open_page, table)
    phones = {name: open_page(table.page, "phone", reduced_motion="reduce") for name in CLASS[:28]}
    for name, phone in phones.items():
        offer(phone, name).evaluate("button => { window.tap = () => button.click(); }")
    for phone in phones.values():
        phone.evaluate("tap()")
    for name, phone in phones.items():
        expect(phone.locator("#own-seats")).to_contain_text(name)
    expect(teacher.page.locator("#lobby-waiting")).to_have_text("28 players are ready.")
    expect(teacher.page.locator("#missing li")).to_have_text(CLASS[28:])
    teacher.press("Mark the missing as away")
    table.act("start")
    assert [turn["seat"] for turn in table.read()["turns"]] == list(range(1, 29))


def test_a_seat_that_was_taken_by_mistake_is_given_back_or_freed(server, open_page, faults):
    faults.expect_refusals(401, 409)
    table = open_table(server.url, players=[*CLASS, *(f"Pupil {n}" for n in range(40))])
    table.act("rename", seat=2, name="Featherstonehaugh")
    phone = open_page(table.page, "phone")
    table.act("configure", names="listed")
    PlayPage(phone).try_to_join("Oliver")
    lines = "name => name.getClientRects().length"
    assert offer(phone, "Featherstonehaugh").locator("bdi").evaluate(lines) == 1
    offer(phone, CLASS[0]).press("Enter")
    phone.get_by_role("button", name="That\u2019s not me").press("Enter")
    expect(offer(phone, CLASS[0])).to_have_text(CLASS[0])
    assert_accessible(phone)

    http.post(f"{table.api}/players", json={"seat": 70})
    phone.get_by_label("Find your name").fill("pupil 39")
    offer(phone, "Pupil 39").press("Enter")
    expect(phone.locator("#ask-for-seat")).to_be_visible()
    teacher = PlayPage.host(open_page, table)
    teacher.page.get_by_label("Find a player").fill("Pupil 39")
    teacher.open_player("Pupil 39")
    teacher.press("Free the seat")
    offer(phone, "Pupil 39").press("Enter")
    expect(phone.locator("#own-seats")).to_contain_text("Pupil 39")


def test_a_close_name_is_asked_about_and_all_requests_are_allowed_at_once(
    server, open_page, faults
):
    faults.expect_refusals(409)
    table = open_table(server.url, players=CLASS)
    host = PlayPage.host(open_page, table)
    oliver, other = (PlayPage(open_page(table.page, "phone")) for _ in range(2))
    assert "choices" not in str(oliver.page.evaluate("performance.getEntries().map(e => e.name)"))
    for phone in oliver, other:
        phone.try_to_join("oliver")
        expect(phone.page.get_by_role("heading", name="Is this you?")).to_be_focused()
    offer(other.page, "somebody else").press("Enter")
    expect(other.page.locator("#own-seats")).to_contain_text("oliver")
    offer(oliver.page, CLASS[0]).press("Enter")
    for seat, name in enumerate(CLASS[1:28]):
        http.post(f"{table.api}/claims", json={"name": name, "token": f"{seat:020}"})
    host.press("Allow all 28")
    expect(oliver.page.locator("#own-seats")).to_contain_text(CLASS[0])
    assert sum("phone" in row for row in table.read()["players"]) == 29


def test_a_party_refuses_rude_names_or_makes_names_up(server, open_page, faults):
    faults.expect_refusals(422)
    home = open_page(server.url)
    home.locator("#party").click()
    host = PlayPage(home)
    host.version()
    phone = PlayPage(open_page(home.url, "phone"))
    phone.try_to_join("s h 1 t")
    expect(phone.page.locator("#join-problem")).to_contain_text("another name")
    host.open_menu()
    host.change(lambda: home.get_by_label("Names on phones").select_option("made-up"))
    phone.page.reload()
    expect(phone.page.get_by_label("Your name")).to_be_hidden()
    phone.button("Join").click()
    expect(phone.page.locator("#lobby-title")).to_have_text("You\u2019re in!")


def test_the_teacher_waits_after_a_round_and_shows_the_lesson(server, open_page):
    terms = {"rules": "quick", "order": "together", "seed": "lesson"}
    table = open_table(server.url, **terms, settings={"occasion": "class"})
    teacher, tv = PlayPage.host(open_page, table), open_page(f"{table.page}/tv", "tv720")
    pupil = PlayPage.phone(open_page, table.page, "Ana")
    teacher.open_menu()
    teacher.page.get_by_label("Wait after each round").check()
    teacher.page.keyboard.press("Escape")
    teacher.press("Start")
    pupil.throw()
    for words in pupil.page.locator("#held-words"), tv.locator("#held"):
        expect(words).to_contain_text("Round 1 is over")
    expect(pupil.throw_button).to_be_hidden()
    teacher.press("Put the lesson on the TV")
    expect(tv.locator("#lesson")).to_contain_text("in 1 turn")
    assert_accessible(teacher.page)
    teacher.press("Go on to round 2")
    expect(tv.locator("#lesson")).to_be_hidden()
    pupil.throw()
    table.act("end")
    with teacher.page.context.expect_page() as lesson:
        teacher.page.locator("#result").get_by_role("link", name="The lesson").click()
    expect(lesson.value.locator("#findings")).to_contain_text("in 2 turns")
    lesson.value.get_by_role("link", name="lesson plan").click()
    expect(lesson.value.get_by_role("heading", name="Answers")).to_be_visible()
    for paper in "A4", "Letter":
        (page,) = PdfReader(io.BytesIO(lesson.value.pdf(format=paper))).pages
        assert "2 3 4 5 6 7 8 9 10 11 12" in " ".join(page.extract_text().split())
