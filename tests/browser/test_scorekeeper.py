"""Keeping the score of real dice."""

from playwright.sync_api import expect

from tests.browser.playing import SMALL_PHONE, PlayPage
from tests.support.browser import assert_accessible
from tests.support.client import open_table


def started(server, *players, **options):
    table = open_table(server.url, players=players, real_dice=True, **options)
    table.act("start")
    return table


def tap_faces(page, *faces):
    keypad = page.get_by_role("group", name="Or tap the faces thrown")
    for face in faces:
        keypad.get_by_role("button", name=str(face)).click()


def test_a_turn_takes_one_tap_and_can_be_undone(server, open_page):
    host = PlayPage.host(open_page, started(server, "Ann", "Bob"), "phone")
    host.press("Hit")
    host.press("Miss")
    assert [scores[0] for scores in host.sheet().values()] == [2, 0]
    assert_accessible(host.page)

    host.press("Undo")
    expect(host.whose_turn).to_have_text("Bob’s turn")
    expect(host.button("Hit")).to_be_enabled()
    host.page.keyboard.press("h")
    expect(host.target).to_have_text("3")
    assert [scores[0] for scores in host.sheet().values()] == [2, 2]


def test_tapping_the_faces_finds_the_pair_and_brings_the_coach(server, open_page):
    host = PlayPage.host(open_page, started(server, "Ann", "Bob", rules="point"), "phone")
    tap_faces(host.page, 6)
    host.button("Clear the faces").click()
    tap_faces(host.page, 1, 4, 2)
    host.button("Hint").click()
    expect(host.verdict).to_contain_text("42% chance to hit")
    tap_faces(host.page, 5, 3)
    host.button("Die 2, showing 5").click()
    tap_faces(host.page, 1)

    expect(host.verdict).to_contain_text("1 + 1 = 2 Hit! +2")
    expect(host.page.locator("#tray .counts")).to_have_count(2)


def test_an_undone_reroll_takes_its_verdict_with_it(server, open_page):
    host = PlayPage.host(open_page, started(server, "Ann", "Bob", rules="double-roll"))
    tap_faces(host.page, 1, 4)
    host.button("Die 2, showing 4").click()
    tap_faces(host.page, 1)
    expect(host.verdict).to_contain_text("1 + 1 = 2 Hit! +2")
    host.press("Undo")

    expect(host.button("Die 2, showing 4")).to_be_visible()
    expect(host.page.locator("#sum")).to_have_text("Two dice must add up to 2")


def test_a_verdict_is_not_broken_between_its_words(server, open_page):
    host = PlayPage.host(open_page, started(server, "Ann", "Bob"), "phone")
    tap_faces(host.page, 1, 2)
    lines = host.verdict.get_by_text("So close!").evaluate(
        """words => {
            const range = new Range();
            range.selectNodeContents(words);
            return range.getClientRects().length;
        }"""
    )
    assert lines == 1


def test_a_crowd_is_scored_by_tapping_those_who_hit(server, open_page):
    table = started(server, *"ABCDEFGH")
    host = PlayPage.host(open_page, table)
    crowd = host.page.get_by_role("list", name="Tap everyone who hit.")
    for name in "BGH":
        crowd.get_by_role("button", name=name).click()
    crowd.get_by_role("button", name="H").click()
    assert_accessible(host.page)
    host.press("The rest missed")

    assert [row["total"] for row in table.read()["players"]] == [0, 2, 0, 0, 0, 0, 2, 0]
    expect(crowd.get_by_role("button", pressed=False)).to_have_count(8)


def test_one_tap_corrects_any_cell_also_after_the_end(server, open_page):
    table = started(server, "Ann", "Bob")
    for round in range(1, 9):
        table.act("tally", round=round)
    host = PlayPage.host(open_page, table, "phone")
    host.press("Ann, round 3: 0. Change to a hit")
    assert host.sheet()["Ann"][2] == 4

    for round in range(9, 12):
        table.act("tally", round=round)
    expect(host.winners).to_have_text("Ann wins!")
    host.press("Bob, round 11: 0. Change to a hit")
    expect(host.winners).to_have_text("Bob wins!")
    host.press("Undo")
    expect(host.winners).to_have_text("Ann wins!")


def test_phones_enter_their_own_dice_in_a_playoff_too(server, open_page):
    table = started(server, "Ann", ties="playoff")
    phone = PlayPage.phone(open_page, table.page, "Bob")
    for round in range(1, 12):
        table.act("tally", round=round)
    table.act("mark", seat=1, round=12, hit=False)

    expect(phone.page.locator("#round")).to_have_text("Playoff")
    expect(phone.target).to_have_text("7")
    phone.press("Hit")
    expect(phone.winners).to_have_text("Bob wins!")
    expect(phone.page.locator("#winning-total")).to_contain_text("after a playoff")
    expect(phone.page.locator("#podium")).to_contain_text("2nd")


def test_a_long_list_shows_that_it_goes_on_and_starts_each_round_at_the_top(server, open_page):
    table = started(server, *(f"Pupil {number}" for number in range(1, 21)))
    host = PlayPage.host(open_page, table, "phone", viewport=SMALL_PHONE)
    crowd = host.page.get_by_role("list", name="Tap everyone who hit.").get_by_role("button")
    expect(host.button("The rest missed")).to_be_in_viewport(ratio=1)
    expect(crowd.nth(10)).to_be_in_viewport(ratio=0.3)
    expect(crowd.nth(10)).not_to_be_in_viewport(ratio=0.7)
    crowd.last.click()
    host.press("The rest missed")
    expect(crowd.first).to_be_in_viewport()


def test_one_turn_can_be_entered_by_name_in_a_crowd(server, open_page):
    table = started(server, *"ABCDEFGH", order="together")
    host = PlayPage.host(open_page, table)
    host.open_player("C")
    host.button("Enter their turn").click()
    expect(host.whose_turn).to_have_text("C’s turn")
    host.press("Hit")
    expect(host.button("The rest missed")).to_be_visible()
    assert host.sheet()["C"][0] == 2


def test_one_tap_too_many_at_the_end_does_not_start_a_rematch(server, open_page):
    table = started(server, "Ann")
    page = open_page("about:blank")
    page.clock.install(time=0)
    page.goto(f"{table.page}#host={table.token}")
    host = PlayPage(page)
    page.clock.pause_at(3600)
    table.act("end")
    expect(host.winners).to_be_visible()
    host.button("Rematch").dispatch_event("click")
    page.clock.resume()
    expect(host.button("Rematch")).to_be_enabled()
    assert table.read()["game"] == 1
    host.press("Rematch")
