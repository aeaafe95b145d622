"""Does for the site what uvicorn does: it turns the worker's requests and sockets into ASGI."""

import asyncio
import datetime
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, NamedTuple, Self
from urllib.parse import unquote

from jinja2 import FileSystemBytecodeCache
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Scope

from chicago_dice.errors import ChicagoError
from chicago_dice.locales import languages
from chicago_dice.phrases import Phrase, phrase
from chicago_dice.runners.base import Runners
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.in_browser.games_file import load_games
from chicago_dice.web.in_browser.saved_log import SavedLog, Saving, Storage
from chicago_dice.web.pages.rendering import templates_in
from chicago_dice.web.refusals import status_of, worded
from chicago_dice.web.requests import language_of
from chicago_dice.web.server.site import build_site
from chicago_dice.web.settings import Settings

Headers = list[tuple[str, str]]
# Makes a library importable that is not here yet. It gives "fetched", or a key of `_NOT_FETCHED`.
FetchModule = Callable[[str], Awaitable[str]]

_ALL_GAMES = "/api/pages/all-games"
_RESTARTING = 1012
_NOT_FETCHED = {
    "left_out": (501, "needs_server", phrase("That needs Chicago running on a computer.")),
    "network": (
        503,
        "not_fetched",
        phrase("That could not be fetched. It needs the internet once; check your connection."),
    ),
    "outdated": (
        503,
        "outdated",
        phrase("That needs the new version of the game. Update it on the first page."),
    ),
}


class Answer(NamedTuple):
    status: int
    headers: Headers
    body: bytes


class Socket:
    """The site's end of a page's socket."""

    def __init__(self, tell: Callable[[str], None], close: Callable[[int, str], None]) -> None:
        self._tell, self._close = tell, close
        self._heard = asyncio.Queue[Message]()
        self._heard.put_nowait({"type": "websocket.connect"})

    def hear(self, text: str) -> None:
        self._heard.put_nowait({"type": "websocket.receive", "text": text})

    def hang_up(self) -> None:
        self._heard.put_nowait({"type": "websocket.disconnect", "code": 1000})

    def close(self, code: int, reason: str = "") -> None:
        self._close(code, reason)
        self.hang_up()

    async def receive(self) -> Message:
        return await self._heard.get()

    async def send(self, message: Message) -> None:
        if message["type"] == "websocket.send":
            self._tell(message["text"])
        elif message["type"] == "websocket.close":
            self.close(message["code"], message["reason"])


class Host:
    def __init__(self, log: SavedLog, fetch_module: FetchModule) -> None:
        self._log = log
        self._saving = Saving(log)
        self._fetch_module = fetch_module
        runners = Runners(reads=self._saving, writes=self._saving)
        self._site = build_site(log, runners, Settings("127.0.0.1", 0))
        self._state: dict[str, Any] = {}
        self._lifespan = asyncio.Queue[Message]()
        self._sockets: set[Socket] = set()
        self._tasks: set[asyncio.Future[None]] = set()

    @classmethod
    async def start(
        cls,
        stored: bytes | memoryview,
        storage: Storage,
        fetch_module: FetchModule,
        compiled_templates: str,
    ) -> Self:
        Path(compiled_templates).mkdir(exist_ok=True)
        for templates in map(templates_in, languages().values()):
            templates.globals["alone"] = True
            templates.bytecode_cache = FileSystemBytecodeCache(compiled_templates)
        host = cls(SavedLog(bytes(stored), storage), fetch_module)
        await host._begin_lifespan()
        return host

    async def answer(
        self, method: str, address: str, headers: Headers, body: bytes | memoryview
    ) -> Answer:
        """`address` is the path and the query, from the site's root."""
        scope = self._scope(address, headers, type="http", method=method)
        if scope["path"] == _ALL_GAMES:
            return await _ask(await self._all_games(scope, bytes(body)), scope, b"")
        try:
            return await _ask(self._site, dict(scope), bytes(body))
        except ModuleNotFoundError as missing:
            outcome = await self._fetch_module(missing.name or "")
        site = self._site if outcome == "fetched" else _refusal(scope, *_NOT_FETCHED[outcome])
        return await _ask(site, scope, bytes(body))

    def open_socket(
        self,
        address: str,
        headers: Headers,
        tell: Callable[[str], None],
        close: Callable[[int, str], None],
    ) -> Socket:
        socket = Socket(tell, close)
        scope = self._scope(address, headers, type="websocket")
        self._sockets.add(socket)
        serving = self._keep(self._site(scope, socket.receive, socket.send))
        serving.add_done_callback(lambda _: self._sockets.discard(socket))
        return socket

    async def _all_games(self, scope: Scope, body: bytes) -> Response:
        """Gives the file of all games, or loads the one that is posted."""
        if scope["method"] != "POST":
            name = f"chicago-games-{datetime.date.today()}.db"
            headers = {"Content-Disposition": f'attachment; filename="{name}"'}
            content = await self._saving.do(self._log.as_file)
            return Response(content, headers=headers, media_type="application/octet-stream")
        if_here = HTTPConnection(scope).query_params.get("if_here")
        try:
            loaded = await load_games(body, if_here, self._log, self._saving)
        except ChicagoError as refusal:
            return _refusal(scope, status_of(refusal), refusal.code, refusal.message)
        # The tables in memory may be of logs that were replaced, so all are read anew.
        self._lifespan.put_nowait({"type": "lifespan.shutdown"})
        await self._begin_lifespan()
        for socket in self._sockets:
            socket.close(_RESTARTING)
        return json_response(loaded)

    async def _begin_lifespan(self) -> None:
        self._lifespan, said = asyncio.Queue[Message](), asyncio.Queue[Message]()
        self._lifespan.put_nowait({"type": "lifespan.startup"})
        scope = {"type": "lifespan", "state": self._state}
        self._keep(self._site(scope, self._lifespan.get, said.put))
        await said.get()

    def _scope(self, address: str, headers: Headers, **kind: str) -> Scope:
        path, _, query = address.partition("?")
        return {
            **kind,
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(name.lower().encode(), value.encode()) for name, value in headers],
            "state": dict(self._state),
        }

    def _keep(self, running: Awaitable[None]) -> asyncio.Future[None]:
        task = asyncio.ensure_future(running)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


def _refusal(scope: Scope, status: int, code: str, message: Phrase | str) -> Response:
    return json_response(worded(code, message, language_of(HTTPConnection(scope))), status)


async def _ask(site: ASGIApp, scope: Scope, body: bytes) -> Answer:
    asked = asyncio.Queue[Message]()
    asked.put_nowait({"type": "http.request", "body": body})
    sent: list[Message] = []

    async def send(message: Message) -> None:
        sent.append(message)

    await site(scope, asked.get, send)
    start, *parts = sent
    headers = [(name.decode(), value.decode("latin-1")) for name, value in start["headers"]]
    return Answer(int(start["status"]), headers, b"".join(each.get("body", b"") for each in parts))
