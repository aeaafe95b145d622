"""The home page's ways into a game."""

import re

import pytest
from playwright.sync_api import expect

from chicago_dice.game.rule_sets.modifiers import MODIFIERS
from chicago_dice.game.rule_sets.variants import BASE_VARIANTS
from tests.browser.playing import middle_of, open_more
from tests.support.browser import assert_accessible, insecure
from tests.support.class_list import expect_found, load_list
from tests.support.client import Table, http, open_table, wait_until

PARTY = "Play with phones and a TV"
# The second tap goes to whatever has come to lie on the spot, or to the control that is named.
TAP_TWICE = """([clientX, clientY, second]) => [null, second].forEach((named) =>
    (named ? document.querySelector(named) : document.elementFromPoint(clientX, clientY))
        .dispatchEvent(new MouseEvent("click",
            {clientX, clientY, detail: 1, bubbles: true, cancelable: true})))"""


@pytest.fixture
def home(server, open_page):
    return open_page(insecure(server.url))


def press(page, name):
    page.get_by_role("button", name=name, exact=name == "Start").click()


def name_field(page, number):
    return page.get_by_role("textbox", name=f"Player {number}", exact=True)


def type_names(page, *names):
    name_field(page, 1).focus()
    for name in names:
        page.keyboard.insert_text(name)
        page.keyboard.press("Enter")


def choose(page, *values):
    press(page, "Rules and options")
    open_more(page)
    for value in values:
        page.locator(f'#options [value="{value}"], #options [name="{value}"]').press("Space")
    press(page, "Done")


def arrival(page, server):
    """The table at which the page arrives."""
    expect(page).to_have_url(re.compile(r"/[A-Z]{5}$"))
    return Table(server.url, page.url[-5:], None)


def names_at(table):
    return [player["name"] for player in table.read()["players"]]


def test_start_alone_leads_a_phone_to_the_first_throw(server, open_page):
    page = open_page(insecure(server.url), "phone", viewport={"width": 360, "height": 640})
    for name in ("Join", "Start"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    press(page, "Start")
    table = arrival(page, server)
    page.locator("#throw").click()
    wait_until(lambda: table.read()["players"][0]["scores"][0] is not None, "the first throw")
    assert names_at(table) == ["Player 1", "Player 2"]
    assert table.read()["turn_seconds"] == 0


def test_the_keyboard_alone_seats_any_names_and_starts(server, home):
    names = ["ليلى", "<b>Al</b>", "007", "👩‍👩‍👧‍👦"]
    type_names(home, *names)
    home.keyboard.press("Enter")
    assert names_at(arrival(home, server)) == names


def test_seats_can_be_added_without_a_name_and_taken_away(server, home):
    type_names(home, "Ann", "Ben")
    press(home, "Add a player")
    press(home, "Remove player 1")
    press(home, "Start")
    assert names_at(arrival(home, server)) == ["Ben", "Player 2"]


def test_a_double_press_opens_one_table(server, home):
    opened = []
    home.on("request", lambda request: request.url.endswith("/tables") and opened.append(request))
    home.evaluate("() => [1, 2].forEach(() => document.getElementById('start').click())")
    arrival(home, server)
    assert len(opened) == 1


@pytest.mark.parametrize(("name", "reason"), [("SAM", "is taken"), ("x" * 41, "at most 40")])
def test_a_refused_name_is_explained_at_its_field_and_nothing_is_lost(
    server, home, faults, name, reason
):
    faults.expect_refusals(409, 422)
    type_names(home, "Sam", name, "Cy")
    press(home, "Start")
    expect(name_field(home, 2)).to_have_accessible_description(re.compile(reason))
    expect(name_field(home, 2)).to_be_focused()
    expect(name_field(home, 2)).to_have_value(name)
    name_field(home, 2).fill("Bo")
    press(home, "Start")
    assert names_at(arrival(home, server)) == ["Sam", "Bo", "Cy"]


def test_an_unreachable_server_is_reported_and_start_can_be_pressed_again(server, home, faults):
    faults.expect_offline()
    home.route("**/api/tables", lambda route: route.abort(), times=1)
    press(home, "Start")
    expect(home.locator("#set-up-problem")).to_contain_text("cannot be reached")
    press(home, "Start")
    assert arrival(home, server).read()["status"] == "playing"


def test_every_rule_set_is_on_offer(home):
    bases = [radio.input_value() for radio in home.locator("[name=rules]").all()]
    assert bases == [variant.rules.name for variant in BASE_VARIANTS]
    assert [box.input_value() for box in home.locator("[name=modifier]").all()] == list(MODIFIERS)


def test_the_table_gets_every_option(server, home):
    press(home, "Rules and options")
    open_more(home)
    home.get_by_label("Seed").fill("demo")
    press(home, "Done")
    choose(home, "double-roll", "twelve-rounds", "straight", "playoff", "catch-up", "casual")
    expect(home.locator("#chosen")).to_contain_text("Double Roll · Twelve rounds · Straight")
    press(home, "Start")
    table = arrival(home, server).read()
    chosen = [table[field] for field in ("rules", "order", "ties", "latecomers", "seeded")]
    assert chosen == ["double-roll+twelve-rounds", "straight", "playoff", "catch-up", True]
    assert [player.get("bot") for player in table["players"]] == [None, None, "casual"]


@pytest.mark.parametrize(("option", "seconds"), [("chicago", 15), ("point", 30), ("real_dice", 0)])
def test_a_table_with_phones_waits_in_its_lobby_with_a_timer_to_suit(server, home, option, seconds):
    type_names(home, "Host")
    choose(home, option)
    press(home, PARTY)
    table = arrival(home, server)
    expect(home.locator("#lobby")).to_be_visible()
    assert (table.read()["turn_seconds"], names_at(table)) == (seconds, ["Host"])


def test_one_tap_starts_point_against_the_computer(server, home):
    press(home, "Point! against the computer")
    table = arrival(home, server).read()
    expect(home.locator("#throw")).to_be_visible()
    assert (table["rules"], table["status"]) == ("point", "playing")
    assert [player.get("bot") for player in table["players"]] == [None, "perfect"]


def test_point_against_the_computer_heeds_the_names_and_the_options(server, home):
    name_field(home, 2).fill("Ben")
    choose(home, "twelve-rounds", "playoff", "casual")
    press(home, "Point! against the computer")
    table = arrival(home, server).read()
    assert (table["rules"], table["ties"]) == ("point+twelve-rounds", "playoff")
    assert [each.get("bot", each["name"]) for each in table["players"]] == [
        "Ben",
        "casual",
        "perfect",
    ]


def test_what_was_typed_stays_and_the_last_tables_names_are_offered(server, home):
    type_names(home, "Ms Li")
    press(home, "Class list")
    load_list(home, b"Ann\nBen")
    press(home, "Seat them")
    choose(home, "point", "playoff")
    home.reload()
    home.get_by_role("link", name="Rules").click()
    home.locator(".brand").click()
    expect(home.locator("#chosen")).to_have_text("Point! · Playoff")
    expect(home.locator("#same-again")).to_be_hidden()
    press(home, "Class list")
    load_list(home, b"Ann\nCy")
    press(home, "Seat them")
    press(home, "Start")
    assert names_at(arrival(home, server)) == ["Ms Li", "Ann", "Cy"]
    home.goto(insecure(server.url))
    expect(name_field(home, 1)).to_have_value("")
    press(home, "Same again: Ms Li, Ann and Cy")
    press(home, "Start")
    table = arrival(home, server)
    assert (names_at(table), table.read()["rules"]) == (["Ms Li", "Ann", "Cy"], "point")


def test_a_misread_class_list_is_mended_before_it_is_seated(server, home):
    press(home, "Class list")
    load_list(home, b"Class 5B\nLee,Sam\nOde,Sam\nFox,Cy\nRoe,Di\nLee,Sam")
    expect(home.locator("#roster .problem")).to_contain_text("Which columns")
    home.get_by_label("Column 2").check()
    home.get_by_label("Column 1").check()
    expect_found(home, ["Sam Lee", "Sam Ode", "Cy Fox", "Di Roe", "Sam Lee"])
    title, twin = home.get_by_label("Include Class 5B"), home.get_by_label("Name 6")
    expect(title).to_have_accessible_description("Left out: a heading or a note")
    expect(twin).to_have_accessible_description(re.compile("more than once"))
    expect(home.locator("#seat-class")).to_be_disabled()
    assert_accessible(home)
    twin.fill("Sam B. Lee")
    home.get_by_label("Include Cy Fox").uncheck()
    expect(home.locator(".roster-count")).to_have_text("4 names · 2 left out")
    press(home, "Seat them")
    press(home, "Start")
    assert names_at(arrival(home, server)) == ["Sam Lee", "Sam Ode", "Di Roe", "Sam B. Lee"]


def test_a_class_sees_its_names_before_they_are_seated_and_throws_together(server, home):
    pupils = [f"Zoë {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
    saved = "\r\n".join(["Name;Year", *(f"{pupil};5" for pupil in pupils)]).encode("cp1252")
    press(home, "Class list")
    load_list(home, saved)
    home.get_by_label("Encoding").select_option("cp1252")
    expect_found(home, pupils)
    assert_accessible(home)
    press(home, "Seat them")
    press(home, "Start")
    table = arrival(home, server)
    assert (names_at(table), table.read()["order"]) == (pupils, "together")
    assert http.post(f"{table.api}/players", json={"seat": 1}).status_code == 201


def test_a_list_pasted_as_one_name_is_read_as_a_class_list(server, open_page):
    page = open_page(server.url, permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('1. Ann\\n2. Ben\\n3. Cy')")
    name_field(page, 1).press("ControlOrMeta+v")
    expect_found(page, ["Ann", "Ben", "Cy"])


def test_a_wrong_code_is_explained_and_the_right_one_leads_to_a_seat(server, home, faults):
    faults.expect_refusals(404)
    table, code = open_table(server.url), home.get_by_label("Have a code?")
    code.fill("aaaaa")
    code.press("Enter")
    expect(code).to_have_accessible_description(re.compile("no table", re.I))
    expect(code).to_have_value("aaaaa")
    code.fill(f" {table.code.lower()} ")
    code.press("Enter")
    home.get_by_label("Your name").fill("Ann")
    home.keyboard.press("Enter")
    wait_until(lambda: names_at(table) == ["Ann"], "Ann to be seated")


def test_arrows_and_ok_alone_make_a_screen_the_tv(server, open_page, faults):
    faults.expect_refusals(404)
    table, page = open_table(server.url), open_page(insecure(server.url), "tv720")

    def pick(key):
        def reached():
            page.keyboard.press("ArrowRight")
            return key.evaluate("key => key === document.activeElement")

        assert any(reached() for _ in range(25))
        page.keyboard.press("Enter")

    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#tv [value=K]")).to_be_focused()
    pick(page.locator("#tv [value=K]"))
    page.keyboard.type("kkkk")
    expect(page.locator("#tv-problem")).to_contain_text(re.compile("no table", re.I))
    assert_accessible(page)
    pick(page.get_by_role("button", name="Erase"))
    for _ in range(4):
        page.keyboard.press("Enter")
    for letter in table.code:
        pick(page.locator(f"#tv [value={letter}]"))
    expect(page).to_have_url(insecure(f"{table.page}/tv"))


@pytest.mark.parametrize(("size", "scheme"), [("phone", "dark"), ("laptop", "light")])
def test_the_page_and_its_options_are_accessible_and_fit(server, open_page, size, scheme):
    page = open_page(server.url, size, color_scheme=scheme)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert_accessible(page)
    press(page, "Rules and options")
    open_more(page)
    assert_accessible(page)


def test_a_double_tap_takes_one_name_away_and_starts_no_game(server, open_page):
    home = open_page(server.url, "phone")
    type_names(home, *"ABCDEF")
    fields = home.locator("#names input")

    def tap_twice(name, second=None):
        home.evaluate(TAP_TWICE, [*middle_of(home.get_by_role("button", name=name)), second])

    tap_twice("Remove player 1")
    expect(fields).to_have_count(6)
    tap_twice("Clear the names")
    expect(name_field(home, 1)).to_have_value("")
    home.get_by_role("button", name="Same again: B and 4 more").press("Enter")
    expect(fields).to_have_count(6)

    home.get_by_role("button", name="Rules and options").press("Enter")
    tap_twice("Done", second="#start")
    expect(home.locator("#options")).to_be_hidden()
    assert home.locator("#start").get_attribute("aria-disabled") is None


def test_guests_who_came_by_phone_are_offered_for_the_next_table(server, home):
    type_names(home, "Ann")
    choose(home, "casual")
    press(home, PARTY)
    arrival(home, server).join("Bob")
    expect(home.locator("#seats li")).to_have_count(3)
    home.goto(insecure(server.url))
    expect(home.locator("#same-again")).to_have_text("Same again: Ann and Bob")


def test_the_game_against_the_computer_is_thrown_on_screen_after_one_of_real_dice(
    server, open_page
):
    page = open_page(server.url, "phone")
    page.get_by_role("button", name="Rules and options").click()
    page.get_by_role("checkbox", name="Real dice").check()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Point! against the computer").press("Enter")
    expect(page.locator("#throw")).to_have_text("Throw")
    expect(page.locator("#throw")).to_be_visible()
