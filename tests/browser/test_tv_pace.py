"""The TV neither gives a result away nor falls behind. Its clock stands still in these tests."""

from playwright.sync_api import expect

from tests.browser.record_show import COMEBACKS, throw_until
from tests.browser.watching import NAMES, TvPage
from tests.support.client import open_table

FOR_THE_WIN_MS = 3300
# A build-up, a hit's applause and a round's opening, and then the next throw's build-up.
LONGEST_LAG_MS = 10000
SETTLED_MS = 15000


def watched(open_page, table):
    """The TV of a started table, at rest."""
    tv = TvPage.frozen(open_page, table)
    tv.run_for(SETTLED_MS)
    return tv


def run_until(tv, condition):
    for _ in range(SETTLED_MS // 250):
        if condition():
            return
        tv.run_for(250)
    raise AssertionError("The TV did not get there.")


def test_a_comeback_is_built_up_then_shown_and_then_crowned(server, open_page):
    table = open_table(server.url, players=NAMES[:14], seed=COMEBACKS[14])
    table.act("start")
    throw_until(table, 11, 1)
    tv = watched(open_page, table)
    expect(tv.call).to_have_text("12 for the win")
    assert "0%" not in tv.page.locator("#leaders .chance").all_inner_texts()

    def on_show():
        """Below the first five, the standings turn their pages all the time."""
        screen, field = (tv.page.locator(id).inner_text() for id in ("#screen", "#field"))
        return screen.replace(field, "")

    before = on_show()
    table.throw()
    tv.wait_until_told(table.read())
    tv.run_for(FOR_THE_WIN_MS - 1)
    expect(tv.page.locator(".cube.rolling")).to_have_count(1)
    assert on_show() == before
    tv.run_for(1)
    tv.wait_until_said("Mohammed Abdul | 6 + 6 = 12 Hit! +12 | That wins it! | A 1 in 36 shot!")
    assert tv.standings()[0] == ["Mohammed Abdul", 12]

    standing, seen = tv.page.locator("#steps .standing:visible"), []
    run_until(tv, tv.page.locator("#podium").is_visible)
    for count in range(4):
        run_until(tv, lambda count=count: standing.count() == count)
        seen.append(tv.outcome.is_visible())
    assert seen == [False, False, False, True]
    expect(tv.outcome).to_have_text("Mohammed Abdul wins!")
    for act in ("story", "awards", "sheet"):
        run_until(tv, tv.page.locator(f"#{act}").is_visible)
    expect(tv.page.locator("#titles > li").first).to_contain_text("Biggest comeback")


def test_a_miss_has_the_same_build_up_and_an_unplayed_game_no_confetti(server, open_page):
    table = open_table(server.url, players=["Mia", "Leo"], seed="s3")
    table.act("start")
    throw_until(table, 11, 1)
    tv = watched(open_page, table)
    expect(tv.call).to_have_text("12 for the win")
    assert not table.throw()["hit"]
    tv.wait_until_told(table.read())
    tv.run_for(FOR_THE_WIN_MS - 1)
    expect(tv.page.locator(".cube.rolling")).to_have_count(1)
    tv.run_for(1)
    expect(tv.page.locator(".cube.rolling")).to_have_count(0)

    for action in ("rematch", "end"):
        table.act(action)
        tv.wait_until_told(table.read())
        tv.run_for(LONGEST_LAG_MS)
    expect(tv.outcome).to_have_text("Game over")
    expect(tv.winners).to_have_count(0)
    assert tv.page.locator(".confetti").count() == 0


def test_twelve_are_all_seen_in_under_a_minute_and_a_burst_is_skipped(server, open_page):
    table = open_table(server.url, players=NAMES[:12], seed="party")
    table.act("start")
    throw_until(table, 11, 12)
    tv = watched(open_page, table)
    for _ in range(12):
        table.throw()
        tv.wait_until_told(table.read())
        tv.run_for(4500)
    assert [line.split(" | ")[0] for line in tv.page.evaluate("said")] == [*NAMES[:12]]

    table.act("rematch")
    throw_until(table, 3, 6)
    tv.wait_until_told(table.read())
    tv.run_for(LONGEST_LAG_MS)
    assert tv.version() == table.read()["version"]
    expect(tv.thrower).to_have_text(NAMES[6])


def test_the_countdown_runs_but_not_over_a_throw_and_a_pause_stops_it(server, open_page):
    table = open_table(server.url, players=["Mia", "Leo"], turn_seconds=600)
    table.act("start")
    tv = watched(open_page, table)
    countdown = tv.page.get_by_role("timer")
    before = int(countdown.inner_text())
    tv.run_for(3000)
    expect(countdown).to_have_text(str(before - 3))
    table.throw()
    tv.wait_until_told(table.read())
    run_until(tv, lambda: tv.phase() == "landed")
    expect(tv.thrower).to_have_text("Mia")
    expect(countdown).to_be_hidden()
    run_until(tv, countdown.is_visible)
    expect(tv.thrower).to_have_text("Leo")
    table.act("configure", paused=True)
    expect(tv.page.get_by_text("Paused")).to_be_visible()
    expect(countdown).to_be_hidden()
