"""A screen that follows a table's live feed."""

import json
from contextlib import ExitStack

from websockets.sync.client import connect

from tests.support.live import fold
from tests.support.waiting import PATIENCE_SECONDS


class Screen:
    """A TV, or with `seats` a phone."""

    def __init__(self, table, seats=()):
        self.seats = seats
        self.name = f"phone of seats {seats}" if seats else "TV"
        query = "&".join(f"seat={seat}" for seat in seats)
        self._open = ExitStack()
        self._socket = self._open.enter_context(
            connect(f"{table.live}?{query}", proxy=None, max_queue=None, ping_interval=None)
        )
        self.view = {}
        self._receive()

    def close(self):
        self._open.close()

    @property
    def version(self):
        return self.view["version"]

    def catch_up(self, version):
        """A phone is not told of other players' quiet notes, so it asks for the version."""
        while self.version < version:
            if self.seats:
                self._socket.send("?")
            self._receive()

    def ask(self, token, action):
        """Sends an action over the socket, and gives the answer."""
        self._socket.send(json.dumps({"id": 1, "token": token, "action": action}))
        while "id" not in (message := self._receive()):
            pass
        return message

    def differences(self, other):
        """A line for each value in which the two views differ."""
        found = list(_differences(self.view, other.view, "view"))
        if not self.seats and list(self.view["rows"]) != list(other.view["rows"]):
            found.append(f"order: {list(self.view['rows'])} against {list(other.view['rows'])}")
        return found

    def _receive(self):
        message = json.loads(self._socket.recv(PATIENCE_SECONDS))
        if "id" not in message:
            self.view = fold(self.view, message)
        return message


def _differences(one, other, path):
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            yield from _differences(one.get(key), other.get(key), f"{path}.{key}")
    elif one != other:
        yield f"{path}: {one} against {other}"
