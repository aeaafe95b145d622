"""A short way to the three routes that a crowd keeps busy: actions, chances and the live feed.

FastAPI's routing and checking of parameters would triple the web layer's time a request, and hold
13 KB for each open socket. The routes are declared and described like any other, and behave the
same either way. A request that is at all unusual takes the long way.
"""

import re
from collections.abc import Awaitable

from fastapi import Request, Response, WebSocket
from starlette.types import ASGIApp, Receive, Scope, Send

from chicago_dice.errors import ChicagoError
from chicago_dice.web import api, live

_TABLE_ROUTE = re.compile(r"/api/tables/([A-Za-z]+)/([a-z]+)")
_ONLY_SEATS = re.compile(rb"seat=\d{1,9}(&seat=\d{1,9})*")
_NUMBER = re.compile(rb"\d+")


class Express:
    def __init__(self, long_way: ASGIApp) -> None:
        self._long_way = long_way

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        found = _TABLE_ROUTE.fullmatch(scope.get("path", ""))
        code, route = found.groups() if found else ("", "")
        match scope.get("method", "WebSocket"), route:
            case "WebSocket", "live":
                await live.live(WebSocket(scope, receive, send), code)
            case "POST", "actions":
                request = Request(scope, receive)
                await _answer(request, api.act(request, code), send)
            case "GET", "chances" if _ONLY_SEATS.fullmatch(query := scope["query_string"]):
                request, seats = Request(scope, receive), [*map(int, _NUMBER.findall(query))]
                await _answer(request, api.chances(request, code, seats), send)
            case _:
                await self._long_way(scope, receive, send)


async def _answer(request: Request, route: Awaitable[Response], send: Send) -> None:
    try:
        response = await route
    except ChicagoError as refusal:
        response = await request.app.exception_handlers[ChicagoError](request, refusal)
    await response(request.scope, request.receive, send)
