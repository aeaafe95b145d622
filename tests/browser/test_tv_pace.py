"""The TV neither gives a result away nor falls behind. Its clock stands still in these tests."""

from playwright.sync_api import expect

from tests.browser.watching import TvPage
from tests.support.client import open_table

TUMBLE_MS = 550
# A throw may wait for the dice before it to land and be seen, and must then land itself.
LONGEST_LAG_MS = 1500
LINGER_MS = 2400


def watched(server, open_page, players, **options):
    """A started table, and its TV at rest."""
    table = open_table(server.url, players=players, **options)
    table.act("start")
    tv = TvPage.frozen(open_page, table)
    expect(tv.page.locator("#leaders .chance").first).not_to_be_empty()
    tv.run_for(TUMBLE_MS)
    return table, tv


def test_nothing_tells_the_result_until_the_dice_land(server, open_page):
    table, tv = watched(server, open_page, ["Mia", "Leo"], real_dice=True)
    around = tv.page.locator("#marquee, #turn, #hits, #standings")
    before = around.all_inner_texts()
    table.act("throw", seat=1, round=1, throw=1, dice=[1, 1])
    expect(tv.cards.locator(".rolling")).to_have_count(2)
    table.act("end")
    tv.wait_until_told(table.read())
    tv.run_for(TUMBLE_MS - 1)
    assert around.all_inner_texts() == before
    expect(tv.cards).to_have_text(["Mia"])
    expect(tv.winners).to_have_count(0)
    tv.run_for(1)
    expect(tv.cards).to_have_text(["Mia1 + 1 = 2Hit! +2"])
    assert tv.standings() == [["Mia", 2], ["Leo", 0]]


def test_the_last_throw_is_seen_before_the_winner_is_cheered(server, open_page):
    table, tv = watched(server, open_page, ["Mia"], real_dice=True)
    for round in range(1, 11):
        table.act("tally", round=round)
    tv.wait_until_told(table.read())
    tv.run_for(LONGEST_LAG_MS)
    table.act("throw", seat=1, round=11, throw=1, dice=[6, 6])
    tv.wait_until_told(table.read())
    tv.run_for(LONGEST_LAG_MS)
    expect(tv.cards).to_have_text(["Mia6 + 6 = 12Hit! +12"])
    expect(tv.winners).to_have_count(0)
    expect(tv.page.locator(".confetti")).to_have_count(0)
    tv.run_for(LINGER_MS)
    expect(tv.winners).to_have_text(["Mia"])
    expect(tv.page.locator(".confetti")).to_have_count(1)


def test_a_finished_round_lingers_but_gives_way_to_the_next_throw(server, open_page):
    table, tv = watched(server, open_page, ["Mia"], seed="demo")
    table.throw()
    tv.wait_until_told(table.read())
    tv.run_for(LONGEST_LAG_MS)
    expect(tv.cards).to_have_text(["Mia4 + 1 = 5Miss"])
    expect(tv.target).to_have_text("2")
    table.throw()
    tv.wait_until_told(table.read())
    tv.run_for(TUMBLE_MS - 1)
    expect(tv.cards.locator(".rolling")).to_have_count(2)
    expect(tv.target).to_have_text("3")


def test_the_screen_catches_up_with_a_burst_and_asks_little_of_the_server(server, open_page):
    table, tv = watched(server, open_page, [f"Player {n}" for n in range(12)])
    asked = []
    tv.page.on("request", lambda request: asked.append(request.url))
    for _ in range(30):
        table.throw()
    tv.wait_until_told(table.read())
    tv.run_for(LONGEST_LAG_MS)
    assert tv.version() == table.read()["version"]
    expect(tv.thrower).to_have_text("Player 6 to throw")
    assert len(asked) <= 1


def test_the_countdown_runs_and_a_pause_stops_it(server, open_page):
    table, tv = watched(server, open_page, ["Mia"], turn_seconds=600)
    countdown = tv.page.get_by_role("timer")
    tv.run_for(450)
    before = int(countdown.inner_text())
    tv.run_for(3000)
    expect(countdown).to_have_text(str(before - 3))
    table.act("configure", paused=True)
    expect(tv.page.get_by_text("Paused")).to_be_visible()
    expect(countdown).to_be_hidden()
