"""Takes an action straight from uvicorn's HTTP parser to its table, and answers in one write.

A task and the layers of ASGI would add a tenth to the CPU that a throw takes. Only a plain
success is answered here. Anything else goes the usual way, with the outcome if there is one
already, so that the limits on guessing and the shape of a refusal stand in one place.
"""

import asyncio
import re
from functools import partial
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from chicago_dice.errors import ChicagoError
from chicago_dice.tables.views import Answer
from chicago_dice.web import api
from chicago_dice.web.context import bearer_token, decode_json, stated_length
from chicago_dice.web.edge import is_ours
from chicago_dice.web.openapi import encode_json

_ACTIONS = re.compile(r"/api/tables/([A-Za-z]+)/actions")
_LONGEST_BODY = 1024
_OK = b"HTTP/1.1 200 OK\r\n%b\r\ncontent-length: %d\r\ncontent-type: application/json\r\n\r\n%b"


class Shortcut(HttpToolsProtocol):
    """uvicorn still keeps its `cycle` for each request, by which it orders and closes them."""

    # The code and the token of an action whose body is still to come.
    _awaited: tuple[str, str | None] | None = None

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        if cycle.more_body and not cycle.waiting_for_100_continue:
            self._awaited = self._plain_action(cycle)
            if self._awaited:
                return
        super()._start_asgi_task(cycle, app)

    def _plain_action(self, cycle: RequestResponseCycle) -> tuple[str, str | None] | None:
        scope, settings = cycle.scope, self.app_state["settings"]
        found = _ACTIONS.fullmatch(scope["path"].removeprefix(settings.sub_path))
        if found and scope["method"] == "POST":
            headers = dict(scope["headers"])
            length = stated_length(headers.get(b"content-length", b"").decode())
            if 0 < length <= _LONGEST_BODY and is_ours(headers, settings):
                return found[1], bearer_token(headers.get(b"authorization", b"").decode("latin-1"))
        return None

    def on_message_complete(self) -> None:
        super().on_message_complete()
        if self._awaited:
            (code, token), self._awaited = self._awaited, None
            self._act(self.cycle, code, token)

    def _act(self, cycle: RequestResponseCycle, code: str, token: str | None) -> None:
        try:
            action = decode_json(cycle.body, api.ACTION)
            outcome = self.app_state["hall"].table(code).act(token, action)
        except ChicagoError:
            super()._start_asgi_task(cycle, self.app)
        else:
            outcome.add_done_callback(partial(self._answer, cycle))

    def _answer(self, cycle: RequestResponseCycle, outcome: asyncio.Future[Answer]) -> None:
        behind = self.flow.write_paused or self.transport.is_closing()
        if outcome.exception() or behind or not cycle.keep_alive:
            cycle.scope["state"]["outcome"] = outcome
            super()._start_asgi_task(cycle, self.app)
            return
        headers = b"\r\n".join(map(b": ".join, cycle.default_headers))
        body = encode_json(outcome.result())
        self.transport.write(_OK % (headers, len(body), body))
        cycle.response_started = cycle.response_complete = True
        self.on_response_complete()
