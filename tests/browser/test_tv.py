"""What the TV tells the room, from the lobby to the winners."""

import re

from playwright.sync_api import expect

from tests.browser.playing import sheet_of
from tests.browser.watching import TvPage
from tests.support.browser import assert_accessible, insecure, offer_sources
from tests.support.client import http, open_table

THREE = ["Mia", "Leo", "Ava"]
# How loud the first and the second half of a build-up come out, if muted once it has begun or not.
DRUM_ROLL = """async ([tension, muted]) => {
    const tape = new OfflineAudioContext(1, 48000, 24000);
    window.AudioContext = function () {
        return Object.defineProperty(tape, "state", { value: "running" });
    };
    const { buildUp, setMuted } = await import(`./frontend/ui/sound.js?${tension}${muted}`);
    document.body.click();
    buildUp(tension, 2);
    setMuted(muted);
    const samples = (await tape.startRendering()).getChannelData(0);
    return [samples.slice(0, 24000), samples.slice(24000)].map((half) =>
        Math.sqrt(half.reduce((sum, each) => sum + each * each, 0) / half.length));
}"""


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
    expect(tv.page.locator("#invitation [translate=no]")).to_have_text(
        ["192.168.1.20:7777", table.code]
    )
    assert tv.scan() == f"http://192.168.1.20:7777/{table.code}"
    table.join("Mia")
    table.act("add", name="Robo", bot="casual")
    expect(tv.guests).to_have_text(["Mia", "Robo bot"])
    table.act("remove", seat=2)
    expect(tv.guests).to_have_text(["Mia"])
    assert_accessible(tv.page)

    table.act("start")
    expect(tv.page.locator("#standings")).to_be_visible()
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


def test_throws_are_spelled_out_between_their_stakes_and_their_moments(server, open_page):
    table = started(server, real_dice=True, latecomers="catch-up")
    tv = TvPage(open_page(insecure(f"{table.page}/tv"), "tv720", reduced_motion="reduce"))
    expect(tv.call).to_have_text("2 to get on the board")
    expect(tv.thrower).to_have_text("Mia")
    expect(tv.up_next).to_have_text("Next: Leo")
    enter(table, 1, 2)
    tv.wait_until_said("Mia | 1 + 2 = 3 So close! | Just one off")
    table.act("undo")
    expect(tv.call).to_have_text("2 to get on the board")
    expect(tv.thrower).to_have_text("Mia")
    table.act("mark", seat=1, round=1, hit=True)
    tv.wait_until_said("Mia | Hit! +2 | New leader! | A 1 in 36 shot!")
    expect(tv.call).to_have_text("2 to tie for the lead")
    assert_accessible(tv.page)

    table.act("tally", round=1, hits=[3])
    expect(tv.tiles).to_have_text(["MiaHit! +2", "AvaHit! +2", "Leo"])
    assert tv.standings() == [["Mia", 2], ["Ava", 2], ["Leo", 0]]
    chances = http.get(f"{table.api}/chances").json()
    expected = [f"{chances[seat]:.0%}" for seat in "132"]
    expect(tv.page.locator("#leaders .chance")).to_have_text(expected)
    expect(tv.page.locator("#opening")).to_have_text("Round 2 of 11 3 6% chance 2 players hit 2")

    table.act("throw", seat=table.join("Sam")["seat"], round=1, throw=1, dice=[3, 4])
    tv.wait_until_said("Sam | 3 + 4 = 7 Miss")
    for seat in (1, 2, 3, 4):
        table.act("leave", seat=seat)
    expect(tv.thrower).to_have_text("Everyone is away")


def test_point_speaks_of_points_and_passes_and_of_no_miss_before_the_last(server, open_page):
    table = started(server, rules="point", real_dice=True)
    tv = TvPage.open(open_page, table)
    expect(tv.page.locator("#target-word")).to_have_text("Point")
    enter(table, 1, 4, 2)
    tv.wait_until_said("Mia | 1 + 2 = 3 Not yet… | Pass 1 of 3")
    table.act("stand", seat=1, round=1)
    tv.wait_until_said("Mia | Stands")
    enter(table, 1, 4, 1)
    expect(tv.page.locator(".cube.counts")).to_have_count(2)
    expect(tv.page.locator("#hits")).to_have_text("1 hit this round")


def test_together_shows_the_whole_wave_with_the_hits_first(server, open_page):
    names = [f"Pupil {seat}" for seat in range(1, 29)]
    table = started(server, names, order="together", real_dice=True)
    tv = TvPage.open(open_page, table)
    expect(tv.thrower).to_have_text("Everyone, throw!")
    for seat in range(1, 27):
        table.act("throw", seat=seat, round=1, throw=1, dice=[1, 1 if seat == 20 else 5])
    expect(tv.thrower).to_have_text("2 still to throw")
    expect(tv.tiles).to_have_text([names[19], *names[:19], *names[20:]])
    expect(tv.tiles.get_by_role("img")).to_have_count(52)
    assert_accessible(tv.page)


def test_results_are_told_as_they_came_about_and_stand(server, open_page):
    names = [f"Guest {seat}" for seat in range(1, 13)]
    table = started(server, names, ties="playoff", real_dice=True)
    for round in range(1, 12):
        table.act("tally", round=round, hits={6: [1, 2], 2: [*range(3, 9)]}.get(round, []))
    tv = TvPage.open(open_page, table)
    decided = tv.page.locator("#decided")
    expect(tv.round).to_have_text("Playoff!")
    enter(table, 1, 1)
    expect(tv.call).to_have_text("7 for the win")
    enter(table, 3, 4)
    expect(tv.outcome).to_have_text("Guest 2 wins!")
    expect(decided).to_have_text("with 7 points, after a playoff")
    third = tv.page.locator('#steps > [data-place="3"] .standing > *')
    expect(third).to_have_text([*names[2:5], "3 others"])
    assert tv.sheet() == sheet_of(table.read())

    table.act("remove", seat=2)
    tv.wait_for(table.read())
    expect(tv.winners).to_have_text(["Guest 2"])

    table.act("rematch")
    table.act("tally", round=1, hits=[1, *range(3, 13)])
    table.act("end")
    expect(tv.outcome).to_have_text("11 share the win!")
    expect(decided).to_have_text("The host ended the game early.")
    expect(tv.page.locator("#evening-rows .wins")).to_have_text(["1 win"] * 12)
    tv.page.keyboard.press("ArrowRight")
    assert_accessible(tv.page)


def test_one_press_turns_the_sound_on_and_the_button_mutes_it(server, open_page):
    table = open_table(server.url)
    tv = TvPage.open(open_page, table)
    tv.page.evaluate(
        "() => { OscillatorNode.prototype.stop = () => { document.title = 'Heard'; }; }"
    )
    button = tv.page.get_by_role("button", name="sound")
    expect(button).to_have_attribute("aria-pressed", "false")
    tv.page.keyboard.press("Enter")
    expect(button).to_have_attribute("aria-pressed", "true")
    table.join("Mia")
    expect(tv.page).to_have_title("Heard")
    button.click()
    expect(button).to_have_attribute("aria-pressed", "false")
    for _ in "before a reload", "after one":
        tv.page.mouse.click(640, 360)
        expect(button).to_have_attribute("aria-pressed", "false")
        tv.page.reload()
    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")


def test_the_drum_roll_swells_with_the_stakes_and_a_mute_cuts_it(server, open_page):
    page = open_page(f"{server.url}/rules")
    offer_sources(page)
    heard = [page.evaluate(DRUM_ROLL, [tension, False]) for tension in (1, 2, 3)]
    assert all(0 < begins < ends < 1 for begins, ends in heard)
    assert heard[0][1] < heard[1][1] < heard[2][1]
    assert page.evaluate(DRUM_ROLL, [3, True]) == [0, 0]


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

    def refuse(socket):
        socket.connect_to_server().on_message(
            lambda _: socket.close(code=4401, reason="table_closed")
        )

    page.route_web_socket(re.compile("/live"), refuse)
    page.reload()
    expect(page.get_by_text("It wakes when the host or a player opens it.")).to_be_visible()


def test_dice_that_cannot_hit_are_given_no_stakes(server, open_page):
    table = started(server, rules="point", real_dice=True)
    enter(table, 3, 4, 5)
    enter(table, 3, 4, 6)
    expect(TvPage.open(open_page, table).call).to_have_text("No throw can make 2 now.")
