"""Limits on strangers, which a class and a seated player never meet."""

import sqlite3
import time
from contextlib import closing
from itertools import islice, product

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from chicago_dice import limits
from chicago_dice.allowance import Allowance
from chicago_dice.errors import TooFastError
from tests.support.client import http, open_table, wait_until
from tests.support.live import Watcher

DAY = 24 * 60 * 60


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def guess_until_stopped(server, headers=lambda number: {}):
    """How many wrong codes were answered before the first 429, or None if none came."""
    codes = islice(product("AEIOU", repeat=5), limits.WRONG_CODES_AN_HOUR + 20)
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        for number, code in enumerate(map("".join, codes)):
            if client.get(f"/api/tables/{code}", headers=headers(number)).status_code == 429:
                return number
    return None


def make_idle(server, table, seconds):
    with closing(sqlite3.connect(server.data)) as database, database:
        database.execute(
            "UPDATE chicago_tables SET active = ? WHERE code = ?",
            (time.time() - seconds, table.code),
        )


def test_guessing_codes_is_stopped_but_not_the_class_or_a_player_at_that_address(start_server):
    server = start_server()
    lesson, unvisited, seated = (open_table(server.url) for _ in range(3))
    with Watcher(lesson):
        forwarded = guess_until_stopped(server, lambda n: {"X-Forwarded-For": f"2001:db8:{n}::1"})
        assert forwarded >= limits.WRONG_CODES_AN_HOUR
        guess_until_stopped(server)
        assert http.get(unvisited.api).status_code == 429
        assert http.get(unvisited.api, headers=bearer("a guess")).status_code == 429
        assert http.get(seated.api, headers=bearer(seated.token)).status_code == 200
        assert [lesson.join(f"Pupil {n}")["seat"] for n in range(40)] == list(range(1, 41))


def test_codes_cannot_be_guessed_by_sending_actions(start_server):
    server = start_server()
    real, seated, playing = (open_table(server.url, players=["Ana"]) for _ in range(3))
    playing.act("start")
    codes = islice(product("AEIOU", repeat=5), limits.WRONG_CODES_AN_HOUR + 20)
    with httpx.Client(base_url=server.url, headers=bearer("a guess"), trust_env=False) as client:
        statuses = [
            client.post(f"/api/tables/{code}/actions", json={"type": "start"}).status_code
            for code in (*map("".join, codes), real.code)
        ]
    assert set(statuses[: limits.WRONG_CODES_AN_HOUR]) == {404}
    assert statuses[-1] == 429
    assert seated.act("start")["version"]
    assert playing.read()["status"] == "playing"


def test_a_browsers_own_requests_for_icons_are_no_guesses(server):
    table = open_table(server.url)
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        for _ in range(limits.WRONG_CODES_AN_HOUR + 20):
            client.get("/apple-touch-icon.png")
    assert http.get(table.api).status_code == 200


def test_forwarded_addresses_count_when_the_owner_trusts_the_proxy(start_server):
    server = start_server("--trust-proxy", "127.0.0.1")
    assert guess_until_stopped(server, lambda n: {"X-Forwarded-For": f"2001:db8:{n}::1"}) is None
    assert guess_until_stopped(server, lambda n: {"X-Forwarded-For": f"2001:db8::{n}"})


def test_an_action_counts_for_its_forwarded_address(start_server):
    server = start_server("--trust-proxy", "127.0.0.1")
    table, guesser = open_table(server.url), {"X-Forwarded-For": "2001:db8::1"}
    assert guess_until_stopped(server, lambda _: guesser)
    actions, start = f"{table.api}/actions", {"type": "start"}
    assert http.post(actions, json=start, headers=guesser).status_code == 429
    assert http.post(actions, json=start, headers=guesser | bearer(table.token)).status_code == 409


def test_one_address_opens_only_so_many_tables(start_server):
    server = start_server()
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        answers = (client.post("/api/tables") for _ in range(limits.TABLES_AN_HOUR + 200))
        opened, refusal = next(each for each in enumerate(answers) if each[1].status_code != 201)
    assert opened >= limits.TABLES_AN_HOUR
    assert (refusal.status_code, refusal.json()["error"]) == (429, "too_fast")


def test_an_allowance_is_regained_evenly(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr("chicago_dice.allowance.monotonic", lambda: now[0])
    allowance = Allowance(60, 3600, "Wait.")
    for _ in range(60):
        assert not allowance.is_spent("a")
        allowance.spend("a")
    assert (allowance.is_spent("a"), allowance.is_spent("b")) == (True, False)
    now[0] += 60
    assert not allowance.is_spent("a")
    assert isinstance(allowance.refusal(), TooFastError)


def test_a_table_seats_ten_thousand_and_no_more(server):
    table = open_table(server.url, players=[f"Player {n}" for n in range(limits.SEATS - 1)])
    assert table.join("Last")["seat"] == limits.SEATS
    assert http.post(f"{table.api}/players", json={"name": "Late"}).json()["error"] == "table_full"


def test_a_turn_lasts_an_hour_at_most(server):
    table = open_table(server.url, turn_seconds=limits.TURN_SECONDS)
    assert table.send("configure", turn_seconds=limits.TURN_SECONDS + 1).status_code == 422


def test_one_request_for_a_seat_too_many_is_refused_and_none_is_dropped(server):
    names = [f"Player {n}" for n in range(limits.OPEN_CLAIMS + 1)]
    table = open_table(server.url, players=names)
    oldest, *_, last = [
        http.post(f"{table.api}/claims", json={"name": name, "token": f"{n:020}"})
        for n, name in enumerate(names)
    ]
    assert last.status_code == 429
    assert table.send("hand-over", claim=oldest.json()["claim"]).status_code == 200


def test_a_table_idle_for_a_day_answers_only_its_own_tokens_until_one_wakes_it(server):
    table = open_table(server.url)
    token = table.join("Sam")["token"]
    make_idle(server, table, DAY - 60)
    assert http.get(table.api).status_code == 200
    make_idle(server, table, DAY + 60)
    for path in ("", "/chances", "/games/1", "/games/1.csv"):
        assert http.get(f"{table.api}{path}").json()["error"] == "table_closed"
    assert http.post(f"{table.api}/players", json={"name": "Kim"}).status_code == 401
    with pytest.raises(ConnectionClosed, match="table_closed"), Watcher(table):
        pass
    assert http.get(table.api, headers=bearer(token)).status_code == 200
    assert table.join("Kim")["seat"] == 2


def test_the_owner_can_have_old_tables_deleted(start_server):
    server = start_server(env={"CHICAGO_KEEP_DAYS": "30"})
    old, recent = open_table(server.url), open_table(server.url)
    make_idle(server, old, 31 * DAY)
    make_idle(server, recent, 29 * DAY)
    server.restart()
    wait_until(lambda: http.get(old.api).status_code == 404)
    assert http.get(recent.api, headers=bearer(recent.token)).status_code == 200
