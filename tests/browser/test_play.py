"""Whole games on one device that is passed round."""

import pytest
from playwright.sync_api import expect

from tests.browser.clock import with_clock
from tests.browser.playing import SMALL_PHONE, PlayPage, sheet_of
from tests.support.browser import assert_accessible
from tests.support.client import open_table
from tests.support.waiting import wait_until

MAY_THROW = """name => document.getElementById("whose").textContent.includes(name)
    && document.querySelector("#throw:is([aria-disabled=false], .handing-over)")
"""


def started(server, *players, **options):
    table = open_table(server.url, players=players, seed="demo", **options)
    table.act("start")
    return table


def frozen_host(open_page, table):
    return PlayPage.frozen(open_page, f"{table.page}#host={table.token}")


def test_a_whole_game_of_chicago_is_played_with_the_keyboard_alone(server, open_page):
    table = open_table(server.url, players=["Ann", "Bob"], seed="party")
    host = PlayPage.host(open_page, table)
    assert_accessible(host.page)
    host.button("Start").press("Enter")

    for target in range(2, 13):
        for name in ("Ann", "Bob"):
            host.page.wait_for_function(MAY_THROW, arg=name)
            host.change(lambda: host.page.keyboard.press("Space"))
        if target == 6:
            assert_accessible(host.page)

    expect(host.winners).to_have_text("Ann and Bob share the win!")
    expect(host.winners).to_be_focused()
    host.expect_sheet(table.read())
    expect(host.page.locator("#luck li")).to_have_count(2)
    assert_accessible(host.page)

    host.press("Rematch")
    expect(host.target).to_have_text("2")
    table.act("end")
    expect(host.page.locator("#evening-rows th + td")).to_have_text(["1", "1"])


def test_a_whole_game_of_point_speaks_of_points_and_passes(server, open_page):
    table = started(server, "Ann", rules="point")
    host = PlayPage.host(
        with_clock(open_page), table, "phone", color_scheme="dark", reduced_motion="reduce"
    )
    expect(host.page.locator(".marquee")).to_have_text("Point 2")
    host.throw()
    expect(host.page.locator("#throw-count")).to_have_text("Pass 2 of 3")
    expect(host.page.locator("#sum")).to_contain_text("Not yet")
    assert_accessible(host.page)

    while table.read()["status"] != "finished":
        host.throw()
        host.page.clock.fast_forward(600)

    expect(host.winners).to_have_text("Ann wins!")
    host.expect_sheet(table.read())
    expect(host.page.locator("#choices")).to_contain_text("differed from the coach’s")
    expect(host.page.locator("#choices li").first).to_contain_text("The coach throws")
    assert_accessible(host.page)


def test_the_sum_is_spelled_out_and_the_pair_that_counts_is_picked_out(server, open_page):
    table = started(server, "Ann", "Bob", "Cy", rules="three-dice", order="together")
    while not (answer := table.throw(turn := table.read()["turns"][0]))["hit"]:
        pass
    assert table.read()["round"] == turn["round"]
    host = PlayPage.watcher(open_page, table)

    pair = host.page.locator("#tray .counts")
    expect(pair).to_have_count(2)
    first, second = (int(die.get_attribute("aria-label")) for die in pair.all())
    assert first + second == answer["points"]
    expect(host.verdict).to_contain_text(f"{first} + {second} = {first + second} Hit!")


def test_nothing_gives_a_result_away_before_the_dice_land(server, open_page):
    table = started(server, "Ann", "Bob")
    host = frozen_host(open_page, table)
    before = host.sheet()
    host.throw_button.click()

    expect(host.page.locator(".die.rolling")).to_have_count(2)
    # A throw for a first point takes the TV 1.3 s.
    host.page.clock.run_for(1250)
    expect(host.whose_turn).to_have_text("Ann’s turn")
    expect(host.verdict).to_be_hidden()
    assert host.sheet() == before

    host.page.clock.run_for(100)
    expect(host.verdict).to_contain_text("4 + 1 = 5")
    expect(host.page.locator("#announcer")).to_contain_text("Ann: 4, 1. 4 + 1 = 5 Miss")
    assert host.sheet() == sheet_of(table.read())


def test_tumbling_dice_do_not_hold_up_the_next_throw(server, open_page):
    table = open_table(server.url, turn_seconds=600)
    table.join("Ann")
    table.act("add", name="Bob")
    table.act("start")
    host = frozen_host(open_page, table)
    table.throw()
    expect(host.page.locator(".die.rolling")).to_have_count(2)

    host.page.keyboard.press("Space")
    wait_until(lambda: table.read()["round"] == 2, "Bob's throw")
    expect(host.page.locator(".die.rolling")).to_have_count(2)
    host.page.clock.resume()
    expect(host.verdict).to_contain_text("Bob")


def test_a_reload_in_the_middle_of_a_turn_loses_nothing(server, open_page):
    table = started(server, "Ann", "Bob", rules="point")
    host = PlayPage.host(open_page, table)
    host.throw()
    host.page.reload()

    assert "#" not in host.page.url
    for position, face in enumerate(table.read()["turns"][0]["dice"], 1):
        expect(host.button(f"Die {position}, showing {face}")).to_be_visible()
    host.throw()
    assert table.record()["events"][-1]["throw"] == 2


def test_the_coach_gives_a_hint_and_prices_the_dice_picked_until_turned_off(server, open_page):
    table = started(server, "Ann", rules="point")
    assert table.throw()["dice"][:2] == [4, 1]
    host = PlayPage.host(open_page, table)
    advice = host.page.locator("#advice")

    host.page.keyboard.press("2")
    expect(advice).to_have_text("3% chance to hit")
    host.button("Hint").click()
    expect(advice).to_have_text("The coach’s pick: 42% chance to hit")
    expect(host.page.locator("#picker [aria-pressed=true]")).to_have_count(2)

    host.open_menu()
    host.page.get_by_label("Coach Hints").uncheck()
    host.button("Close").click()
    expect(host.button("Hint")).to_be_hidden()
    expect(advice).not_to_contain_text("%")

    host.from_menu("Stand")
    expect(host.target).to_have_text("3")


def test_a_bot_is_labelled_and_shows_what_it_throws_again(server, open_page):
    table = open_table(server.url, rules="point", seed="demo")
    host = PlayPage.host(open_page, table)
    host.button("Add a bot").click()
    host.dialog.get_by_role("button", name="A perfect bot").click()
    expect(host.page.locator("#seats .tag")).to_have_text("bot")
    host.press("Start")

    expect(host.whose_turn).to_have_text("Ace the bot throws")
    expect(host.verdict).to_contain_text("again)")
    expect(host.page.locator("#remark .die").first).to_have_attribute("aria-label", "4")


def test_a_latecomer_catches_up_when_they_like(server, open_page):
    table = started(server, "Ann", latecomers="catch-up")
    table.throw()
    host = PlayPage.host(open_page, table)
    host.add("Bob")
    expect(host.whose_turn).to_have_text("Ann’s turn")

    host.button("Bob catches up").click()
    expect(host.target).to_have_text("2")
    host.throw()
    assert host.sheet()["Bob"][:2] == [0, None]


@pytest.mark.parametrize("size", ["phone", "laptop"])
def test_twenty_players_fit_and_the_target_is_the_largest_thing(server, open_page, size):
    names = [f"{'W' * 37} {number}" for number in range(20)]
    host = PlayPage.host(open_page, started(server, *names, rules="point+twelve-rounds"), size)

    assert len(host.sheet()) == 20
    expect(host.throw_button).to_be_in_viewport(ratio=1)
    width = host.page.evaluate("document.documentElement.scrollWidth")
    assert width == host.page.viewport_size["width"]
    assert host.page.locator(".marquee").bounding_box()["height"] > max(
        host.page.locator(".die:visible").first.bounding_box()["height"],
        host.throw_button.bounding_box()["height"],
    )


def test_any_of_500_players_can_be_found(server, open_page):
    table = started(server, *(f"Zoë {number}" for number in range(1, 501)), order="together")
    host = PlayPage.host(open_page, table)
    assert len(host.sheet()) == 30

    host.page.get_by_label("Find a player").fill("zoe 499")
    host.open_player("Zoë 499")
    host.press("Throw for them")
    assert host.sheet() == {"Zoë 499": sheet_of(table.read())["Zoë 499"]}
    assert len(table.read()["turns"]) == 499


def test_a_tap_that_loses_to_the_timer_does_not_throw_for_the_next_player(server, open_page):
    table = started(server, "Ann", "Bob", turn_seconds=600)
    host = frozen_host(open_page, table)
    table.throw()
    expect(host.page.locator("#landing")).to_contain_class("tumbling")
    host.throw_button.dispatch_event("click")
    host.page.clock.resume()
    expect(host.whose_turn).to_have_text("Bob’s turn")
    assert not host.sent
    host.throw()


@pytest.mark.parametrize("winners", [2, 4, 20])
def test_long_names_leave_the_rematch_in_sight_on_a_small_phone(server, open_page, winners):
    names = [f"Wolfeschlegelsteinhausenbergerdorff {number}" for number in range(winners + 1)]
    table = open_table(server.url, players=names, real_dice=True)
    table.act("start")
    table.act("tally", round=1, hits=list(range(1, winners + 1)))
    table.act("end")
    host = PlayPage.host(open_page, table, "phone", viewport=SMALL_PHONE)
    expect(host.button("Rematch")).to_be_in_viewport(ratio=1)
    for width, height in [(844, 390), (568, 300)]:
        host.page.set_viewport_size({"width": width, "height": height})
        expect(host.button("Rematch")).to_be_in_viewport(ratio=1)


def test_when_no_die_can_hit_the_big_button_ends_the_turn(server, open_page):
    table = started(server, "Ann", "Bob", "Cy", "Di", rules="point")
    while (turn := table.read()["turns"][0])["throw"] < 3 or min(turn["dice"]) < turn["target"]:
        table.throw()
    host = PlayPage.host(open_page, table, "phone")
    expect(host.verdict).to_contain_text(f"No throw can make {turn['target']} now.")
    expect(host.button("Hint")).to_be_hidden()
    host.press("End the turn")
    assert table.read()["players"][turn["seat"] - 1]["scores"][turn["round"] - 1] == 0


def test_a_hint_that_cannot_be_fetched_says_so(server, open_page, faults):
    faults.expect_offline()
    table = started(server, "Ann", rules="point")
    table.throw()
    host = PlayPage.host(open_page, table)
    host.page.route("**/advice*", lambda route: route.abort())
    host.button("Hint").click()
    expect(host.notice).to_contain_text("cannot be reached")


def test_the_largest_rules_fit_a_small_phone(server, open_page):
    rounds = [{"target": 7, "dice": 5, "rerolls": [5], "points": 1000}, *[{"target": 8}] * 29]
    table = started(server, "Ann", rules={"name": "Marathon", "rounds": rounds})
    host = PlayPage.host(open_page, table, "phone", viewport=SMALL_PHONE)
    expect(host.page.locator("#game-title")).to_contain_text("Marathon")
    for die in (host.page.locator("#tray .die").first, host.page.locator("#tray .die").last):
        expect(die).to_be_in_viewport(ratio=1)
    assert host.page.locator("#sheet .score").last.bounding_box()["width"] >= 44
    assert host.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]


@pytest.mark.parametrize("options", [{"turn_seconds": 600}, {"real_dice": True}])
def test_what_is_pressed_stays_on_the_screen_however_a_phone_is_held(server, open_page, options):
    table = open_table(server.url, players=["Ann", "Bob"], rules="point", **options)
    table.act("start")
    host = PlayPage.host(open_page, table, "phone")
    pressed = ["#hit", "#miss", "#faces"] if "real_dice" in options else ["#throw", "#countdown"]
    for width, height in [(360, 640), (844, 390), (568, 300)]:
        host.page.set_viewport_size({"width": width, "height": height})
        for selector in ["#target", "#tray", *pressed]:
            expect(host.page.locator(selector)).to_be_in_viewport(ratio=1)
