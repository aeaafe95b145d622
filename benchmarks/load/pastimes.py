"""What the guests of a party do besides throwing: they guess, and some cheer."""

import asyncio
import random
from contextlib import suppress
from itertools import islice

import msgspec

from benchmarks.load import crowd
from benchmarks.load.host import Player
from benchmarks.load.http import RefusedError
from benchmarks.load.screen import Screen

_ONE_CHEERS_IN = 10
_SECONDS_BETWEEN_CHEERS = (1.5, 4.5)


class Pastimes:
    def __init__(self) -> None:
        self.cheers = 0
        # By seat and by round, as the server should give them back.
        self.guesses: dict[int, dict[str, object]] = {}

    async def guess(self, player: Player, screen: Screen, round: int) -> None:
        """Picks any answer, once a round. A refusal ends the benchmark."""
        if str(round) in self.guesses.get(player.seat, ()):
            return
        await screen.until(lambda: round in screen.questions)
        hits = msgspec.to_builtins(random.choice(screen.questions[round]))
        await player.act("guess", screen.calls, round=round, hits=hits)
        self.guesses.setdefault(player.seat, {})[str(round)] = hits

    async def guess_in_the_lobby(self, phones: dict[Player, Screen]) -> None:
        """The answers depend on how many are in, so each phone first hears of the last to come."""
        all_in = max(screen.version for screen in phones.values())

        async def when_told(player: Player, screen: Screen) -> None:
            await screen.until(lambda: screen.version >= all_in)
            await self.guess(player, screen, 1)

        await crowd.file_in(when_told(*phone) for phone in phones.items())

    async def cheer(self, phones: dict[Player, Screen]) -> None:
        """Runs until it is cancelled."""
        cheering = islice(phones.items(), 0, None, _ONE_CHEERS_IN)
        await asyncio.gather(*(self._keep_cheering(*phone) for phone in cheering))

    async def check(self, player: Player, screen: Screen) -> None:
        """A page asks for its player's guesses each time that it is sent the whole table."""
        recalled = await player.act("recall-guesses", screen.calls)
        if recalled["guesses"] != self.guesses.get(player.seat, {}):
            raise RuntimeError("The server does not have the guesses that a phone made.")

    async def _keep_cheering(self, player: Player, screen: Screen) -> None:
        while True:
            # A cheer that comes too soon after one that was held up is refused, and does no harm.
            with suppress(RefusedError):
                await asyncio.sleep(random.uniform(*_SECONDS_BETWEEN_CHEERS))
                await player.act("cheer", screen.calls, picture="heart")
                self.cheers += 1
