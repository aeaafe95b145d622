"""One screen is a whole game: the TV page takes the moves of the seats that have no phone."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.clock import stop_clock, with_clock
from tests.browser.one_screen import SIDEWAYS, PlayingTv, press_by_remote
from tests.browser.playing import PlayPage, actions_from
from tests.browser.watching import TvPage
from tests.support.browser import assert_accessible, insecure
from tests.support.client import Table, open_table, wait_until

LAYOUT = Path(__file__).with_name("tv_layout.js").read_text(encoding="utf-8")
PLAYERS = ["Mia", "Grandpa"]
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
ANDROID = "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 Chrome/126.0.0.0 Mobile"


def started(server, players=PLAYERS, **options):
    table = open_table(server.url, players=players, **options)
    table.act("start")
    return table


def table_at(server, page):
    page.wait_for_url("**/tv#play")
    return Table(server.url, page.url.split("/")[-2], None)


def assert_played_out(table, rules):
    """Every turn was thrown, and every reroll was of the die that was picked."""
    now = table.read()
    assert (now["rules"], now["status"]) == (rules, "finished")
    assert all(None not in player["scores"] for player in now["players"])
    rerolls = {tuple(each["reroll"]) for each in table.record()["events"] if each.get("reroll")}
    assert rerolls == ({(2,)} if rules == "point" else set())


@pytest.mark.parametrize("rules", ["chicago", "point"])
def test_arrows_and_ok_alone_play_from_the_first_page_to_the_rematch(server, open_page, rules):
    page = with_clock(open_page)(insecure(server.url), "tv720", reduced_motion="reduce")
    page.keyboard.press("ArrowDown")
    if rules == "chicago":
        page.keyboard.press("Enter")
        press_by_remote(page.get_by_role("button", name="Play on this screen"))
    else:
        press_by_remote(page.get_by_role("button", name="Remove player 2"))
        press_by_remote(page.get_by_role("button", name="Rules and options"))
        press_by_remote(page.get_by_role("radio", name=re.compile("^Point!")))
        press_by_remote(page.get_by_role("dialog").get_by_role("button", name="Done"))
        press_by_remote(page.get_by_role("button", name="Start", exact=True))
    table, tv = table_at(server, page), PlayingTv(page)

    tv.play_by_remote()
    assert_played_out(table, rules)
    assert_accessible(page)
    tv.change(tv.ok)
    assert (tv.next_move(), table.read()["game"]) == ("Throw", 2)


@pytest.mark.parametrize(("rules", "players"), [("chicago", PLAYERS), ("point", PLAYERS[:1])])
def test_a_phone_held_sideways_plays_by_touch_and_goes_back(server, open_page, rules, players):
    table = started(server, players, rules=rules)
    host = PlayPage.host(
        with_clock(open_page), table, "phone", viewport=SIDEWAYS, reduced_motion="reduce"
    )
    host.button("Menu").tap()
    host.page.get_by_role("link", name="Play on this screen").tap()
    tv = PlayingTv(host.page)
    table_at(server, tv.page)
    tv.next_move()
    assert tv.moves.first.bounding_box()["height"] >= 44
    assert tv.page.evaluate(LAYOUT) == []

    tv.play_by_touch()
    assert_played_out(table, rules)
    tv.change(tv.moves.first.tap)
    tv.page.get_by_role("link", name="Leave the show").tap()
    expect(host.throw_button).to_have_text("Throw")
    assert table.read()["game"] == 2


@pytest.mark.parametrize("is_hosts", [False, True], ids=["only the code", "not asked to play"])
def test_a_tv_that_only_watches_cannot_act(server, open_page, is_hosts):
    table = started(server)
    page = PlayPage.host(open_page, table).page if is_hosts else open_page("about:blank")
    sent = actions_from(page)
    page.goto(f"{table.page}/tv" if is_hosts else f"{table.page}/tv#play")
    tv = TvPage(page)
    page.locator("#stage").click()
    for key in "Space", "ArrowDown", "ArrowDown", "Enter":
        page.keyboard.press(key)
    table.throw()
    tv.wait_for(table.read())
    assert not sent
    expect(page.locator("#moves")).to_be_hidden()


def test_a_second_ok_does_not_throw_for_the_next_player(server, open_page):
    table = started(server, seed="demo")
    tv = PlayingTv.open(open_page, table)
    tv.next_move()
    stop_clock(tv.page)
    tv.page.keyboard.press("Space")
    expect(tv.page.locator("#stage")).to_have_attribute("data-phase", "rolling")
    for _ in range(10):
        tv.page.clock.run_for(400)
        tv.ok()
    assert table.read()["turns"][0]["seat"] == 2
    tv.page.clock.run_for(600)
    tv.change(tv.ok)
    assert table.read()["round"] == 2


def test_real_dice_a_held_table_and_the_absent_each_have_a_way_on(server, open_page):
    table = open_table(server.url, players=PLAYERS, real_dice=True)
    table.act("configure", waits=True)
    tv = PlayingTv.open(open_page, table)

    def choose(move):
        tv.next_move()
        tv.change(lambda: press_by_remote(tv.page.get_by_role("button", name=move, exact=True)))

    for move in "Start", "Miss", "Undo", "Hit", "Miss", "Go on to round 2":
        choose(move)
    assert [player["total"] for player in table.read()["players"]] == [2, 0]
    for seat in 1, 2:
        table.act("leave", seat=seat)
    choose("I’m back")
    expect(tv.thrower).to_have_text("Mia")
    table.act("configure", lesson_on_tv=True)
    expect(tv.page.locator("#lesson")).to_be_visible()
    choose("Put the game on the TV")
    expect(tv.thrower).to_be_visible()
    assert_accessible(tv.page)


def test_point_at_once_with_a_hint_a_bot_and_a_phone_that_is_asleep(server, open_page):
    table = open_table(server.url, players=["Mia"], rules="point", order="together", seed="demo")
    table.join("Leo")
    table.act("add", name="Robo", bot="casual")
    table.act("start")
    tv = PlayingTv.open(open_page, table)
    wait_until(lambda: len(table.read()["turns"]) == 2, "the bot's turn")
    tv.page.reload()
    tv.next_move()
    tv.change(tv.ok)
    tv.next_move()
    press_by_remote(tv.page.get_by_role("button", name="Hint"))
    expect(tv.page.locator(".cube.picked")).to_have_count(2)
    expect(tv.moves.first).to_be_focused()
    assert_accessible(tv.page)
    tv.page.keyboard.press("ArrowUp")
    expect(tv.dice.first).to_be_focused()

    table.act("stand", seat=1, round=1)
    stand_in = tv.page.get_by_role("button", name="Throw for Leo")
    expect(stand_in).to_be_enabled()
    press_by_remote(stand_in)
    expect(tv.thrower).to_have_text("Leo")
    expect(tv.dice).to_have_count(3)


def test_start_on_a_browser_too_old_for_the_play_page_leads_to_the_show(server, open_page):
    page = open_page(server.url, "tv720")
    page.evaluate("() => { CSS.supports = (property) => property !== 'aspect-ratio' }")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(PlayingTv(page).moves).to_have_text(["Throw"])


@pytest.mark.parametrize(
    ("size", "agent", "said", "unsaid"),
    [
        ("phone", IPHONE, "Screen Mirroring", "cable"),
        ("phone", ANDROID, "Smart View", "cable"),
        ("laptop", None, "cable", "mirroring"),
    ],
    ids=["iPhone", "Android", "laptop"],
)
def test_show_on_tv_gives_the_steps_for_the_device(server, open_page, size, agent, said, unsaid):
    host = PlayPage.host(open_page, started(server), size, user_agent=agent)
    host.from_menu("Show on TV")
    expect(host.dialog).to_contain_text(said, use_inner_text=True)
    expect(host.dialog).not_to_contain_text(unsaid, use_inner_text=True)
    expect(host.dialog.get_by_role("link", name="Play on this screen")).to_be_visible()
