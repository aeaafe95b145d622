"""Teams, from the host's laptop to the teams' phones and the TV."""

import json

from playwright.sync_api import expect

from chicago_dice.game.checking.verify import first_fault
from chicago_dice.printing.record_file import parse_record
from tests.browser.playing import PlayPage
from tests.browser.test_tv_crowds import assert_fits
from tests.browser.watching import NAMES, TvPage
from tests.support.client import http, open_table, wait_until

GUESTS = [*NAMES, *(f"Guest {number}" for number in range(31, 49))]
TABLES = [f"Table {number}" for number in range(1, 9)]
# One round a game: the night is about who enters what, and a round is 48 entries.
RULES = {"name": "Sevens", "rounds": [{"target": 7}]}


def team_key(table, team):
    host = {"Authorization": f"Bearer {table.token}"}
    links = f"{table.api.replace('/tables/', '/pages/')}/team-links"
    return http.post(links, json={"team": team}, headers=host).json()["token"]


def as_phone(table, route, key):
    return http.post(
        f"{table.api.replace('/tables/', '/pages/')}/{route}", json={"key": key}
    ).json()


def enter_round(table, key, hits):
    seats = set(as_phone(table, "team", key)["members"])
    table.act("team-tally", key=key, round=1, hits=[*seats & hits], misses=[*seats - hits])


def scores(table, seats):
    return [row["scores"][0] for row in table.read()["players"] if row["seat"] in seats]


class Line:
    """Stands between a page and the server, and can lose an action along with its socket."""

    def __init__(self, page):
        self.cuts, self._cuts_next = 0, False
        page.route_web_socket("**/live?*", self._connect)

    def cut_at_next_action(self):
        self._cuts_next = True

    def _connect(self, socket):
        server = socket.connect_to_server()

        def pass_on(frame):
            if self._cuts_next and frame != "?":
                self.cuts, self._cuts_next = self.cuts + 1, False
                socket.close()
            else:
                server.send(frame)

        socket.on_message(pass_on)


def turn_to(tv, act):
    def is_on():
        tv.page.keyboard.press("ArrowRight")
        return tv.page.locator(f"#{act}").is_visible()

    wait_until(is_on, act)


def test_48_people_at_eight_tables_play_three_games_and_eight_phones_keep_the_score(
    server, open_page, faults
):
    # A rematch may come before a phone has asked for the review of the last game.
    faults.expect_refusals(409)
    table = open_table(server.url, rules=RULES, players=GUESTS, real_dice=True, order="together")
    table.act("list-teams", teams={seat: TABLES[(seat - 1) // 6] for seat in range(1, 49)})
    # One of the phones is a page. The others make the same requests.
    keys = [team_key(table, team) for team in TABLES]
    others = keys[:2] + keys[3:]
    for key in others:
        as_phone(table, "team-seats", key)
    tv = TvPage.open(open_page, table)
    host = PlayPage.host(open_page, table, reduced_motion="reduce")

    # Table 3 scans table 1's code first, and then its own.
    phone = open_page("about:blank", "phone", reduced_motion="reduce")
    line = Line(phone)
    phone.goto(f"{table.page}#team={keys[0]}")
    expect(phone.locator("#own-team")).to_have_text("Table 1")
    phone.goto(f"{table.page}#team={keys[2]}")
    phone.get_by_role("button", name="Switch to Table 3").click()
    expect(phone.locator("#seats .player")).to_have_text(GUESTS[12:18])
    assert not any("phone" in row for row in table.read()["players"][:6])
    assert team_key(table, "Table 3") == keys[2]
    chips, enter = phone.locator("#tally-list button:enabled"), phone.locator("#rest-missed")

    def tick(*seats):
        for seat in seats:
            phone.locator(f"#tally-list [data-seat='{seat}'] button").click()

    def finish(hits, keys=others):
        expect(enter).to_have_text("Waiting for the others")
        for key in keys:
            enter_round(table, key, hits)
        wait_until(lambda: table.read()["status"] == "finished", "the end of the game")

    # In the first game the captain slips, and the room waits for two tables.
    table.act("start")
    expect(chips).to_have_text(GUESTS[12:18])
    tick(13, 14)
    enter.click()
    expect(chips).to_have_count(0)
    for key in others[:5]:
        enter_round(table, key, {31})
    phone.get_by_role("button", name="Undo round 1 for Table 3").click()
    expect(phone.locator("#tick-count")).to_have_text("2 ticked")
    tick(15)
    enter.click()
    for screen in tv.page.locator("#thrower"), host.page.locator("#awaited"):
        expect(screen).to_have_text("Waiting for Table 7 and Table 8")
    expect(tv.page.locator("#wave > .waiting .team")).to_have_text(TABLES[6:])
    expect(tv.page.locator("#team-leaders > li").first).to_have_text("1Table 33.5")
    expect(tv.page.locator("#leaders .team").nth(1)).to_have_text("Table 3")
    assert_fits(tv)
    host.button("The rest missed").click()
    expect(host.dialog.get_by_role("heading")).to_have_text("Waiting for Table 7 and Table 8")
    host.button("Wait for them").click()
    host.press("Undo round 1 for Table 3")
    assert scores(table, range(13, 19)) == [None] * 6
    expect(phone.locator("#tick-count")).to_have_text("3 ticked")
    enter.click()
    finish(set(), others[5:])

    # In the second, the connection is cut as the round is entered.
    table.act("rematch")
    expect(chips).to_have_count(6)
    tick(13)
    line.cut_at_next_action()
    enter.click()
    finish({43, 44})
    assert line.cuts == 1
    assert scores(table, range(13, 19)) == [7, 0, 0, 0, 0, 0]

    # In the third, a latecomer joins table 3, and one of its players moves to table 4.
    table.act("rematch")
    host.page.get_by_label("Name of a new player").fill("Lou")
    host.page.keyboard.press("Enter")
    host.change(host.dialog.get_by_role("button", name="Table 3").click)
    table.act("team", seat=18, team="Table 4")
    expect(chips).to_have_text([*GUESTS[12:17], "Lou"])
    tick(13, 16)
    enter.click()
    expect(enter).to_have_text("Waiting for the others")
    assert scores(table, [18, 49]) == [None, 0]
    finish({6})
    host.page.close()
    for game in 1, 2, 3:
        assert first_fault(parse_record(http.get(f"{table.api}/games/{game}").content)) is None

    expect(tv.page.locator("#best-team")).to_have_text("Best team of this game: Table 3")
    expect(phone.locator("#team-places [aria-current]")).to_have_text("1stTable 36 players2.3")
    expect(phone.locator("#evening-rows .team").first).to_have_text("Table 3")
    for act, best in ("evening", GUESTS[12]), ("evening-teams", "Table 3"):
        turn_to(tv, act)
        expect(tv.page.locator(f"#{act} .leads bdi").first).to_have_text(best)
        assert_fits(tv)
    evening = http.get(f"{table.api}/standings").json()
    leader = {"name": GUESTS[12], "team": "Table 3", "games": 3, "points": 21, "place": 1}
    assert leader.items() <= evening["players"][0].items()
    best = {"team": "Table 3", "seats": [*range(13, 18), 49], "average": 42 / 16, "place": 1}
    assert evening["teams"][0] == best


def test_a_rosters_teams_are_kept_and_the_host_can_change_them(server, open_page):
    page = open_page(server.url, permissions=["clipboard-read", "clipboard-write"])
    roster = "Name\tTable\nAna\tOaks\nBen\tElms\nCleo\tOaks\nDev\tOaks"
    page.evaluate("text => navigator.clipboard.writeText(text)", roster)
    page.locator("#names input").first.press("ControlOrMeta+v")
    page.get_by_role("button", name="Seat them").click()
    expect(page.locator("#names input").nth(3)).to_have_value("Dev")
    page.locator("#party").click()
    tags = page.locator("#seats .team")
    expect(tags).to_have_text(["Oaks", "Elms", "Oaks", "Oaks"])
    host = PlayPage(page)
    host.open_player("Dev")
    host.dialog.get_by_role("combobox").select_option("Elms")
    page.keyboard.press("Escape")
    host.from_menu("Teams")
    page.get_by_label("Name of the team").first.fill("<b>Ash</b>")
    host.button("Hand Oaks to one phone").click()
    expect(host.dialog.get_by_role("heading")).to_have_text("Hand <b>Ash</b> to one phone")
    key = page.get_by_label("Team link", exact=True).input_value().partition("#")[2]
    phone = open_page(f"{page.url}#{key}", "phone")
    expect(phone.locator("#seats .player")).to_have_text(["Ana", "Cleo"])
    expect(phone.locator("#own-team")).to_have_text("<b>Ash</b>")
    host.press("Throw together")
    page.keyboard.press("Escape")
    page.get_by_label("Name of a new player").fill("Eve")
    page.keyboard.press("Enter")
    host.change(host.dialog.get_by_role("button", name="Ash").click)
    expect(phone.locator("#seats .player")).to_have_text(["Ana", "Cleo", "Eve"])

    before = tags.all_text_contents()
    host.from_menu("Teams")
    host.button("Disband <b>Ash</b>").dblclick()
    expect(tags).to_have_text(["Elms", "Elms"])
    host.button("Put back").click()
    expect(tags).to_have_text(before)
    host.press("Play without teams")
    expect(phone.locator(".team:visible")).to_have_count(0)
    host.press("Put back")
    expect(tags).to_have_text(before)
    host.from_menu("Teams")
    host.press("Play without teams")
    host.from_menu("Teams")
    host.press("Deal the players")
    assert sorted(tags.all_text_contents()) == ["Team 1"] * 3 + ["Team 2"] * 2


def test_a_phone_that_took_its_team_under_release_2_keeps_the_score(server, open_page, faults):
    # That release ended a team's key whenever the host looked at its code again.
    faults.expect_refusals(401)
    table = open_table(server.url, players=NAMES[:6], real_dice=True, order="together")
    table.act("list-teams", teams={seat: TABLES[(seat - 1) // 2] for seat in range(1, 7)})
    table.act("start")
    for team, is_ended in ("Table 1", False), ("Table 2", True):
        key = team_key(table, team)
        seats = as_phone(table, "team-seats", key)
        stored = {"code": table.code, "date": 1, "names": [], "host": None, "seats": seats}
        phone = open_page(f"{server.url}/rules", "phone", reduced_motion="reduce")
        tables = json.dumps([stored | {"team": "ended" if is_ended else key}])
        phone.evaluate("tables => localStorage.setItem('chicago:/:tables', tables)", tables)
        phone.goto(table.page)
        phone.locator("#tally-list button").first.click()
        phone.locator("#rest-missed").click()
        expect(phone.locator("#undo")).to_have_text(f"Undo round 1 for {team}")
        if not is_ended:
            phone.get_by_role("button", name="Give the team back").click()
            expect(phone.get_by_label("Your name")).to_be_visible()
    assert scores(table, range(1, 7)) == [2, 0, 2, 0, None, None]
    assert [row["seat"] for row in table.read()["players"] if "phone" in row] == [3, 4]
