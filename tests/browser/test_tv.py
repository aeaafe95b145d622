"""What the TV tells the room, from the lobby to the winners."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import sheet_of
from tests.browser.watching import TvPage
from tests.support.browser import assert_accessible, insecure
from tests.support.client import http, open_table

THREE = ["Mia", "Leo", "Ava"]


def started(server, players=THREE, **options):
    table = open_table(server.url, players=players, **options)
    table.act("start")
    return table


def enter(table, *dice):
    """Enters real dice for the first open turn."""
    turn = table.read()["turns"][0]
    table.act("throw", seat=turn["seat"], round=turn["round"], throw=turn["throw"], dice=dice)


def test_the_lobby_invites_and_fills_as_people_join(start_server, open_page):
    table = open_table(start_server("--public-url", "http://192.168.1.20:7777").url)
    tv = TvPage.open(open_page, table)
    expect(tv.page.locator("#invitation")).to_contain_text(f"192.168.1.20:7777 {table.code}")
    assert tv.scan() == f"http://192.168.1.20:7777/{table.code}"
    table.join("Mia")
    table.act("add", name="Robo", bot="casual")
    expect(tv.guests).to_have_text(["Mia", "Robobot"])
    table.act("remove", seat=2)
    expect(tv.guests).to_have_text(["Mia"])
    assert_accessible(tv.page)

    table.act("start")
    expect(tv.target).to_be_visible()
    assert tv.scan() == f"http://192.168.1.20:7777/{table.code}"
    table.act("configure", locked=True)
    expect(tv.page.locator("#join")).to_have_text("Table locked")


def test_a_server_that_comes_back_on_another_network_is_given_its_new_address(
    start_server, open_page, faults
):
    faults.expect_offline()
    server = start_server("--public-url", "http://192.168.1.20:7777")
    tv = TvPage.open(open_page, open_table(server.url))
    moved = {"site": "http://172.20.10.2:7777"}
    tv.page.route("**/invitation", lambda route: route.fulfill(json=moved))
    server.restart()
    expect(tv.page.locator("#address")).to_have_text("172.20.10.2:7777")
    expect(tv.page.locator("#qr")).to_have_attribute("src", re.compile(r"172\.20\.10\.2"))


def test_a_server_that_no_phone_can_reach_shows_no_qr_code(server, open_page):
    tv = TvPage.open(open_page, open_table(server.url))
    expect(tv.page.locator("#address")).to_have_text("Phones cannot reach this server")
    expect(tv.page.locator("#qr")).to_be_hidden()


def test_a_throw_is_spelled_out_and_the_turn_passes_on(server, open_page):
    table = started(server, seed="demo")
    tv = TvPage(open_page(insecure(f"{table.page}/tv"), "tv720"))
    expect(tv.page.get_by_text("Seeded dice: predictable")).to_be_visible()
    expect(tv.target).to_have_text("2")
    expect(tv.thrower).to_have_text("Mia to throw")
    expect(tv.up_next).to_have_text("Next: Leo")
    table.throw()
    expect(tv.cards).to_have_text(["Mia4 + 1 = 5Miss"])
    expect(tv.thrower).to_have_text("Leo to throw")
    assert_accessible(tv.page)


def test_point_speaks_of_points_and_passes_and_picks_out_the_pair(server, open_page):
    table = started(server, rules="point", real_dice=True)
    tv = TvPage.open(open_page, table)
    expect(tv.page.locator("#target-word")).to_have_text("point")
    enter(table, 1, 4, 2)
    expect(tv.cards).to_have_text(["Miapass 11 + 2 = 3Not yet…"])
    expect(tv.thrower).to_have_text("Mia goes again")
    enter(table, 1, 4, 1)
    expect(tv.cards).to_have_text(["Miapass 2: threw again1 + 1 = 2Hit! +2"])
    expect(tv.cards.locator(".aside .die")).to_have_accessible_name("2")
    expect(tv.cards.locator(".counts")).to_have_count(2)
    expect(tv.cards.locator(".die:nth-child(3) .again")).to_be_visible()
    expect(tv.hits).to_have_text("1 hit on 2")
    expect(tv.hitters).to_have_text(["Mia"])
    assert_accessible(tv.page)


def test_a_player_who_stands_is_said_to(server, open_page):
    table = started(server, rules="double-roll", seed="demo")
    table.throw()
    tv = TvPage.open(open_page, table)
    table.act("stand", seat=1, round=1)
    expect(tv.cards).to_have_text(["MiaStands"])
    expect(tv.thrower).to_have_text("Leo to throw")


def test_a_bot_is_labelled_and_its_reroll_is_shown(server, open_page):
    table = open_table(server.url, rules="double-roll", seed="demo")
    table.act("add", name="Robo", bot="perfect")
    table.join("Mia")
    tv = TvPage.open(open_page, table)
    table.act("start")
    expect(tv.cards).to_contain_text("Robobotthrow 2: threw again")
    expect(tv.cards.locator(".aside .die")).to_have_accessible_name("4")


def test_a_miss_by_one_gets_a_word_and_an_undone_throw_leaves(server, open_page):
    table = started(server, real_dice=True)
    tv = TvPage.open(open_page, table)
    enter(table, 1, 2)
    expect(tv.cards).to_have_text(["Mia1 + 2 = 3So close!"])
    table.act("undo")
    expect(tv.cards).to_have_text(["MiaNeeds 2"])


def test_marks_and_tallies_have_no_faces(server, open_page):
    table = started(server, real_dice=True)
    tv = TvPage.open(open_page, table)
    table.act("mark", seat=1, round=1, hit=True)
    expect(tv.cards).to_have_text(["MiaHit! +2"])
    expect(tv.cards.locator(".die")).to_have_count(0)
    table.act("tally", round=1, hits=[3])
    expect(tv.cards).to_have_text(["MiaHit! +2", "LeoMiss", "AvaHit! +2"])
    expect(tv.hitters).to_have_text(["Mia", "Ava"])
    assert tv.standings() == [["Mia", 2], ["Ava", 2], ["Leo", 0]]


def test_together_shows_the_wave_and_who_is_still_to_throw(server, open_page):
    table = started(server, order="together", seed="demo")
    tv = TvPage.open(open_page, table)
    expect(tv.thrower).to_have_text("Everyone, throw!")
    table.throw()
    expect(tv.cards).to_have_text(["Mia4 + 1 = 5Miss", "LeoNeeds 2", "AvaNeeds 2"])
    expect(tv.thrower).to_have_text("2 still to throw")
    expect(tv.up_next.locator("bdi")).to_have_text(["Leo", "Ava"])
    assert_accessible(tv.page)


def test_straight_follows_one_player_through_their_rounds(server, open_page):
    table = started(server, order="straight", real_dice=True)
    tv = TvPage.open(open_page, table)
    enter(table, 1, 1)
    enter(table, 1, 2)
    expect(tv.hits).to_have_text("2 hits for Mia")
    expect(tv.target).to_have_text("4")
    expect(tv.thrower).to_have_text("Mia to throw")


def test_a_throw_that_catches_up_names_its_own_target(server, open_page):
    table = started(server, latecomers="catch-up", real_dice=True)
    table.act("tally", round=1)
    tv = TvPage.open(open_page, table)
    table.act("throw", seat=table.join("Sam")["seat"], round=1, throw=1, dice=[1, 1])
    expect(tv.cards).to_have_text(["SamRound 1, target 21 + 1 = 2Hit! +2"])
    expect(tv.target).to_have_text("3")
    expect(tv.thrower).to_have_text("Mia to throw")


def test_the_game_waits_visibly_when_everyone_is_away(server, open_page):
    table = started(server, ["Mia"])
    tv = TvPage.open(open_page, table)
    table.act("leave", seat=1)
    expect(tv.thrower).to_have_text("Everyone is away")
    expect(tv.page.locator("#leaders .player")).to_have_text("Miaaway")


def test_the_leaders_have_their_chances_of_winning(server, open_page):
    table = started(server, real_dice=True)
    tv = TvPage.open(open_page, table)
    table.act("tally", round=1, hits=[2])
    chances = http.get(f"{table.api}/chances").json()
    expected = [f"{chances[seat]:.0%}" for seat in "213"]
    expect(tv.page.locator("#leaders .chance")).to_have_text(expected)


def test_a_playoff_leads_to_a_winner_and_wins_add_up_over_rematches(server, open_page):
    table = started(server, ties="playoff", real_dice=True)
    for round in range(1, 12):
        table.act("tally", round=round, hits=[1, 2] if round == 6 else [])
    tv = TvPage.open(open_page, table)
    expect(tv.round).to_have_text("Playoff!")
    expect(tv.target).to_have_text("7")
    expect(tv.hitters).to_have_text(["Mia", "Leo"])
    enter(table, 1, 1)
    enter(table, 3, 4)
    expect(tv.winners).to_have_text(["Leo"])
    expect(tv.page.locator("#winning-total")).to_have_text("7 points and the playoff")
    assert tv.sheet() == sheet_of(table.read())

    table.act("rematch")
    expect(tv.round).to_have_text("Round 1 of 11")
    table.act("tally", round=1, hits=[2, 3])
    table.act("end")
    expect(tv.winners).to_have_text(["Leo", "Ava"])
    expect(tv.page.locator("#champions .player")).to_have_text(["Leo2", "Ava1"])
    assert_accessible(tv.page)


@pytest.mark.parametrize("press", ["OK", "click"])
def test_one_press_turns_the_sound_on(server, open_page, press):
    table = open_table(server.url)
    tv = TvPage.open(open_page, table)
    tv.page.evaluate(
        "() => { OscillatorNode.prototype.stop = () => { document.title = 'Heard'; }; }"
    )
    button = tv.page.get_by_role("button", name="sound")
    expect(button).to_have_attribute("aria-pressed", "false")
    if press == "OK":
        tv.page.keyboard.press("Enter")
    else:
        tv.page.mouse.click(640, 360)
    expect(button).to_have_attribute("aria-pressed", "true")
    table.join("Mia")
    expect(tv.page).to_have_title("Heard")
    button.click()
    expect(button).to_have_attribute("aria-pressed", "false")


def test_the_screen_is_kept_awake(server, open_page):
    page = TvPage.open(open_page, open_table(server.url)).page
    page.add_init_script("navigator.wakeLock.request = async (kind) => { document.title = kind; }")
    page.reload()
    expect(page).to_have_title("screen")


def test_a_deleted_table_says_so_and_offers_the_way_home(server, open_page):
    table = open_table(server.url)
    tv = TvPage.open(open_page, table)
    http.delete(table.api, headers={"Authorization": f"Bearer {table.token}"})
    expect(tv.page.get_by_text("This table has been deleted")).to_be_visible()
    expect(tv.page.get_by_role("link", name="Start or join a game")).to_be_focused()
    assert_accessible(tv.page)


def test_a_closed_table_says_how_it_wakes(server, open_page):
    page = TvPage.open(open_page, open_table(server.url)).page
    page.route_web_socket(
        re.compile("/live"), lambda socket: socket.close(code=4401, reason="table_closed")
    )
    page.reload()
    expect(page.get_by_text("It wakes when the host or a player opens it.")).to_be_visible()
