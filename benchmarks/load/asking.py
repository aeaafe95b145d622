"""Asks for win chances as often as the first release's pages do, and checks the answers.

The pauses are those of its frontend/play/standing.js and frontend/tv/chances.js.
"""

import asyncio
import random
from contextlib import suppress
from heapq import nlargest

from benchmarks.load.host import Host, Player
from benchmarks.load.screen import Screen

_PHONE_REST_SECONDS, _PHONE_REST_A_PLAYER = 5, 0.06
_PHONE_SPREAD_A_PLAYER = 0.004
_TV_REST_SECONDS, _TV_REST_A_PLAYER = 1.5, 0.001
_LEADERS_ON_TV = 5


async def as_phone(player: Player, screen: Screen, players: int) -> None:
    """Points of its own end a phone's rest."""
    rest = _PHONE_REST_SECONDS + _PHONE_REST_A_PLAYER * players
    await screen.reach("playing")
    await asyncio.sleep(random.uniform(0, _PHONE_SPREAD_A_PLAYER * players))
    while screen.status == "playing":
        version, total = screen.version, screen.total(player.seat)
        _check(await player.chances(), [player.seat])
        with suppress(TimeoutError):
            async with asyncio.timeout(rest * random.uniform(1, 1.5)):
                await screen.score_past(player.seat, total)
        await screen.move_past(version)


async def as_tv(host: Host, screen: Screen) -> None:
    await screen.reach("playing")
    while screen.status == "playing":
        version, leaders = screen.version, nlargest(_LEADERS_ON_TV, screen.scores, screen.total)
        _check(await host.chances(leaders), leaders)
        await asyncio.sleep(_TV_REST_SECONDS + _TV_REST_A_PLAYER * len(screen.scores))
        await screen.move_past(version)


def _check(chances: dict[str, float], seats: list[int]) -> None:
    if not all(0 <= chances[str(seat)] <= 1 for seat in seats):
        raise RuntimeError(f"Those are no chances: {chances}")
