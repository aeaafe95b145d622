"""A table's win chances, worked out beside the game and never in its way."""

import asyncio
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice

from chicago_dice import limits
from chicago_dice.chances.winning import Prospects, prospects, win_chances
from chicago_dice.errors import ChicagoError
from chicago_dice.game.places import ranking
from chicago_dice.runners.base import Runner
from chicago_dice.tables.commit_queue import CommitQueue
from chicago_dice.tables.table_state import TableState

# The rest between two forecasts, so that a large table spends little of its time on them.
_REST_A_SEAT = 0.0004
# Those that nobody has asked for rest longer. Dice take longer than this to land.
_REST_UNASKED = 0.3
# At a table that is not small they rest for a throw or two.
_REST_UNASKED_IN_A_CROWD = 1.5
# Up to so many seats, a forecast takes about as long as handing it to a thread would.
_SMALL_TABLE = 30


@dataclass(frozen=True, slots=True)
class Outlook:
    """The chances at one version. A screen of the whole table gets those of the `featured`."""

    version: int = 0
    game: int = 0
    totals: dict[int, int] = field(default_factory=dict)
    featured: list[int] = field(default_factory=list)
    chances: dict[int, float] = field(default_factory=dict)

    def shown(self, table: TableState, seats: Iterable[int] | None) -> dict[int, float]:
        """Rounded, and without the seats whose totals have moved on since."""
        if self.game != table.game_number:
            return {}
        players = table.game.sheet.by_seat
        return {
            seat: _rounded(self.chances[seat])
            for seat in (self.featured if seats is None else seats)
            if seat in self.chances and self.totals[seat] == players[seat].total
        }


class Forecast:
    """However many ask, one forecast is made at a time, and once a version."""

    def __init__(self, queue: CommitQueue, runner: Runner) -> None:
        self.outlook = Outlook()
        self._queue = queue
        self._runner = runner
        self._lock = asyncio.Lock()
        self._rest_until = 0.0
        self._following: asyncio.Task[None] | None = None

    def glance(self, table: TableState) -> int:
        """Gives the version to ask `at_least` for. A small table's forecast is made on the spot."""
        if self.outlook.version != table.version and len(table.game.sheet.in_order) <= _SMALL_TABLE:
            outlook, ahead = _take(table)
            self._keep(outlook, win_chances(ahead))
        return table.version

    async def at_least(self, version: int) -> dict[int, float]:
        async with self._lock:
            if self.outlook.version < version:
                await asyncio.sleep(max(self._rest_until - time.monotonic(), 0))
                outlook, ahead = await self._queue.read(_take)
                chances = await self._runner.do(lambda: win_chances(ahead))
                if outlook.version > self.outlook.version:
                    self._keep(outlook, chances)
            return self.outlook.chances

    def follow(self, table: TableState, on_news: Callable[[], None]) -> None:
        """Keeps `outlook` up with a running game: at once if that is cheap, or else soon."""
        if self._following or not table.game.progress.round or table.game.sheet.listed_count < 2:
            return
        if table.quiet_since <= self.outlook.version <= table.version:
            return
        small = len(table.game.sheet.in_order) <= _SMALL_TABLE
        due_at = self._rest_until + (_REST_UNASKED if small else _REST_UNASKED_IN_A_CROWD)
        if time.monotonic() >= due_at:
            self.glance(table)
        if self.outlook.version < table.version:
            self._following = asyncio.create_task(self._follow_up(table.version, due_at, on_news))

    def stop_following(self) -> None:
        if self._following:
            self._following.cancel()
            self._following = None

    async def _follow_up(self, version: int, due_at: float, on_news: Callable[[], None]) -> None:
        try:
            await asyncio.sleep(max(due_at - time.monotonic(), 0))
            await self.at_least(version)
        except ChicagoError:
            # The log cannot be read. The next change tries again.
            self._following = None
        else:
            self._following = None
            on_news()

    def _keep(self, outlook: Outlook, chances: dict[int, float]) -> None:
        outlook.chances.update(chances)
        self.outlook = outlook
        self._rest_until = time.monotonic() + len(chances) * _REST_A_SEAT


def _take(table: TableState) -> tuple[Outlook, Prospects]:
    """An outlook that lacks only its chances, and all that is needed to work them out."""
    state = table.game
    listed = state.sheet.listed()
    at_the_hosts = (
        each for each in listed if not each.bot and each.seat not in table.tokens.devices
    )
    featured = [*ranking(state, _SMALL_TABLE), *islice(at_the_hosts, limits.SEATS_A_PHONE)]
    totals = {player.seat: player.total for player in state.sheet.in_order}
    outlook = Outlook(table.version, table.game_number, totals, [each.seat for each in featured])
    return outlook, prospects(state)


def _rounded(chance: float) -> float:
    """Only the impossible becomes 0, and only the certain 1."""
    return chance if chance in (0, 1) else min(max(round(chance, 3), 0.001), 0.999)
