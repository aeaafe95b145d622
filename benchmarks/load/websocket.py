"""As much of a WebSocket client as the two servers need: whole frames, and no compression."""

import asyncio
import base64
import os
from collections.abc import Callable
from typing import cast

from websockets.frames import Frame, Opcode

from benchmarks.load.http import LOOPBACK, browser_headers

# A frame's second byte is its length, or one of these, and then so many bytes hold the length.
_LENGTH_BYTES = {126: 2, 127: 8}
_WHOLE_TEXT, _PING = 0x81, 0x89


class Socket(asyncio.Protocol):
    """Hands each text to `receive` as it arrives. `closed` is set when the connection ends."""

    def __init__(self, receive: Callable[[bytes], None]) -> None:
        self.bytes_received = 0
        self.closed = asyncio.Event()
        self._receive = receive
        self._unread = b""
        self._upgraded = False

    async def open(self, port: int, path: str) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, LOOPBACK, port)
        self._transport.write(
            f"GET {path} HTTP/1.1\r\n{browser_headers(port)}"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n\r\n".encode()
        )

    def send(self, payload: bytes, opcode: Opcode = Opcode.TEXT) -> None:
        if not self._transport.is_closing():
            self._transport.write(Frame(opcode, payload).serialize(mask=True))

    def close(self) -> None:
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, error: Exception | None) -> None:
        self.closed.set()

    def data_received(self, data: bytes) -> None:
        self.bytes_received += len(data)
        data = self._unread + data
        if not self._upgraded and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            self._upgraded = head.startswith(b"HTTP/1.1 101")
            if not self._upgraded:
                self.close()
        self._unread = self._read_frames(data) if self._upgraded else data

    def _read_frames(self, data: bytes) -> bytes:
        """Gives what is left after the last complete frame."""
        while len(data) >= 2:
            start = 2 + _LENGTH_BYTES.get(data[1], 0)
            end = start + (int.from_bytes(data[2:start]) or data[1])
            if len(data) < end:
                break
            if data[0] == _WHOLE_TEXT:
                self._receive(data[start:end])
            elif data[0] == _PING:
                self.send(data[start:end], Opcode.PONG)
            else:
                self.close()
            data = data[end:]
        return data
