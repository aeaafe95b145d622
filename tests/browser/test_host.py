"""What the host can do from the play page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.clock import with_clock
from tests.browser.playing import PlayPage, actions_from, middle_of
from tests.support.browser import assert_accessible, insecure
from tests.support.client import http, open_table


@pytest.fixture
def table(server):
    return open_table(server.url, players=["Ann", "Bob"], seed="demo")


def test_the_lobby_invites_phones_and_the_tv_and_helps_if_none_arrives(server, open_page, table):
    page = with_clock(open_page)(insecure(f"{table.page}#host={table.token}"))
    host = PlayPage(page)
    address = insecure(server.url).removeprefix("http://")
    expect(page.locator("#reachable")).to_contain_text(f"{address} with the code {table.code}")
    page.wait_for_function("() => document.getElementById('qr').naturalWidth > 0")

    host.button("Show on TV").click()
    expect(host.dialog.get_by_role("heading", level=3)).to_have_count(3)
    expect(host.dialog).to_contain_text(address)
    expect(host.dialog.locator("#open-tv")).to_have_attribute("href", f"./{table.code}/tv")
    assert_accessible(page)
    host.button("Close").click()

    expect(page.get_by_text("Firewall on Windows.")).to_be_hidden()
    page.clock.fast_forward(60_000)
    expect(page.get_by_text("tick every line named Python")).to_be_visible()
    host.button("Pass this device round instead").click()
    expect(page.get_by_label("Name of a new player")).to_be_focused()


def test_the_lobby_never_sends_phones_to_localhost(open_page, table):
    host = PlayPage.host(open_page, table)
    expect(host.page.locator("#unreachable")).to_be_visible()
    expect(host.page.locator("#qr")).to_be_hidden()


def test_the_host_picks_among_the_computers_addresses(open_page, table):
    addresses = ["192.0.2.1", "192.0.2.2"]
    sites = iter(addresses)
    page = open_page("about:blank")
    page.route(
        "**/invitation",
        lambda route: route.fulfill(json={"site": f"http://{next(sites)}", "addresses": addresses}),
    )
    sent = actions_from(page)
    page.goto(insecure(f"{table.page}#host={table.token}"))
    page.get_by_label("Address for phones").select_option("192.0.2.2")
    expect(page.locator("#site-address")).to_have_text("192.0.2.2")
    assert sent[0]["address"] == "192.0.2.2"


def test_the_host_adds_renames_and_reorders_before_the_start(open_page, table):
    host = PlayPage.host(open_page, table)
    host.add("Cy")
    host.press("Move Cy up")
    expect(host.button("Move Cy up")).to_be_focused()
    host.open_player("Ann")
    host.page.get_by_label("New name").fill("Anna")
    assert_accessible(host.page)
    host.press("Rename")
    assert [row["name"] for row in table.read()["players"]] == ["Anna", "Cy", "Bob"]


def test_the_host_throws_for_a_phone_or_marks_its_player_away(server, open_page):
    table = open_table(server.url, rules="double-roll", seed="demo", turn_seconds=600)
    table.join("Ann")
    table.join("Bob")
    table.act("start")
    host = PlayPage.host(open_page, table)
    expect(host.throw_button).to_be_disabled()

    host.press("Throw for Ann")
    host.throw()
    expect(host.whose_turn).to_have_text("Bob’s turn")
    host.open_player("Bob")
    host.press("Mark as away")
    expect(host.page.locator("#sheet .tag")).to_have_text("away")
    expect(host.whose_turn).to_have_text("Ann’s turn")
    expect(host.throw_button).to_be_disabled()


def test_someone_removed_by_mistake_is_let_back_in_with_their_sheet(open_page, table):
    phone = PlayPage.phone(open_page, table.page, "Cy")
    table.act("configure", turn_seconds=600)
    table.act("start")
    for _ in range(6):
        table.throw()
    host = PlayPage.host(open_page, table)
    before = host.sheet()

    host.open_player("Cy")
    host.button("Remove").click()
    expect(host.dialog).to_contain_text("The total of Cy, 0, would leave the result.")
    host.press("Yes, remove")
    assert "Cy" not in host.sheet()
    expect(phone.whose_turn).to_contain_text("The host has removed you")
    for _ in range(2):
        table.throw()
    host.page.reload()
    host.press("Let back in")
    assert host.sheet()["Cy"] == before["Cy"]
    expect(phone.whose_turn).to_have_text("Cy catches up")
    expect(phone.target).to_have_text("4")


def test_a_locked_table_turns_newcomers_away(open_page, faults, table):
    faults.expect_refusals(409)
    host = PlayPage.host(open_page, table)
    host.open_menu()
    host.change(host.page.get_by_label("Lock the table").check)
    assert_accessible(host.page)

    newcomer = PlayPage(open_page(table.page, "phone"))
    newcomer.try_to_join("Cy")
    expect(newcomer.page.locator("#join-problem")).to_contain_text("locked")
    ask = newcomer.page.locator("#ask-for-seat")
    expect(ask).to_be_hidden()
    table.act("configure", locked=False)
    table.join("Dev")
    table.act("configure", locked=True)
    newcomer.try_to_join("dev")
    expect(ask).to_be_visible()


@pytest.mark.parametrize(
    ("options", "seconds"), [({}, 15), ({"rules": "point"}, 30), ({"real_dice": True}, 0)]
)
def test_the_first_phone_turns_the_timer_on(server, open_page, options, seconds):
    table = open_table(server.url, players=["Ann"], settings={"timer_for_phones": True}, **options)
    host = PlayPage.host(open_page, table)
    assert table.read()["turn_seconds"] == 0
    table.join("Bob")
    expect(host.page.locator("#seats li")).to_have_count(2)
    expect(host.page.locator("#timer")).to_have_value(str(seconds))
    assert table.read()["turn_seconds"] == seconds


def test_the_host_pauses_the_timer_or_turns_it_off_for_good(server, open_page):
    table = open_table(server.url, turn_seconds=600)
    table.join("Ann")
    table.act("start")
    host = PlayPage.host(open_page, table)
    countdown = host.page.get_by_role("timer")
    expect(countdown).to_have_text(re.compile(r"\d+ s left"))
    host.press("Pause the timer")
    expect(countdown).to_have_text("Paused")

    host.open_menu()
    host.change(lambda: host.page.get_by_label("Turn timer").select_option("Off"))
    PlayPage.host(open_page, table).add("Bob")
    assert table.read()["turn_seconds"] == 0


def test_a_crowd_is_offered_to_throw_together_at_the_same_table(server, open_page):
    names = [f"Guest {number}" for number in range(15)]
    table = open_table(server.url, players=names, rules="point")
    host = PlayPage.host(open_page, table)
    host.button("Throw together").click()

    expect(host.page.locator("#lobby-rules")).to_contain_text("Everyone throws at once.")
    expect(host.page.locator("#game-title")).to_have_text("Point!")
    expect(host.page.locator("#seats bdi")).to_have_text(names)
    assert table.read()["order"] == "together"


def test_an_ended_game_can_be_exported_and_then_deleted_for_good(server, open_page, table):
    table.act("start")
    host = PlayPage.host(open_page, table)
    watcher = PlayPage.watcher(open_page, table)
    host.from_menu("End the game")
    host.press("End it and count it")

    links = host.page.locator("#exports a").evaluate_all("links => links.map(link => link.href)")
    assert f"{server.url}/sheet?table={table.code}&game=1" in links
    assert [http.get(link).status_code for link in links] == [200] * 5

    host.from_menu("Delete the table")
    host.button("Yes, delete it for good").click()
    expect(host.page).to_have_url(f"{server.url}/")
    expect(host.page.get_by_text(table.code)).to_have_count(0)
    expect(watcher.page.get_by_text("This table has been deleted.")).to_be_visible()


def test_a_wrong_host_link_gives_no_authority(open_page, faults, table):
    faults.expect_refusals(401)
    visitor = PlayPage(open_page(f"{table.page}#host=not-the-token-of-this-table"))
    expect(visitor.notice).to_contain_text("does not belong to this table")
    expect(visitor.button("Start")).to_be_hidden()


def test_the_hosts_screen_is_kept_awake_again_each_time_it_is_shown(open_page, table):
    page = open_page("about:blank")
    page.add_init_script(
        "window.locks = []; navigator.wakeLock.request = async (kind) => locks.push(kind);"
    )
    page.goto(f"{table.page}#host={table.token}")
    PlayPage(page).version()
    assert page.evaluate("locks") == ["screen"]
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks") == ["screen", "screen"]


def test_the_host_is_told_how_to_go_on_when_everyone_is_away(open_page, table):
    table.act("start")
    for seat in (1, 2):
        table.act("leave", seat=seat)
    host = PlayPage.host(open_page, table, "phone")
    expect(host.whose_turn).to_contain_text("Tap a name on the sheet")
    expect(host.page.locator("#standing")).to_be_hidden()
    host.open_player("Bob")
    host.press("Mark as back")
    expect(host.whose_turn).to_have_text("Bob’s turn")


def test_the_host_shuffles_the_seats_and_can_put_them_back(server, open_page):
    names = [f"Guest {number}" for number in range(12)]
    host = PlayPage.host(open_page, open_table(server.url, players=names))
    seats = host.page.locator("#seats bdi")
    host.press("Shuffle the seats")
    expect(seats).not_to_have_text(names)
    host.press("Put back")
    expect(seats).to_have_text(names)


def test_the_host_shares_the_role_with_another_device(open_page, table):
    host = PlayPage(open_page(insecure(f"{table.page}#host={table.token}")))
    host.from_menu("Add a second host")
    host.button("Show a host link").click()
    host.page.wait_for_function("() => document.getElementById('host-qr').naturalWidth > 0")
    link = host.page.get_by_role("textbox", name="Host link").input_value()
    PlayPage(open_page(link, "phone")).press("Start")
    expect(host.whose_turn).to_have_text("Ann’s turn")


def test_a_double_tap_hands_over_one_seat_and_a_removed_guest_is_pointed_out(open_page, table):
    table.act("remove", seat=2)
    for name in ("Ann", "Bob"):
        http.post(f"{table.api}/claims", json={"name": name, "token": f"the-new-phone-of-{name}"})
    host = PlayPage.frozen(open_page, f"{table.page}#host={table.token}", "phone")
    requests = host.page.locator("#claims li")
    expect(requests.last).to_contain_text("You removed Bob")
    spot = middle_of(host.button("Hand it over"))
    host.page.touchscreen.tap(*spot)
    expect(requests).to_have_count(1)
    host.page.clock.run_for(300)
    host.page.touchscreen.tap(*spot)
    host.page.clock.resume()
    assert [action["type"] for action in host.sent].count("hand-over") == 1

    requests.get_by_role("button", name="Let back in").click()
    expect(host.page.locator("#seats bdi")).to_have_text(["Ann", "Bob"])
