"""Actions that go over a table's socket, and wait there for their answers."""

import asyncio
from itertools import count
from typing import Any

import msgspec

from benchmarks.load.http import RefusedError
from benchmarks.load.websocket import Socket


class Calls:
    def __init__(self) -> None:
        self.socket: Socket | None = None
        self._ids = count(1)
        self._waiting: dict[int, asyncio.Future[Any]] = {}

    async def act(self, token: str, action: object) -> Any:
        if self.socket is None:
            raise ConnectionResetError("There is no socket.")
        number = next(self._ids)
        self._waiting[number] = asyncio.get_running_loop().create_future()
        self.socket.send(msgspec.json.encode({"id": number, "token": token, "action": action}))
        answer = await self._waiting[number]
        if answer["status"] != 200:
            raise RefusedError(answer)
        return answer

    def takes(self, text: bytes) -> bool:
        """Whether the text is an answer, which then reaches its caller."""
        if not text.startswith(b'{"id":'):
            return False
        answer = msgspec.json.decode(text)
        if not (waiting := self._waiting.pop(answer["id"])).cancelled():
            waiting.set_result(answer)
        return True

    def hang_up(self) -> None:
        self.socket = None
        while self._waiting:
            if not (answer := self._waiting.popitem()[1]).done():
                answer.set_exception(ConnectionResetError("The server hung up."))
