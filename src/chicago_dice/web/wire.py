"""uvicorn's WebSocket, with a way to write a message at once.

Through ASGI, a message wakes a task and is framed anew for each watcher, which costs more than the
write itself. The scope's `SEND_NOW` extension does neither, for a socket that has kept up.
"""

from functools import lru_cache

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

SEND_NOW = "chicago.send_now"


class Wire(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self.scope["extensions"][SEND_NOW] = {"send": self._send_now}
        # The scope has its own copy, and these would cost 4 KB for as long as the socket lives.
        self.request.headers.clear()
        await super().run_asgi()

    def _send_now(self, text: str) -> bool:
        """Says whether it was sent. Only for an accepted socket, with no other send under way."""
        if self.transport.is_closing() or self.transport.get_write_buffer_size():
            return False
        self.transport.write(_frame(text))
        return True


# A table's watchers are told in one go, and most of them the same.
@lru_cache(maxsize=8)
def _frame(text: str) -> bytes:
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
