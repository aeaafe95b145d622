"""A reverse proxy on loopback that speaks HTTPS and serves one sub-path."""

import asyncio
import ssl
import threading
from contextlib import suppress

import trustme

from tests.support.browser import INSECURE_HOST
from tests.support.ports import free_port

SUB_PATH = "/games/chicago"


class Proxy:
    """One that `strips` takes the sub-path off and names the server as the host, as nginx does
    unless told otherwise. The other kind passes both on as they came.

    `sockets` may "pass", or like a relay or a school's filter "hang" or be "refused".
    """

    def __init__(self, *, strips, sockets="pass"):
        self._strips = strips
        self.sockets = sockets
        self._port = free_port()
        self.url = f"https://{INSECURE_HOST}:{self._port}{SUB_PATH}"
        self.strays = []

    def start(self, server_port):
        self._server_port = server_port
        ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(ready)))
        self._thread.start()
        ready.wait()

    def stop(self):
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    async def _serve(self, ready):
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        trustme.CA().issue_cert(INSECURE_HOST).configure_cert(tls)
        try:
            listener = await asyncio.start_server(self._relay, "127.0.0.1", self._port, ssl=tls)
        finally:
            ready.set()
        await self._stopping.wait()
        listener.close()

    async def _relay(self, from_browser, to_browser):
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            head = (await from_browser.readuntil(b"\r\n\r\n")).decode("latin-1")
            if "Upgrade: websocket" in head and self.sockets == "hang":
                await from_browser.read()
            elif "Upgrade: websocket" in head and self.sockets == "refused":
                to_browser.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
            elif head.split()[1].startswith(f"{SUB_PATH}/"):
                from_server, to_server = await asyncio.open_connection(
                    "127.0.0.1", self._server_port
                )
                to_server.write(self._rewritten(head).encode("latin-1"))
                await asyncio.gather(_pour(from_browser, to_server), _pour(from_server, to_browser))
            else:
                self.strays.append(head.split()[1])
        to_browser.close()

    def _rewritten(self, head):
        # One request a connection, so that every request passes through here.
        head = head.replace("Connection: keep-alive", "Connection: close")
        if not self._strips:
            return head
        head = head.replace(SUB_PATH, "", 1)
        return head.replace(
            f"Host: {INSECURE_HOST}:{self._port}", f"Host: 127.0.0.1:{self._server_port}"
        )


async def _pour(source, sink):
    try:
        while chunk := await source.read(2**16):
            sink.write(chunk)
            await sink.drain()
    finally:
        sink.close()
