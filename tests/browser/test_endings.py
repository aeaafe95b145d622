"""How a game ends on the play page: nothing final on one tap, and a result that stands."""

import re

from playwright.sync_api import expect

from tests.browser.playing import PlayPage
from tests.support.browser import assert_accessible
from tests.support.client import http, open_table, wait_until


def scored(server, players, *rounds_hits, **options):
    """A game with real dice, in which these seats hit the first rounds and nobody the others."""
    table = open_table(server.url, players=players, real_dice=True, **options)
    table.act("start")
    for round in range(1, 12):
        table.act("tally", round=round, hits=(*rounds_hits, *[[]] * 11)[round - 1])
    return table


def test_a_removal_that_would_end_the_game_says_so_and_offers_to_throw_instead(server, open_page):
    table = open_table(server.url, players=["Ana", "Ben", "Cleo"], seed="s192")
    table.act("start")
    for _ in range(31):
        table.throw()
    host = PlayPage.host(open_page, table, "phone")
    host.open_player("Cleo")
    host.button("Remove").click()
    expect(host.dialog).to_contain_text("would leave the result.")
    expect(host.dialog).to_contain_text("back in, with their sheet")
    assert_accessible(host.page)

    table.throw()
    host.button("Yes, remove").click()
    expect(host.dialog).to_contain_text("The game would end at once")
    expect(host.button("Mark as away instead")).to_be_hidden()
    host.button("Have the table throw for them").click()
    expect(host.winners).to_have_text("Cleo wins!")


def test_a_tied_leader_is_warned_before_going_away_and_the_others_are_told(server, open_page):
    table = open_table(server.url, players=["Ana"], ties="playoff", seed="s7", turn_seconds=600)
    leader, outsider = (PlayPage.phone(open_page, table.page, name) for name in ("Ben", "Cleo"))
    table.act("start")
    expect(leader.page.locator("#standing")).to_contain_text("% to win or tie")
    while table.read()["status"] == "playing":
        table.throw()
    expect(leader.page.locator("#standing")).to_contain_text(re.compile(r"\d% to win$"))
    expect(outsider.page.get_by_text("You are not in the playoff.")).to_be_visible()
    expect(outsider.page.locator("#standing")).to_contain_text("3rd of 3")

    leader.button("I’m away").click()
    expect(leader.dialog).to_contain_text("would be out of the playoff for good")
    leader.press("Have the table throw for me")
    expect(leader.whose_turn).to_have_text("The table throws for you.")
    assert not any(row["away"] for row in table.read()["players"])

    host = PlayPage.host(open_page, table)
    host.open_player("Ana")
    host.button("Remove").click()
    expect(host.dialog).to_contain_text("Ana would be out of the playoff.")
    host.button("Cancel").click()
    host.throw()
    wait_until(lambda: table.record()["events"][-1]["seat"] == 2, "the table to throw for Ben")


def test_a_rematch_ended_before_any_throw_is_nobodys_win(server, open_page):
    table = scored(server, ["Ann", "Bob"], [1])
    table.act("rematch")
    host = PlayPage.host(open_page, table)
    host.from_menu("End the game")
    host.press("End it and count it")
    expect(host.page.locator("#result")).to_contain_text("nobody wins")
    assert host.page.locator(".confetti").count() == 0
    expect(host.page.locator("#evening-rows bdi")).to_have_text(["Ann", "Bob"])
    expect(host.page.locator("#evening-rows th + td")).to_have_text(["1", "0"])
    expect(host.page.locator("#evening-more")).to_be_hidden()


def test_standings_that_stop_at_ten_names_say_how_many_more_there_are(server, open_page):
    table = scored(server, list("ABCDEFGHIJKL"), [1])
    table.act("rematch")
    table.act("end")
    watcher = PlayPage.watcher(open_page, table)
    expect(watcher.page.locator("#evening-rows tr")).to_have_count(10)
    expect(watcher.page.locator("#evening").get_by_text("And 2 more")).to_be_visible()


def test_a_result_stands_when_its_winner_is_removed_and_counts_all_who_tie(server, open_page):
    table = scored(server, list("ABCDEFGH"), [*range(1, 9)], [1, 2], [1])
    table.act("remove", seat=1)
    host, phone = PlayPage.host(open_page, table), PlayPage.phone(open_page, table.page, "Late")
    for screen in (host, phone):
        expect(screen.winners).to_have_text("A wins!")
        podium = screen.page.locator("#podium li")
        expect(podium).to_have_text(["2ndB5", "3rdC, D, E and 3 others2"])
        expect(screen.page.locator("#sheet tbody bdi")).to_have_text(list("ABCDEFGH"))
        expect(screen.page.locator("#late-list")).to_have_text("Late")


def test_a_tie_made_by_a_correction_is_explained(server, open_page):
    names = [f"Guest {number}" for number in range(1, 13)]
    table = scored(server, names, [1], ties="playoff")
    for seat in range(2, 13):
        table.act("mark", seat=seat, round=1, hit=True)
    host = PlayPage.host(open_page, table)
    expect(host.page.locator("#winning-total")).to_have_text("with 2 points")
    expect(host.page.locator("#how-decided")).to_contain_text("This tie came about after the end")


def test_the_missing_cannot_all_be_marked_away_once_that_could_end_the_game(server, open_page):
    table = open_table(server.url, players=["Ana", "Ben"], real_dice=True)
    table.act("configure", names="listed")
    http.post(f"{table.api}/players", json={"seat": 1})
    table.act("start")
    for round in range(1, 10):
        table.act("tally", round=round)
    host = PlayPage.host(open_page, table, "phone")
    expect(host.button("Mark the missing as away")).to_be_visible()
    table.act("tally", round=10)
    expect(host.button("Mark the missing as away")).to_be_hidden()
