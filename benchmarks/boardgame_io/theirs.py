"""A match on boardgame.io, spoken to as its own client does: the lobby's API, then Socket.IO."""

import asyncio
import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Literal

from benchmarks.load.audience import Audience
from benchmarks.load.host import ROUNDS
from benchmarks.load.http import Browser
from benchmarks.load.server import Server
from benchmarks.load.websocket import Socket

_FOLDER = Path(__file__).parent
VERSION = json.loads((_FOLDER / "package.json").read_text())["dependencies"]["boardgame.io"]

# How Socket.IO's packets begin.
_OPENED, _PING, _PONG = b"0{", b"2", b"3"
_CONNECT, _EVENT = b"40/chicago,", b"42/chicago,"
_THROWN = (_EVENT + b'["update"', _EVENT + b'["patch"')
_PRESENCE = _EVENT + b'["matchData"'
_PRESENT = b'"isConnected":true'


def install() -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("This benchmark needs Node.js and npm.")
    options = ("--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--silent")
    subprocess.run([npm, "install", *options], cwd=_FOLDER, check=True)


def their_server(updates: Literal["states", "patches"]) -> Server:
    env = os.environ | {"NODE_ENV": "production"}
    return Server(["node", _FOLDER / "server.js", updates], "/games", env)


class _Client:
    def __init__(self, match: str, player: str, credentials: str, audience: Audience) -> None:
        self.socket = Socket(self._receive)
        self.sees_everyone = asyncio.Event()
        self._match, self._player, self._credentials = match, player, credentials
        self._audience = audience

    def throw(self, state_id: int) -> None:
        move = {"type": "throwDice", "args": [], "playerID": self._player}
        action = {"type": "MAKE_MOVE", "payload": move | {"credentials": self._credentials}}
        self._emit("update", action, state_id, self._match, self._player)

    def _emit(self, *event: object) -> None:
        self.socket.send(_EVENT + json.dumps(event).encode())

    def _receive(self, text: bytes) -> None:
        if text.startswith(_THROWN):
            self._audience.hear(text)
        elif text == _PING:
            self.socket.send(_PONG)
        elif text.startswith(_OPENED):
            self.socket.send(_CONNECT)
        elif text.startswith(_CONNECT):
            self._emit("sync", self._match, self._player, self._credentials)
        elif text.startswith(_PRESENCE) and text.count(_PRESENT) == len(self._audience.sockets):
            self.sees_everyone.set()


class TheirTable:
    def __init__(self, port: int) -> None:
        self._port = port
        self._clients: list[_Client] = []
        self._audience = Audience()

    @property
    def bytes_received(self) -> int:
        return self._audience.bytes_received

    async def start(self, seats: int) -> None:
        lobby = Browser(self._port)
        match = (await lobby.call("/games/chicago/create", {"numPlayers": seats}))["matchID"]
        for index in range(seats):
            joining = {"playerID": str(index), "playerName": f"Player {index + 1}"}
            joined = await lobby.call(f"/games/chicago/{match}/join", joining)
            credentials = joined["playerCredentials"]
            self._clients.append(_Client(match, str(index), credentials, self._audience))
        lobby.close()
        self._audience.sockets = [client.socket for client in self._clients]
        for socket in self._audience.sockets:
            await socket.open(self._port, "/socket.io/?EIO=4&transport=websocket")
        for client in self._clients:
            await client.sees_everyone.wait()

    async def throw(self, seat: int, round: int) -> float:
        self._clients[seat - 1].throw((round - 1) * len(self._clients) + seat - 1)
        text, heard_at = await self._audience.message()
        logged = json.loads(text.removeprefix(_EVENT))[-1][0]["action"]["payload"]
        last = (seat, round) == (len(self._clients), ROUNDS)
        if (logged["playerID"], b'"winners"' in text) != (str(seat - 1), last):
            raise RuntimeError(f"That is not seat {seat}'s throw in round {round}: {text!r}")
        return heard_at

    def leave(self) -> None:
        self._audience.leave()
