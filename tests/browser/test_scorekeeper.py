"""Keeping the score of real dice."""

from playwright.sync_api import expect

from tests.browser.playing import PlayPage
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
    expect(phone.page.locator("#podium")).to_contain_text("2nd")
