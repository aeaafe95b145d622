"""Keeping the score of real dice."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import SMALL_PHONE, PlayPage, middle_of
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

    host.press("Undo Bob’s miss")
    expect(host.notice).to_have_text("Bob’s miss in round 1 is taken back.")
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
    host.press("Undo Ann’s throw")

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
    host.page.reload()
    expect(crowd.get_by_role("button", pressed=True)).to_have_text(["B", "G"])
    assert_accessible(host.page)
    host.press("The rest missed")

    assert [row["total"] for row in table.read()["players"]] == [0, 2, 0, 0, 0, 0, 2, 0]
    expect(crowd.get_by_role("button", pressed=False)).to_have_count(8)

    crowd.get_by_role("button", name="A").click()
    host.press("Undo all of round 1")
    expect(host.notice).to_contain_text("Round 1 is taken back")
    expect(crowd.get_by_role("button", pressed=True)).to_have_text(["B", "G"])
    host.press("The rest missed")
    expect(crowd.get_by_role("button", pressed=True)).to_have_text(["A"])


def test_one_tap_corrects_any_cell_also_after_the_end(server, open_page):
    table = started(server, "Ann", "Bob")
    for round in range(1, 9):
        table.act("tally", round=round)
    host = PlayPage.host(open_page, table, "phone")
    host.press("Ann, round 3: 0. Change to a hit")
    assert host.sheet()["Ann"][2] == 4
    expect(host.notice).to_contain_text("Ann, round 3: 0 is now 4.")
    host.press("Put back")
    assert host.sheet()["Ann"][2] == 0
    host.press("Ann, round 3: 0. Change to a hit")

    for round in range(9, 12):
        table.act("tally", round=round)
    expect(host.winners).to_have_text("Ann wins!")
    cell = host.page.locator("[data-key=cell-2-11]")
    spot = middle_of(cell)
    assert min(cell.bounding_box()[side] for side in ("width", "height")) >= 44
    assert host.page.locator("#sheet .label").first.bounding_box()["height"] >= 44
    host.press("Bob, round 11: 0. Change to a hit")
    expect(host.winners).to_have_text("Bob wins!")
    assert middle_of(cell) == pytest.approx(spot, abs=1)
    host.press("Undo the correction for Bob")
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
    host = PlayPage.frozen(open_page, f"{table.page}#host={table.token}")
    table.act("end")
    expect(host.winners).to_be_visible()
    host.button("Rematch").dispatch_event("click")
    host.page.clock.resume()
    expect(host.button("Rematch")).to_be_enabled()
    assert not host.sent
    host.press("Rematch")


def test_two_presses_of_the_rest_missed_enter_one_round(server, open_page):
    table = started(server, *"ABCDEFGH")
    host = PlayPage.frozen(open_page, f"{table.page}#host={table.token}")
    host.press("The rest missed")
    host.page.clock.run_for(400)
    host.button("The rest missed").click(force=True)
    host.page.keyboard.press("Enter")
    host.page.clock.resume()
    expect(host.button("The rest missed")).to_be_enabled()
    assert len(host.sent) == 1


def test_no_key_is_lost_however_fast_and_on_any_layout(server, open_page):
    table = started(server, *"ABCDEF")
    table.act("add", bot="casual")
    host = PlayPage.host(open_page, table)
    host.button("One by one").click()
    latin = [(key, f"Key{key.upper()}") for key in "mmhmmm"]
    russian_then_azerty = [("р", "KeyH"), ("ь", "KeyM"), ("&", "Digit1"), ("é", "Digit2")]
    host.page.evaluate(
        """keys => keys.forEach(([key, code]) =>
            document.body.dispatchEvent(
                new KeyboardEvent("keydown", {key, code, bubbles: true})))""",
        [*latin, *russian_then_azerty, (",", "KeyM"), ("m", "Semicolon")],
    )
    expect(host.target).to_have_text("3")
    expect(host.whose_turn).to_have_text("E’s turn")
    scores = [row["scores"][:2] for row in table.read()["players"][:6]]
    assert scores == [[0, 3], [0, 0], [2, 3], [0, 0], [0, None], [0, None]]


def test_where_dice_may_be_thrown_again_the_buttons_say_that_they_end_the_turn(server, open_page):
    table = started(server, "Ann", "Bob", rules="point")
    host = PlayPage.host(open_page, table, "phone")
    expect(host.page.locator("#sheet-head th").first).to_have_text("Point")
    expect(host.page.locator("#throw-count")).to_be_hidden()
    host.press("No hit: end the turn")
    expect(host.whose_turn).to_have_text("Bob’s turn")

    for round in range(1, 11):
        table.act("tally", round=round)
    table.act("throw", seat=1, round=11, throw=1, dice=[3, 5, 2])
    table.act("throw", seat=1, round=11, throw=2, dice=[3, 5, 1], reroll=[3])
    expect(host.verdict).to_contain_text("No throw can make 12 now.")
    expect(host.page.locator("#sum")).to_contain_text("No hit")
    expect(host.button("No hit: end the turn")).to_contain_class("primary")
    expect(host.button("Hint")).to_be_hidden()


def test_nobody_drops_out_of_the_whole_round_nor_a_latecomer_who_catches_up(server, open_page):
    table = started(server, *"ABCDEFG", latecomers="catch-up", order="together")
    table.act("tally", round=1)
    table.act("add", name="Late")
    table.act("mark", seat=1, round=2, hit=True)
    host = PlayPage.host(open_page, table)
    crowd = host.page.locator("#tally-list button")
    expect(crowd).to_have_text(["Ahit", *"BCDEFG", "Latecatching up"])
    crowd.last.click()
    expect(host.target).to_have_text("2")
    host.press("Hit")
    expect(crowd.last).to_have_text("Late")
    assert host.sheet()["Late"][0] == 2


def test_5000_seats_take_few_nodes_and_any_name_can_be_ticked(server, open_page):
    table = started(server, *(f"Zoë {number}" for number in range(1, 5001)))
    host = PlayPage.host(open_page, table)
    slow_searches = []
    host.page.route("**/matches?*", lambda route: slow_searches.append(route))
    host.page.get_by_label("Find a name to tick").fill("zoe 4321")
    host.page.keyboard.press("Enter")
    host.button("The rest missed").click()
    # Taking the route away lets the requests that it holds go on.
    host.change(lambda: host.page.unroute("**/matches?*"))
    assert slow_searches
    assert [row["name"] for row in table.read()["players"] if row["total"]] == ["Zoë 4321"]
    assert host.page.locator("*").count() < 2500
