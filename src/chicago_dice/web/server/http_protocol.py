"""uvicorn's HTTP connection, with limits on a request's headers and on how slowly it may come.

uvicorn has no setting for either. The site runs without this, behind a proxy that has such limits.
"""

import math
import sys
from asyncio import TimerHandle, Transport
from functools import cache
from http import HTTPStatus

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from chicago_dice import limits
from chicago_dice.web.api.event_stream import ENDLESS
from chicago_dice.web.api.openapi import Refusal, encode_json

# How long a request that has begun may take to finish, once the server is told to stop.
GRACE_SECONDS = 4

_REFUSAL = encode_json(
    Refusal("too_large", f"A request's headers hold at most {limits.HEADER_BYTES // 1024} KB.")
)
_TOO_LARGE = (
    b"HTTP/1.1 %d Request Header Fields Too Large\r\ncontent-type: application/json\r\n"
    b"content-length: %d\r\nconnection: close\r\n\r\n%b"
) % (HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, len(_REFUSAL), _REFUSAL)


@cache
def _room_to_keep() -> float:
    """Past this many, a connection closes with its answer.

    Each phone's browser would keep several that it is done with, and leave no room for sockets.
    """
    if sys.platform == "win32":
        return math.inf
    import resource

    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return math.inf if allowed == resource.RLIM_INFINITY else allowed * 2 / 3


class Connection(HttpToolsProtocol):
    _deadline: TimerHandle | None = None
    # What has come since the last end of a head, or piece of a body: headers, as a rule.
    _header_bytes = 0
    _body_bytes = 0
    # Requests that came before the latest, and had not been answered by then.
    _earlier: tuple[RequestResponseCycle, ...] = ()

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_waiting()

    def data_received(self, data: bytes) -> None:
        self._start_waiting()
        self._header_bytes += len(data)
        super().data_received(data)
        if self._header_bytes > limits.HEADER_BYTES and not self.transport.is_closing():
            self._refuse_headers()

    def on_message_begin(self) -> None:
        self._start_waiting()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if self._header_bytes > limits.HEADER_BYTES and self._head_is_too_large():
            self._refuse_headers()
            raise ValueError("Stops the parser.")
        self._header_bytes = self._body_bytes = 0
        cycles = (*self._earlier, self.cycle)
        self._earlier = tuple(each for each in cycles if each and not each.response_complete)
        if len(self.connections) > _room_to_keep():
            self.retire(within=0)
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        """An upload over a slow link may take as long as it needs, if it keeps coming."""
        self._header_bytes = 0
        self._body_bytes += len(body)
        wanted = self.cycle and not self.cycle.response_complete
        if wanted and self._body_bytes >= limits.SLOWEST_BODY_BYTES:
            self._body_bytes = 0
            self._stop_waiting()
            self._start_waiting()
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        self._stop_waiting()
        super().on_message_complete()
        if self.cycle and self.cycle.response_complete and not self.parser.should_upgrade():
            # It was refused before its body had come, and uvicorn has stopped timing the silence.
            self._start_waiting()

    def handle_websocket_upgrade(self) -> None:
        self._stop_waiting()
        super().handle_websocket_upgrade()

    def send_400_response(self, msg: str) -> None:
        if not self.transport.is_closing():
            super().send_400_response(msg)

    def connection_lost(self, exc: Exception | None) -> None:
        """uvicorn tells only the latest request. An earlier one would write to a closed socket."""
        self._stop_waiting()
        super().connection_lost(exc)
        for cycle in self._earlier:
            cycle.disconnected = True

    def shutdown(self) -> None:
        """Hangs up on a stream, and on a client that stalls before uvicorn cancels its request."""
        super().shutdown()
        self.loop.call_later(0 if self._is_streaming() else GRACE_SECONDS, self.transport.abort)

    def pause_writing(self) -> None:
        """A stream that is not read is given up, as a socket is that does not answer its ping."""
        super().pause_writing()
        if self._is_streaming():
            self._start_waiting()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._is_streaming():
            self._stop_waiting()

    def _is_streaming(self) -> bool:
        return bool(self.cycle and ENDLESS in self.cycle.scope)

    def _head_is_too_large(self) -> bool:
        headers = sum(len(name) + len(value) + len(b": \r\n") for name, value in self.headers)
        return len(self.url) + headers > limits.HEADER_BYTES

    def _refuse_headers(self) -> None:
        self.transport.write(_TOO_LARGE)
        self.transport.close()

    def _start_waiting(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(limits.REQUEST_SECONDS, self._time_is_up)

    def _stop_waiting(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None

    def _time_is_up(self) -> None:
        """A client is not to blame while the server is working on a whole request of its."""
        self._deadline = None
        cycles = filter(None, (*self._earlier, self.cycle))
        if any(not each.more_body and not each.response_started for each in cycles):
            self._start_waiting()
        else:
            self.transport.abort()
