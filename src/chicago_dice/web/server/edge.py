"""What every request passes first: the sub-path, the check on other sites, and a page's policy."""

import asyncio
import re
from functools import partial

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from chicago_dice.web.api.openapi import Refusal, json_response
from chicago_dice.web.settings import Settings

_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")
# The script in templates/features/guests/join.html. A browser's console names a new hash.
_INLINE_SCRIPT = "'sha256-MG8Dv+8v2fkft1ux5glzRLxkC/LQgo9F6C/znSYvpCw='"
_POLICY = (
    f"default-src 'none'; script-src 'self' {_INLINE_SCRIPT};"
    " style-src 'self'; img-src 'self' data:;"
    " font-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none';"
    " frame-ancestors 'none'; connect-src 'self'"
)
# So many requests for pages begin in one turn of the event loop. Throws are heard in between.
_PAGES_A_TURN = 4
_FROM_ANOTHER_SITE = Refusal(
    "other_site",
    "Other web sites cannot use this server. Behind a proxy, start it with --public-url.",
)


class Edge:
    """`own_pages` tells a page of ours from a sub-path of the same name, such as /dice."""

    def __init__(self, app: ASGIApp, settings: Settings, own_pages: frozenset[str]) -> None:
        self._app = app
        self._settings = settings
        self._prefix = settings.sub_path
        self._own_pages = own_pages
        self._page_slots = asyncio.Semaphore(_PAGES_A_TURN)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers, app = Headers(scope=scope), self._app
        # Some proxies take the sub-path off, and some leave it on.
        if self._prefix and scope["path"].startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix)
        elif scope["type"] == "http" and scope["path"] == self._prefix not in self._own_pages:
            app = RedirectResponse(f"{self._prefix}/")
        ours = _is_ours(headers, self._settings)
        if scope["type"] == "websocket":
            return await (app if ours else WebSocketClose())(scope, receive, send)
        if not ours:
            app = json_response(_FROM_ANOTHER_SITE, 403)
        if not scope["path"].startswith(("/api/", "/static/")):
            async with self._page_slots:
                await asyncio.sleep(0)
        added = {} if scope["path"].startswith("/api/") else self._page_headers(headers)
        return await app(scope, receive, partial(_send_with, added, send))

    def _page_headers(self, headers: Headers) -> dict[str, str]:
        # Before Chromium 70, 'self' does not cover WebSockets.
        hosts = dict.fromkeys(filter(_HOST.fullmatch, (_host(headers), self._settings.public_host)))
        sockets = "".join(f" ws://{host} wss://{host}" for host in hosts)
        return {"content-security-policy": _POLICY + sockets, "referrer-policy": "same-origin"}


def _is_ours(headers: Headers, settings: Settings) -> bool:
    """Browsers name the page behind every action and socket. Other programs name none."""
    origin = headers.get("origin")
    if origin is None or headers.get("sec-fetch-site") == "same-origin":
        return True
    host = origin.partition("://")[2].lower()
    return bool(host) and host in (_host(headers), settings.public_host)


async def _send_with(added: dict[str, str], send: Send, message: Message) -> None:
    if message["type"] == "http.response.start":
        headers = MutableHeaders(scope=message)
        headers.update(added | {"x-content-type-options": "nosniff"})
        headers.setdefault("cache-control", "no-cache")
    await send(message)


def _host(headers: Headers) -> str:
    return headers.get("host", "").lower()
