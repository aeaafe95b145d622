"""Players on their own phones, over plain http, with all that goes wrong at a party."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.clock import stop_clock, with_clock
from tests.browser.playing import PlayPage
from tests.support.browser import assert_accessible, insecure
from tests.support.client import http, open_table, wait_until

ASK_FOR_SEAT = "That’s me: ask the host for my seat"


@pytest.fixture
def table(server):
    return open_table(server.url, players=["Ann"], seed="demo")


@pytest.fixture
def phone(open_page, table):
    """Bob's, at the second seat of a game that has begun."""
    table.act("start")
    return PlayPage.phone(open_page, insecure(table.page), "Bob")


def names(table):
    return [row["name"] for row in table.read()["players"]]


def test_a_phone_joins_plays_and_ends_on_the_whole_sheet(open_page, table):
    phone = PlayPage(open_page(insecure(table.page), "phone"))
    assert not phone.page.evaluate("isSecureContext")
    phone.page.evaluate("() => { navigator.vibrate = () => (window.buzzed = true) }")
    assert_accessible(phone.page)
    with phone.page.expect_websocket() as socket:
        phone.join("Bob")
    assert socket.value.url.endswith("&seat=2")
    expect(phone.page.get_by_role("heading", name="You’re in!")).to_be_visible()

    table.act("start")
    expect(phone.throw_button).to_have_text("You’re next")
    expect(phone.page.locator("#standing")).to_contain_text(re.compile(r"0 points\d+% to win"))
    assert not phone.page.evaluate("window.buzzed")
    table.throw()
    expect(phone.whose_turn).to_have_text("Your turn, Bob!")
    expect(phone.page).to_have_title(re.compile("^Your turn!"))
    assert phone.page.evaluate("window.buzzed")
    assert_accessible(phone.page)
    phone.throw()

    phone.expect_sheet(table.play_to_the_end())
    expect(phone.winners).to_be_visible()
    expect(phone.button("Rematch")).to_be_hidden()
    table.act("rematch")
    expect(phone.throw_button).to_have_text("You’re next")


def test_one_phone_holds_several_seats(table, phone):
    phone.from_menu("Another player on this phone")
    phone.join("Kid")
    table.throw()
    for name in ("Bob", "Kid"):
        expect(phone.whose_turn).to_have_text(f"Your turn, {name}!")
        phone.throw()
    assert table.read()["round"] == 2


def test_a_phone_is_told_when_a_bot_has_the_dice(server, open_page):
    table = open_table(server.url, rules="point", order="straight")
    phone = PlayPage.phone(open_page, table.page, "Bob")
    table.act("add", bot="casual")
    table.act("reorder", seats=[2, 1])
    table.act("start")
    expect(phone.whose_turn).to_have_text("Lucky the bot throws")


def test_a_player_says_when_they_are_away_and_back(table, phone):
    phone.press("I’m away")
    assert table.read()["players"][1]["away"]
    phone.press("I’m back")
    assert not table.read()["players"][1]["away"]


def test_coming_back_leaves_out_a_seat_that_was_removed(table, phone):
    phone.from_menu("Another player on this phone")
    phone.join("Kid")
    table.act("remove", seat=2)
    table.act("leave", seat=3)
    phone.wait_for(table.read())
    phone.press("I’m back")
    assert [(row["seat"], row["away"]) for row in table.read()["players"]] == [
        (1, False),
        (3, False),
    ]
    expect(phone.notice).to_be_empty()


def test_a_watcher_follows_the_game_without_a_seat(open_page, table):
    watcher = PlayPage.watcher(open_page, table)
    watcher.page.reload()
    watcher.expect_sheet(table.play_to_the_end())
    expect(watcher.button("Join this game")).to_be_visible()
    assert names(table) == ["Ann"]


def test_a_phone_finds_its_seat_again_after_a_reload_and_a_restart(start_server, open_page, faults):
    faults.expect_offline()
    server = start_server("--public-url", "http://party.test/games/night")
    table = open_table(server.url, players=["Ann"])
    table.act("start")
    phone = PlayPage.phone(open_page, insecure(f"{server.url}/games/night/{table.code}"), "Bob")
    phone.page.reload()
    expect(phone.throw_button).to_have_text("You’re next")

    server.kill()
    expect(phone.offline).to_be_visible()
    server.start()
    table.throw()
    expect(phone.offline).to_be_hidden()
    phone.throw()
    assert table.read()["round"] == 2


def test_a_socket_that_dies_in_silence_is_noticed(open_page, table):
    wifi = {"up": True}

    def relay(socket):
        socket.connect_to_server().on_message(lambda text: wifi["up"] and socket.send(text))

    page = open_page("about:blank", "phone")
    page.clock.install()
    page.route_web_socket("**/live*", relay)
    page.goto(f"{table.page}#watch")
    watcher = PlayPage(page)
    watcher.version()

    wifi["up"] = False
    table.act("start")
    page.clock.run_for(15_000)
    expect(watcher.offline).to_be_visible()

    wifi["up"] = True
    page.clock.run_for(15_000)
    expect(watcher.whose_turn).to_have_text("Ann’s turn")
    expect(watcher.offline).to_be_hidden()


def test_the_game_goes_on_without_the_hosts_device(server, open_page):
    table = open_table(server.url, turn_seconds=600)
    host = PlayPage.host(open_page, table, "phone")
    phone = PlayPage.phone(open_page, table.page, "Bob")
    host.press("Start")
    host.page.close()
    phone.throw()
    expect(phone.target).to_have_text("3")


def test_the_timer_throws_for_someone_who_wandered_off(table, phone):
    table.act("configure", turn_seconds=0.05)
    expect(phone.winners).to_be_visible()
    assert None not in table.read()["players"][1]["scores"]


def test_only_the_host_can_give_a_seat_to_a_new_device(open_page, faults, table, phone):
    faults.expect_refusals(401, 409)
    table.act("configure", turn_seconds=600)
    host = PlayPage.host(open_page, table)
    new = PlayPage(open_page(insecure(table.page), "phone"))

    new.try_to_join("bob")
    new.button(ASK_FOR_SEAT).click()
    host.button("Decline").click()
    expect(new.page.locator("#join-problem")).to_contain_text("did not hand that seat over")

    new.try_to_join("bob")
    new.button(ASK_FOR_SEAT).click()
    expect(new.page.locator("#asking")).to_be_visible()
    new.page.reload()
    host.button("Hand it over").click()
    table.throw()
    expect(new.whose_turn).to_have_text("Your turn, Bob!")

    new.throw()
    assert table.read()["round"] == 2


def hand_over(table, name):
    asked = http.post(f"{table.api}/claims", json={"name": name, "token": "a-new-device-token"})
    table.act("hand-over", claim=asked.json()["claim"])


@pytest.mark.parametrize("page_is_open", [True, False])
def test_a_phone_is_told_that_its_seat_has_moved_and_keeps_its_other(
    faults, table, phone, page_is_open
):
    faults.expect_refusals(401)
    phone.from_menu("Another player on this phone")
    phone.join("Kid")
    expect(phone.page.locator("#standing bdi")).to_have_text(["Bob", "Kid"])
    address = phone.page.url
    if page_is_open:
        hand_over(table, "Bob")
    else:
        phone.page.goto("about:blank")
        hand_over(table, "Bob")
        phone.page.goto(address)
    expect(phone.notice).to_contain_text("played on another device")
    expect(phone.page.locator("#standing bdi")).to_have_text(["Kid"])


def test_pressing_join_while_the_host_is_asked_does_not_lose_the_seat(open_page, faults, table):
    faults.expect_refusals(409)
    host = PlayPage.host(open_page, table)
    new = PlayPage(open_page(table.page, "phone"))
    hand_over(table, "Ann")
    new.try_to_join("Ann")
    new.button(ASK_FOR_SEAT).click()
    expect(new.page.locator("#asking")).to_be_visible()
    new.button("Join").click()
    expect(new.page.locator("#join-problem")).to_contain_text("taken")
    host.button("Hand it over").click()
    expect(new.page.locator("#own-seats")).to_have_text("Ann")


def test_someone_who_joins_after_the_end_is_promised_the_rematch(open_page, table):
    table.play_to_the_end()
    phone = PlayPage.phone(open_page, table.page, "Bob")
    expect(phone.page.locator("#own-result")).to_contain_text("You have a seat in the rematch")


def test_join_tapped_twice_gives_one_seat(open_page, table):
    phone = PlayPage(open_page(insecure(table.page), "phone"))
    phone.page.get_by_label("Your name").fill("Bob")
    phone.button("Join").evaluate("button => { button.click(); button.click(); }")
    expect(phone.page.locator("#own-seats")).to_have_text("Bob")
    assert names(table) == ["Ann", "Bob"]


@pytest.mark.parametrize("then", ["tap again", "reload", "try another name"])
def test_a_join_whose_answer_is_lost_still_gives_its_one_seat(open_page, faults, table, then):
    faults.expect_offline()
    faults.expect_refusals(409)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    phone = PlayPage(open_page(table.page, "phone"))
    phone.page.route("**/players", lose_the_answer, times=1)
    phone.try_to_join("Bob")
    expect(phone.page.locator("#join-problem")).to_contain_text("cannot be reached")

    if then == "reload":
        phone.page.reload()
    else:
        phone.join("Bob" if then == "tap again" else "Bobby")
    expect(phone.page.locator("#own-seats")).to_have_text("Bob")
    assert names(table) == ["Ann", "Bob"]


def test_a_browser_without_storage_can_play_and_host(open_page, table):
    page = open_page("about:blank", "phone")
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })"
    )
    page.goto(table.page)
    PlayPage(page).join("Bob")
    expect(page.locator("#own-seats")).to_have_text("Bob")

    page.goto(f"{table.page}#host={table.token}")
    expect(page.locator("#start")).to_be_visible()
    page.reload()
    expect(page.locator("#start")).to_be_visible()


def test_ten_tabs_in_one_browser_all_stay_live(table, phone):
    tabs = [phone]
    for _ in range(9):
        page = phone.page.context.new_page()
        page.goto(phone.page.url)
        tabs.append(PlayPage(page))
    table.throw()
    for tab in tabs:
        expect(tab.whose_turn).to_have_text("Your turn, Bob!")


def test_a_whole_class_joins_from_one_address(open_page, table):
    for number in range(40):
        table.join(f"Pupil {number}")
    phone = PlayPage.phone(open_page, table.page, "Last")
    expect(phone.page.locator("#lobby-waiting")).to_contain_text("42 players are here")


def test_a_name_sent_before_any_script_has_come_is_not_lost(open_page, faults, table):
    faults.expect_offline()
    page = open_page("about:blank", "phone")
    held = []
    page.route("**/*.js", lambda route: held.append(route))
    page.goto(table.page, wait_until="commit")
    page.get_by_label("Your name").fill("Zoë & Bob")
    with page.expect_response("**/*?name=*"):
        page.keyboard.press("Enter")
    expect(page.get_by_label("Your name")).to_have_value("Zoë & Bob")
    expect(page.locator("#join-button")).to_have_text("Joining…")
    page.unroute("**/*.js")
    expect(page.locator("#own-seats")).to_have_text("Zoë & Bob")
    expect(page).to_have_url(table.page)

    linked = PlayPage(open_page(f"{table.page}?name=Eve", "phone"))
    expect(linked.button("Join")).to_be_visible()
    assert names(table) == ["Ann", "Zoë & Bob"]


def test_a_guest_fetches_few_files_and_no_feed_but_their_own(open_page, table):
    page = open_page("about:blank", "phone")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url))
    page.goto(table.page)
    PlayPage(page).join("Bob")
    expect(page.locator("#own-seats")).to_have_text("Bob")
    files = (url.rpartition("/")[2] for url in asked if url.endswith((".js", ".css")))
    code = sorted(re.sub("-[A-Z0-9]{8}", "", name) for name in files)
    every_pages = ["all.css", "languages.js", "too-old.js"]
    assert code == sorted([*every_pages, "main.css", "main.js", "table.js", *["chunk.js"] * 2])
    assert ["seat=2" in url for url in asked if "/live" in url] == [True]


@pytest.mark.parametrize("script", ["table", "extras"])
def test_a_script_lost_on_the_way_is_fetched_again(open_page, faults, table, script):
    faults.expect_offline()
    page = open_page("about:blank", "phone")
    page.route(f"**/play/{script}-*.js", lambda route: route.abort(), times=1)
    page.goto(f"{table.page}#host={table.token}")
    expect(page.locator("#start")).to_be_visible()


def test_a_guest_mends_their_name_and_leaves_the_lobby(open_page, table):
    phone = PlayPage.phone(open_page, table.page, "Bbo")
    phone.open_player("Bbo")
    phone.page.get_by_label("New name").fill("Bob")
    phone.press("Rename")
    expect(phone.page.locator("#own-seats")).to_have_text("Bob")
    table.act("leave", seat=1)
    expect(phone.page.locator("#lobby-waiting")).to_contain_text("1 player is here")

    phone.open_player("Bob")
    phone.press("Leave the table")
    assert names(table) == ["Ann"]
    phone.join("Bob")
    expect(phone.page.locator("#own-seats")).to_have_text("Bob")
    expect(phone.notice).to_be_empty()


def test_your_turn_comes_with_its_own_target_and_none_of_the_last_dice(server, open_page):
    table = open_table(server.url, seed="demo", turn_seconds=600)
    phone = PlayPage.phone(with_clock(open_page), table.page, "Bob", reduced_motion="reduce")
    table.act("add", name="Ann")
    table.act("start")
    table.throw()
    expect(phone.whose_turn).to_have_text("Ann’s turn")
    stop_clock(phone.page)
    table.throw()
    # A throw for a first point has a build-up of 1.3 s, even where nothing moves.
    expect(phone.page.locator("#landing")).to_contain_class("tumbling")
    expect(phone.whose_turn).to_have_text("Ann’s turn")
    phone.page.clock.run_for(1350)
    expect(phone.whose_turn).to_have_text("Your turn, Bob!")
    expect(phone.target).to_have_text("3")
    expect(phone.page.locator("#tray [data-face='0']")).to_have_count(2)
    expect(phone.page.locator("#sum")).to_have_text("Two dice must add up to 3")
    expect(phone.page.locator("#remark")).to_contain_text("Ann needed 2")


def test_a_throw_whose_answer_is_lost_shows_its_result_and_no_complaint(open_page, table):
    lost = []

    def relay(socket):
        server = socket.connect_to_server()

        def pass_on(text):
            if '"id":' in text and not lost:
                lost.append(text)
                socket.close()
            else:
                socket.send(text)

        server.on_message(pass_on)

    page = open_page("about:blank", "phone")
    page.route_web_socket("**/live*", relay)
    table.act("start")
    page.goto(f"{table.page}#host={table.token}")
    host = PlayPage(page)
    host.throw()
    host.throw()
    assert lost
    assert table.read()["round"] == 3
    expect(host.notice).to_be_empty()


@pytest.mark.parametrize("button", ["Throw", "I’m back"])
def test_a_player_whose_time_has_run_out_can_step_in(server, open_page, button):
    table = open_table(server.url, rules="point", seed="demo", turn_seconds=600)
    phone = PlayPage.phone(with_clock(open_page), table.page, "Bob", reduced_motion="reduce")
    table.act("start")
    phone.wait_for(table.read())
    # A page whose clock stands still is for ever in the build-up of the timer's throw.
    stop_clock(phone.page)
    table.act("configure", turn_seconds=1)
    wait_until(lambda: table.read()["turns"][0]["dice"], "the timer to throw")
    # The pause holds the few seconds in which to step in, however slow this machine is.
    paused = table.act("configure", turn_seconds=600, paused=True)
    expect(phone.page.locator("#landing")).to_have_class(re.compile("tumbling"))
    if button != "Throw":
        phone.page.clock.resume()
        expect(phone.whose_turn).to_have_text("The table throws for you.")
    phone.button(button).click()
    wait_until(lambda: table.read()["version"] > paused["version"], "the step in")
    phone.page.clock.resume()
    table.act("configure", paused=False)
    expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"\d{3} s left"))
    phone.throw()
