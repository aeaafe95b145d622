"""One browser's HTTP connection, cheap enough that one core can hold thousands."""

import asyncio
from typing import Any, cast

import httptools
import msgspec

LOOPBACK = "127.0.0.1"


class RefusedError(Exception):
    """The answer's status was not a success."""


def browser_headers(port: int) -> str:
    """What a phone's browser adds to every request, and a server has to read."""
    return (
        f"Host: {LOOPBACK}:{port}\r\n"
        f"Origin: http://{LOOPBACK}:{port}\r\n"
        "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko)"
        " Chrome/140.0.0.0 Mobile Safari/537.36\r\n"
        "Accept: */*\r\n"
        "Accept-Encoding: gzip, deflate\r\n"
        "Accept-Language: en-GB,en;q=0.9\r\n"
    )


class Connection(asyncio.Protocol):
    """Kept alive, and opened again once the server has closed it. Calls take turns."""

    def __init__(self, port: int) -> None:
        self.bytes_received = 0
        self._port = port
        self._headers = browser_headers(port)
        self._transport: asyncio.Transport | None = None
        self._turn = asyncio.Lock()
        self._answer: asyncio.Future[int] | None = None
        self._body = b""

    async def call(self, path: str, body: object = None, token: str | None = None) -> Any:
        """Gives the JSON answer. With a `body` it is a POST."""
        content = b"" if body is None else msgspec.json.encode(body)
        head = f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\n{self._headers}"
        if content:
            head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        if token:
            head += f"Authorization: Bearer {token}\r\n"
        async with self._turn:
            status = await self._exchange(f"{head}\r\n".encode() + content)
            if status >= 300:
                raise RefusedError(f"{path}: {status} {self._body.decode()}")
            return msgspec.json.decode(self._body)

    def close(self) -> None:
        if self._transport:
            self._transport.close()

    async def _exchange(self, request: bytes) -> int:
        loop = asyncio.get_running_loop()
        transport = self._transport
        if transport is None:
            transport, _ = await loop.create_connection(lambda: self, LOOPBACK, self._port)
        self._answer, self._body = loop.create_future(), b""
        transport.write(request)
        return await self._answer

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._parser = httptools.HttpResponseParser(self)

    def connection_lost(self, error: Exception | None) -> None:
        self._transport = None
        if self._answer and not self._answer.done():
            self._answer.set_exception(ConnectionResetError("The server hung up."))

    def data_received(self, data: bytes) -> None:
        self.bytes_received += len(data)
        self._parser.feed_data(data)

    def on_body(self, chunk: bytes) -> None:
        self._body += chunk

    def on_message_complete(self) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_result(self._parser.get_status_code())
