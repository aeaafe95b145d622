"""Teams in what a table gives out: a game's record, its CSV and its printed sheet."""

import csv
import io
import re

import segno
from pypdf import PdfReader

from chicago_dice.game.checking.verify import first_fault
from chicago_dice.printing.record_file import parse_record
from tests.support.client import http, open_table


def test_each_game_is_given_out_with_the_teams_that_it_had(server):
    table = open_table(server.url, players=["Ana", "Ben", "Cy"])
    for teams in {}, {1: "=Red", 2: "Синие"}, {1: "Синие"}:
        table.send("rematch")
        for seat, team in teams.items():
            table.act("team", seat=seat, team=team)
        table.send("start")
        table.throw()
        table.act("end")

    def last_column(game):
        text = http.get(f"{table.api}/games/{game}.csv").content.decode("utf-8-sig")
        return [row[-1] for row in csv.reader(io.StringIO(text))]

    assert last_column(1)[0] == "Winner"
    assert last_column(2) == ["Team", "'=Red", "Синие", ""]
    assert last_column(3) == ["Team", "Синие", "Синие", ""]
    record = parse_record(http.get(f"{table.api}/games/2").content)
    assert (record.format, first_fault(record)) == (1, None)
    order = {"table": table.code, "game": 2}
    assert "<bdi>Синие</bdi>" in http.post(f"{server.url}/api/sheet", json=order).text
    pdf = PdfReader(io.BytesIO(http.post(f"{server.url}/api/sheet.pdf", json=order).content))
    tops = (re.sub("★ Winner.*", "", page.extract_text()) for page in pdf.pages)
    words = [set(re.findall("Ana|Ben|Cy|Синие", top)) for top in tops]
    assert words == [{"Ana"}, {"Ben", "Синие"}, {"Cy"}]


def test_a_teams_seats_are_those_that_have_a_row_in_the_standings(server):
    table = open_table(server.url, players=["Ana", "Ben", "Cy", "Di"])
    for seat, team in enumerate(["Red", "Red", "Red", "Blue"], 1):
        table.act("team", seat=seat, team=team)
    for seat in 3, 4:
        table.act("remove", seat=seat)
    table.play_to_the_end()
    table.act("remove", seat=2)
    teams = http.get(f"{table.api}/standings").json()["teams"]
    assert [(each["team"], each["seats"]) for each in teams] == [("Red", [1, 2])]


def test_only_the_host_makes_a_teams_link(server):
    table = open_table(server.url, players=["Ana"])
    table.act("team", seat=1, team="Red")
    guest = {"Authorization": f"Bearer {table.join('Ben')['token']}"}
    pages = f"{server.url}/api/pages/{table.code}"
    assert http.post(f"{pages}/team-links", json={"team": "Red"}, headers=guest).status_code == 403
    assert http.post(f"{pages}/team-seats", json={"key": ""}).status_code == 401
    order = {"table": table.code, "kind": "teams"}
    assert http.post(f"{server.url}/api/sheet", json=order, headers=guest).status_code == 403


def test_each_team_gets_one_page_with_the_code_that_the_host_is_shown(server):
    names = [f"Guest{seat}" for seat in range(1, 15)]
    table = open_table(server.url, players=names, real_dice=True)
    table.act(
        "list-teams", teams={seat: "Table 10" if seat < 3 else "Table 2" for seat in range(1, 15)}
    )
    host = {"Authorization": f"Bearer {table.token}", "Host": "party.example"}
    order = {"table": table.code, "kind": "teams"}
    pdf = http.post(f"{server.url}/api/sheet.pdf", json=order, headers=host).content
    first, second = (page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)
    assert re.findall(r"Table \d+|Guest\d+", first) == ["Table 2", *names[2:]]
    assert re.findall(r"Table \d+|Guest\d+", second) == ["Table 10", *names[:2]]

    preview = http.post(f"{server.url}/api/sheet", json=order, headers=host).text
    links = f"{server.url}/api/pages/{table.code}/team-links"
    for team, path in zip(
        ["Table 2", "Table 10"], re.findall(r'crispEdges">\s*<path d="(.*?)"', preview), strict=True
    ):
        link = http.post(links, json={"team": team}, headers=host).json()["url"]
        rows = segno.make_qr(link, error="m").matrix
        bars = (map(int, bar) for bar in re.findall(r"M(\d+) (\d+)h(\d+)", path))
        drawn = {(x + step, y) for x, y, length in bars for step in range(length)}
        assert drawn == {(x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}
