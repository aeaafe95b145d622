"""The live feed as server-sent events, for a page whose socket never opens. Private to our pages.

The socket's own handler runs behind it, so both have the same messages, checks and refusals.
Each message is an event. A closing is one more, named `close`, with its `code` and `reason`.
A stream carries nothing from the page, which sends its actions by POST.
"""

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from chicago_dice.web.api.live import live
from chicago_dice.web.api.openapi import encode_json

# Set in the scope of a request whose answer has no end: see server/http_protocol.py.
ENDLESS = "chicago.endless"

# The page cannot ask whether the server is there, so it is told, well within its own patience.
_HEARTBEAT_SECONDS = 2
# The last two ask proxies to pass each event on at once.
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
]


class _StreamAsSocket:
    """Turns the ASGI messages of a WebSocket into those of an HTTP response, and back."""

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive = receive
        self._send = send
        self._is_accepted = False

    async def receive(self) -> Message:
        if not self._is_accepted:
            return {"type": "websocket.connect"}
        try:
            async with asyncio.timeout(_HEARTBEAT_SECONDS):
                while (await self._receive())["type"] != "http.disconnect":
                    pass
        except TimeoutError:
            return {"type": "websocket.receive", "text": "?"}
        return {"type": "websocket.disconnect"}

    async def send(self, message: Message) -> None:
        if message["type"] == "websocket.accept":
            self._is_accepted = True
            await self._send({"type": "http.response.start", "status": 200, "headers": [*_HEADERS]})
        elif message["type"] == "websocket.send":
            event = f"data: {message['text']}\n\n".encode()
            await self._send({"type": "http.response.body", "body": event, "more_body": True})
        else:
            closing = encode_json({"code": message["code"], "reason": message["reason"]})
            event = b"event: close\ndata: %b\n\n" % closing
            await self._send({"type": "http.response.body", "body": event})


class _LiveResponse(Response):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope[ENDLESS] = True
        stream = _StreamAsSocket(receive, send)
        await live(WebSocket({**scope, "type": "websocket"}, stream.receive, stream.send))


async def events(request: Request) -> Response:
    return _LiveResponse()


ROUTES = [Route("/api/pages/{code}/live", events)]
