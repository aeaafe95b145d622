"""The live feed."""

import hashlib
import json
import random
import socket
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from chicago_dice.web.server import wire
from tests.support.client import http, open_table
from tests.support.live import Watcher
from tests.support.mischief import random_action


@pytest.mark.parametrize(
    "options",
    [
        {"rules": "double-roll", "latecomers": "catch-up"},
        {"order": "together", "real_dice": True, "ties": "playoff"},
        {"order": "straight", "real_dice": True},
        {"real_dice": True, "latecomers": "catch-up", "ties": "playoff"},
    ],
    ids=str,
)
def test_the_changes_always_add_up_to_the_table(server, options):
    dice = random.Random(str(options))
    seed = {} if options.get("real_dice") else {"seed": "feed"}
    table = open_table(server.url, players=["Ana", "Ben", "Priya"], **options, **seed)
    with Watcher(table) as tv, Watcher(table, 2) as phone:
        for _ in range(120):
            table.send(**random_action(table, dice))
            now = table.read()
            assert tv.at(now["version"]) == now
            assert phone.at(now["version"]) == now | {
                "players": [row for row in now["players"] if row["seat"] == 2],
                "turns": [turn for turn in now["turns"] if turn["seat"] == 2],
                "winners": [seat for seat in now["winners"] if seat == 2],
            }
            with Watcher(table) as fresh:
                assert (fresh.picture.parts, fresh.picture.marks) == (
                    tv.picture.parts,
                    tv.picture.marks,
                )
            assert "host" not in phone.picture.parts
            for name, fields in phone.picture.parts.items():
                assert fields.items() <= tv.picture.parts[name].items()
            assert phone.picture.marks.get(2) == tv.picture.marks.get(2)


def test_later_messages_carry_only_what_changed(site):
    table = open_table(site, players=[f"Player {number}" for number in range(200)])
    table.act("start")
    with Watcher(table) as tv:
        assert tv.first["table"] == table.read()
        tv.at(table.throw()["version"])
    assert max(map(len, tv.texts[1:])) < 1000


def test_what_a_phone_is_sent_does_not_grow_with_the_table(server):
    def sent(seats):
        names = [f"Player {number:04}" for number in range(seats)]
        table = open_table(server.url, order="together", players=names)
        with Watcher(table, 7) as phone:
            phone.at(table.act("start")["version"])
            phone.at(table.act("end")["version"])
            assert [row["seat"] for row in phone.first["table"]["players"]] == [7]
        return sum(map(len, phone.texts))

    assert sent(3000) < sent(10) * 1.05


def test_no_secret_seed_or_token_is_ever_sent_or_printed_and_no_token_is_stored(server):
    table = open_table(server.url, seed="open sesame", players=["Ana"])
    tokens = [table.token, table.join("Sam")["token"], "a-claimants-random-token"]
    with Watcher(table) as tv, Watcher(table, 2) as phone:
        http.post(f"{table.api}/claims", json={"name": "Sam", "token": tokens[2]})
        table.act("start")
        version = table.throw()["version"]
        tv.at(version), phone.at(version)
    shown = json.dumps([tv.texts, phone.texts, table.read(), table.record(), server.output()])
    hashes = [hashlib.sha256(text.encode()).hexdigest() for text in [*tokens, "open sesame:1"]]
    assert not [hidden for hidden in [*tokens, *hashes, "open sesame"] if hidden in shown]
    stored = b"".join(path.read_bytes() for path in Path(server.data).parent.iterdir())
    assert [text for text in [*tokens, hashes[0]] if text.encode() in stored] == [hashes[0]]


def test_a_page_that_asks_whether_the_socket_is_alive_gets_the_version(server):
    table = open_table(server.url)
    with Watcher(table) as tv:
        tv.socket.send("?")
        assert tv.receive() == {"version": tv.first["version"]}


def test_messages_are_not_compressed(server):
    with Watcher(open_table(server.url)) as tv:
        assert "Sec-WebSocket-Extensions" in tv.socket.request.headers
        assert "Sec-WebSocket-Extensions" not in tv.socket.response.headers


@pytest.mark.parametrize(
    ("seats", "code"), [([9], 4404), (["x"], 4400), (range(1, 30), 4413)], ids=str
)
def test_a_feed_that_cannot_be_given_is_closed_with_the_reason(server, seats, code):
    with pytest.raises(ConnectionClosed) as closed, Watcher(open_table(server.url), *seats):
        pass
    assert closed.value.rcvd.code == code


def test_another_site_cannot_watch_or_act(server):
    table = open_table(server.url, players=["Ana"])
    for origin in ("https://elsewhere.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"), Watcher(table, origin=origin):
            pass
        response = http.post(f"{table.api}/players", json={"name": "X"}, headers={"Origin": origin})
        assert (response.status_code, response.json()["error"]) == (403, "other_site")
    with Watcher(table, origin=server.url) as own:
        assert len(own.first["table"]["players"]) == 1


def test_deleting_a_table_sends_its_watchers_away(site):
    table = open_table(site)
    player = {"Authorization": f"Bearer {table.join('Sam')['token']}"}
    with Watcher(table) as tv:
        assert http.delete(table.api, headers=player).status_code == 403
        host = {"Authorization": f"Bearer {table.token}"}
        assert http.delete(table.api, headers=host).status_code == 204
        with pytest.raises(ConnectionClosed, match="no_such_table"):
            tv.receive()
    assert http.get(table.api, headers=host).status_code == 404


def test_a_socket_that_is_not_read_delays_nobody_and_is_not_queued_for(server):
    names = [f"A player with quite a long name {number}" for number in range(2000)]
    table = open_table(server.url, players=names)
    clogged = socket.socket()
    clogged.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    clogged.connect(("127.0.0.1", server.port))
    with Watcher(table, sock=clogged, max_queue=1) as slow, Watcher(table, 1) as quick:
        table.act("start")
        for _ in range(40):
            table.act("end")
            version = table.act("rematch")["version"]
            quick.at(version)
        assert slow.at(version) == table.read()
        assert len(slow.texts) < 40


@pytest.mark.parametrize("length", [0, 125, 126, 2**16 - 1, 2**16])
def test_our_frames_are_those_of_the_websockets_library(length):
    text = "é" * (length // 2) + "x" * (length % 2)
    assert wire._frame(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
