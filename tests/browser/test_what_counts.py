"""On the pages: letting somebody back in, games that are struck out, and a ready-made evening."""

import re

from playwright.sync_api import expect

from tests.browser.playing import PlayPage
from tests.browser.test_tv_crowds import assert_fits
from tests.browser.watching import NAMES, TvPage
from tests.support.browser import assert_accessible
from tests.support.client import open_table


def test_someone_removed_on_their_last_turn_is_let_back_in_and_wins(server, open_page):
    table = open_table(server.url, players=["Ana", "Ben", "Cleo"], seed="s17")
    table.act("start")
    for _ in range(31):
        table.throw()
    host = PlayPage.host(open_page, table, "phone", reduced_motion="reduce")
    host.open_player("Ben")
    host.button("Remove").click()
    expect(host.dialog).to_contain_text(re.compile(r"total of Ben, \d+, would leave the result"))
    host.press("Yes, remove")
    table.throw()
    expect(host.winners).to_have_text("Ana wins!")
    host.page.locator("#removed").get_by_role("button", name="Let back in").press("Enter")
    expect(host.dialog).to_contain_text("The table would throw the turns that Ben missed")
    assert_accessible(host.page)
    host.dialog.get_by_role("button", name="Let back in").click()
    expect(host.winners).to_have_text("Ben wins!")
    expect(host.page.locator("#winning-total")).to_have_text("with 17 points")


def test_the_host_says_whether_a_game_counts_and_can_think_again(server, open_page):
    table = open_table(server.url, players=["Ana", "Ben"], real_dice=True)
    host = PlayPage.host(open_page, table, "phone")
    table.act("start")
    table.act("tally", round=1, hits=[1])
    host.from_menu("End the game")
    host.press("End it and strike it out")
    tv = TvPage.open(open_page, table)
    for notice in host.page.locator("#struck"), tv.page.locator("#decided"):
        expect(notice).to_be_visible()
        expect(notice).to_contain_text("does not count")
    host.press("Count it again")
    expect(tv.page.locator("#decided")).not_to_contain_text("does not count")

    table.act("rematch", lobby=True)
    table.act("terms", rules="point")
    table.act("start")
    table.act("tally", round=1, hits=[2])
    table.act("end")
    host.page.goto(f"{table.page}/standings")
    guest = open_page(f"{table.page}/standings")
    host.button("Strike out").first.click()
    expect(guest.locator(".game-list span")).to_have_text(
        ["Game 1 Chicago struck out", "Game 2 Point!"]
    )
    expect(guest.get_by_role("button", name="Strike out")).to_be_hidden()
    expect(host.page.get_by_text("Standings after 1 game")).to_be_visible()
    assert_accessible(host.page)
    host.button("Count it again").click()
    expect(guest.get_by_text("Standings after 2 games")).to_be_visible()


def test_a_ready_made_evening_takes_one_button_a_game(server, open_page):
    table = open_table(server.url, players=NAMES[:11], real_dice=True)
    table.act("deal-teams", names=["Owls", "Foxes"])
    host = PlayPage.host(open_page, table)
    phone = PlayPage.phone(open_page, table.page, "Cy")
    choice = host.page.get_by_role("checkbox", name=re.compile("ready-made.*About 3. minutes"))
    host.change(choice.check)
    expect(phone.page.locator("#programme-ahead li")).to_have_count(3)
    assert_accessible(host.page)
    for button, title, then in (
        ("Start", "Chicago", "Coming up: Game 2 of 3"),
        ("Next game", "Double Roll", "Coming up: The finale"),
        ("Start the finale", "Point!", "Who is the champion?"),
    ):
        host.press(button)
        expect(phone.page.locator("#game-title")).to_contain_text(title)
        for round in range(1, 6):
            table.act("tally", round=round, hits=[1, 12] if round == 1 else [1])
        expect(phone.page.locator("#next-stage")).to_have_text(then)
        expect(host.button("Rematch")).to_be_hidden()
    expect(phone.page.locator("#evening")).to_be_hidden()
    assert_accessible(phone.page)
    host.press("Crown the champion")
    expect(phone.page.locator("#champion-total")).to_have_text("with 33 place points from 3 games")
    expect(phone.page.locator("#own-place")).to_have_text("Over all the games, you came 2nd of 12.")
    expect(phone.page.locator("#teams")).to_be_hidden()
    tv = TvPage.frozen(open_page, table)
    assert_fits(tv, table, after_ms=0)
    expect(tv.page.locator('#steps [data-place="2"] .total')).to_have_text("30 place points")


def test_a_playoff_is_shown_beside_a_restored_players_rounds_and_so_is_its_story(server, open_page):
    """Seats 1, 13 and 25 have the same colour."""
    rules = {"rounds": [{"target": 7}] * 3}
    table = open_table(server.url, players=NAMES[:25], real_dice=True, rules=rules, ties="playoff")
    table.act("start")
    table.act("tally", round=1, hits=[1, 13, 25])
    table.act("remove", seat=2)
    table.act("tally", round=2, hits=[1, 13, 25])
    table.act("tally", round=3, hits=[1, 13])
    tv = TvPage.open(open_page, table)
    table.act("return", seat=2, restore=True)
    table.act("mark", seat=1, round=4, hit=True)
    tv.wait_until_said("Ana | Hit! | Ahead in the playoff!")
    table.act("mark", seat=13, round=4, hit=False)
    for round in 2, 3:
        tv.wait_for(table.read())
        table.act("mark", seat=2, round=round, hit=False)
    expect(tv.outcome).to_have_text("Ana wins!")
    colours = tv.page.locator("#chart > svg > path").evaluate_all(
        "lines => lines.map(line => line.dataset.colour)"
    )
    assert len(set(colours)) == 4
