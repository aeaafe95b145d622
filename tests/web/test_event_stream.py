"""The live feed as server-sent events is the socket's feed, with its checks and its refusals."""

import json
import socket
import sys
from contextlib import contextmanager

import httpx
import pytest

from tests.support.client import http, open_table, wait_until
from tests.support.live import Watcher

# The system would otherwise take megabytes off the server's hands.
IMPATIENT_WITH_SMALL_BUFFERS = """
import socket
from chicago_dice import limits
from chicago_dice.cli.main import main
limits.REQUEST_SECONDS, create_server = 2, socket.create_server
def with_small_buffers(*args, **options):
    listener = create_server(*args, **options)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    return listener
socket.create_server = with_small_buffers
main()
"""


def address(table):
    return f"{table.api.replace('/tables/', '/pages/')}/live"


@contextmanager
def stream(table, **query):
    """Gives the lines that are not empty."""
    with http.stream("GET", address(table), params=query) as response:
        assert response.headers["content-type"] == "text/event-stream"
        yield filter(None, response.iter_lines())


def message(line):
    return json.loads(line.removeprefix("data: "))


def closing(lines):
    *_, name, data = lines
    assert name == "event: close"
    return tuple(message(data).values())


def test_a_stream_carries_the_sockets_messages_and_speaks_up_when_all_is_quiet(server):
    table = open_table(server.url, players=["Ana", "data: Ben"])
    with Watcher(table, 2) as phone, stream(table, seat=2) as lines:
        assert message(next(lines)) == phone.first
        version = table.act("rename", seat=2, name="Bea")["version"]
        assert next(each for each in map(message, lines) if "seats" in each) == phone.receive()
        assert message(next(lines)) == {"version": version}


def test_a_stream_is_refused_as_a_socket_is(server):
    table = open_table(server.url, players=["Ana"])
    for query, refusal in [
        ({"build": "older"}, (4426, "other_build")),
        ({"seat": 9}, (4404, "no_such_seat")),
        ({"seat": [1] * 21}, (4413, "too_large")),
    ]:
        with stream(table, **query) as lines:
            assert closing(lines) == refusal
    assert http.get(address(table), headers={"Origin": "http://other.test"}).status_code == 403
    with stream(table) as lines:
        next(lines)
        http.delete(table.api, headers={"Authorization": f"Bearer {table.token}"})
        assert closing(lines) == (4404, "no_such_table")
    assert "/live" not in http.get(f"{server.url}/api/openapi.json").text


def test_a_stream_counts_as_a_watcher_until_it_hangs_up(server):
    table = open_table(server.url)
    with Watcher(table) as other:
        with stream(table, tv=1):
            wait_until(lambda: other.receive().get("has_tv"), "news of the TV")
        wait_until(lambda: other.receive().get("has_tv") is False, "news that it has gone")


@pytest.mark.skipif(sys.platform == "win32", reason="It takes SIGTERM.")
def test_a_server_that_stops_hangs_up_on_its_streams_before_their_next_heartbeat(start_server):
    server = start_server()
    with stream(open_table(server.url)) as lines:
        next(lines), next(lines)
        assert server.stop() == 0
        with pytest.raises(httpx.TransportError):
            next(lines)


def test_a_stream_that_is_not_read_is_given_up(start_server):
    server = start_server(command=(sys.executable, "-c", IMPATIENT_WITH_SMALL_BUFFERS))
    table = open_table(server.url, players=[f"Guest {number}" for number in range(2000)])
    with Watcher(table, 1) as other, socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(f"GET /api/pages/{table.code}/live?tv=1 HTTP/1.1\r\n\r\n".encode())
        wait_until(lambda: other.receive().get("has_tv") is False, "news that it has gone")
