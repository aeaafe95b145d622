"""A cheer passes over the screens of the whole table, and leaves no trace."""

import json
import sqlite3
import time
from contextlib import closing

import pytest

from chicago_dice import limits
from tests.support.client import open_table
from tests.support.live import Watcher
from tests.support.waiting import PATIENCE_SECONDS

HEART = {"type": "cheer", "picture": "heart"}


@pytest.fixture
def table(server):
    return open_table(server.url, settings={"occasion": "party"})


def send(phone, guest, action):
    sent = {"id": 1, "token": guest["token"], "action": action | {"seat": guest["seat"]}}
    phone.socket.send(json.dumps(sent))


def status(phone):
    while "id" not in (message := json.loads(phone.socket.recv(PATIENCE_SECONDS))):
        assert "signal" not in message, "A phone was sent a cheer."
    return message["status"]


def cheers_seen(table, tv):
    """All that came before a change which is made now."""
    tv.at(table.act("configure", locked=True)["version"])
    return [message["signal"] for message in map(json.loads, tv.texts) if "signal" in message]


def test_only_the_tv_is_told_and_the_version_stays(table):
    ana = table.join("Ana")
    before = table.read()
    with Watcher(table) as tv, Watcher(table, 1) as phone:
        send(phone, ana, HEART)
        assert status(phone) == 200
        version = before["version"]
        told = {"version": version, "signal": HEART | {"seat": 1}, "signalled_at": version}
        assert tv.receive() == told
    assert table.read() == before


def test_a_cheer_needs_its_own_seat_a_known_picture_a_party_and_the_hosts_leave(table):
    ana, ben = table.join("Ana"), table.join("Ben")

    def cheer(token=ana["token"], **fields):
        return table.send(token=token, **HEART | {"seat": 1} | fields).status_code

    with Watcher(table) as tv:
        assert (cheer("a guess"), cheer(ben["token"]), cheer(table.token, seat=9)) == (
            401,
            403,
            404,
        )
        assert (cheer(picture="<b>boo</b>"), cheer(text="boo")) == (400, 400)
        for settings in {"cheers": False}, {"cheers": True, "occasion": "class"}:
            table.act("configure", **settings)
            assert cheer() == 409
        table.act("configure", occasion="party")
        table.act("remove", seat=1)
        assert cheer() == 403
        assert cheers_seen(table, tv) == []


def test_neither_one_guest_nor_a_crowd_can_flood_the_screen(table):
    masher, *crowd = (table.join(f"Guest {number}") for number in range(60))
    with Watcher(table) as tv, Watcher(table, 1) as phone:

        def cheer(guest):
            """One at a time, since a TV that is still being sent one cheer misses the next."""
            send(phone, guest, HEART)
            return status(phone)

        began = time.monotonic()
        assert {cheer(masher) for _ in range(100)} == {200, 429}
        assert {cheer(guest) for guest in crowd} == {200}
        seconds_worth = time.monotonic() - began + 3
        seats = [cheer["seat"] for cheer in cheers_seen(table, tv)]
    assert 3 <= seats.count(1) <= seconds_worth * limits.CHEERS_A_SECOND_A_SEAT
    assert 10 <= len(seats) <= seconds_worth * limits.CHEERS_A_SECOND_A_TABLE


def test_a_cheer_passes_while_a_change_waits_for_the_logs_lock(start_server):
    own_server = start_server()
    table = open_table(own_server.url, settings={"occasion": "party"})
    ana = table.join("Ana")
    with Watcher(table) as tv, Watcher(table, 1) as phone:
        with closing(sqlite3.connect(own_server.data)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            tv.socket.send(json.dumps({"id": 1, "token": table.token, "action": {"type": "start"}}))
            send(phone, ana, HEART)
            assert status(phone) == 200
            assert "signal" in tv.receive()
        tv.until(lambda seen: seen["status"] == "playing")
