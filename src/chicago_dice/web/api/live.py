"""A table's socket: the live feed goes out, and actions come in.

A refusal of the feed closes the socket with 4000 plus its HTTP status, and its word as the reason.
A refusal of an action is an answer like any other. A page that has heard nothing for a while may
send any other text, and gets `{version}` back. A page that was left open across an upgrade names
another `build`, and is told by 4426 to load itself again.
"""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from http import HTTPStatus

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from chicago_dice.errors import ChicagoError
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.tables.view.watcher import Watcher
from chicago_dice.web.api import socket_actions
from chicago_dice.web.built_files import build
from chicago_dice.web.refusals import status_of
from chicago_dice.web.requests import access_of, seats_of, table_at, token_of

# An ASGI extension that a server may offer: see server/wire.py.
SEND_NOW = "chicago.send_now"


async def live(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        if socket.query_params.get("build", build()) != build():
            await socket.close(4000 + HTTPStatus.UPGRADE_REQUIRED, "other_build")
            return
        try:
            seats = frozenset(seats_of(socket)) or None
            table = await table_at(socket)
            with table.watching(seats, is_tv="tv" in socket.query_params) as watcher:
                await _converse(socket, table, watcher)
        except ChicagoError as refusal:
            await _refuse(socket, refusal)


async def _converse(socket: WebSocket, table: RunningTable, watcher: Watcher) -> None:
    watcher.send_now = socket.scope.get("extensions", {}).get(SEND_NOW, {}).get("send")
    messages = table.messages(token_of(socket), watcher)
    await socket.send_text(await anext(messages))
    telling = asyncio.create_task(_tell(socket, messages))
    try:
        # A task of its own is cheaper to wake: waking this one resumes all the middleware too.
        await asyncio.create_task(_hear(socket, table, watcher))
    finally:
        telling.cancel()


async def _hear(socket: WebSocket, table: RunningTable, watcher: Watcher) -> None:
    while await _answer_next(socket, table, watcher):
        pass


async def _answer_next(socket: WebSocket, table: RunningTable, watcher: Watcher) -> bool:
    """Answers the next message, if one comes. Actions wait their turn, so none can pile up."""
    message = await socket.receive()
    if message["type"] != "websocket.receive":
        return False
    if sent := socket_actions.read(message.get("text") or ""):
        answer = await socket_actions.answer(socket, table, sent)
        if socket.application_state is WebSocketState.CONNECTED:
            await socket.send_text(answer)
    elif not watcher.outbox:
        watcher.post(watcher.version, f'{{"version":{watcher.version}}}')
    return socket.application_state is not WebSocketState.DISCONNECTED


async def _tell(socket: WebSocket, messages: AsyncGenerator[str, None]) -> None:
    with suppress(WebSocketDisconnect):
        try:
            async with aclosing(messages):
                # Not `async for`, whose variable would keep the whole table's text in memory.
                while socket.application_state is WebSocketState.CONNECTED:
                    await socket.send_text(await anext(messages))
        except ChicagoError as refusal:
            await _refuse(socket, refusal)


async def _refuse(socket: WebSocket, refusal: ChicagoError) -> None:
    access_of(socket).note_refusal(socket, refusal)
    await socket.close(4000 + status_of(refusal), refusal.code)
