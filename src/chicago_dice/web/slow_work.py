"""Slow work that anybody may ask for: bounded, shared out fairly, and dropped if nobody waits."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection, Request

from chicago_dice import limits
from chicago_dice.errors import MalformedError, TooFastError
from chicago_dice.phrases import phrase
from chicago_dice.runners.base import Runner, Runners
from chicago_dice.web.access import address_of

T = TypeVar("T")

# So many addresses can fill their lines for one runner before all are turned away.
_FULL_LINES = 4


@dataclass
class _Line:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


# A line for each runner and address, and under None one that counts all of the runner's.
_lines: WeakValueDictionary[tuple[Runner, str | None], _Line] = WeakValueDictionary()


def runners_of(request: HTTPConnection) -> Runners:
    runners: Runners = request.scope["state"]["runners"]
    return runners


async def in_turn(request: Request, job: Callable[[], T], runner: Runner | None = None) -> T:
    """Addresses take turns at the runner, by default the paperwork's, so none crowds others out.

    The request's body must have been read, or be of no interest.
    """
    runner = runner or runners_of(request).paperwork
    own = _lines.setdefault((runner, address_of(request)), _Line())
    whole = _lines.setdefault((runner, None), _Line())
    if own.length >= limits.PAPERWORK_WAITING:
        raise TooFastError(phrase("Too much work from your address is waiting. Try again."))
    if whole.length >= limits.PAPERWORK_WAITING * _FULL_LINES:
        raise TooFastError(phrase("The server has too much work waiting. Try again."))

    async def work() -> T:
        async with own.turn:
            return await runner.do(job)

    working, leaving = asyncio.create_task(work()), asyncio.create_task(_hang_up(request))
    own.length += 1
    whole.length += 1
    try:
        await asyncio.wait((working, leaving), return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise MalformedError(phrase("The request broke off."))
        return working.result()
    finally:
        own.length -= 1
        whole.length -= 1
        working.cancel()
        leaving.cancel()


async def _hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
