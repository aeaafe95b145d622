"""Runs many visitors on the generator's one core."""

import asyncio
import gc
from collections.abc import Awaitable, Coroutine, Iterable
from typing import Any, TypeVar

import uvloop

T = TypeVar("T")

_AT_THE_DOOR = 50


def run(benchmark: Coroutine[Any, Any, T], patience_seconds: float) -> T:
    """Collects no garbage meanwhile, since the pauses would count against the server."""
    gc.disable()
    try:
        return uvloop.run(asyncio.wait_for(benchmark, patience_seconds))
    finally:
        gc.enable()


async def file_in(visits: Iterable[Awaitable[None]]) -> None:
    """Lets a few in at a time. Each visit is taken from `visits` only when its time has come."""
    line = iter(visits)

    async def door() -> None:
        for visit in line:
            await visit

    await asyncio.gather(*(door() for _ in range(_AT_THE_DOOR)))
