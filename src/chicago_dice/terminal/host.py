"""The terminal's hold on a table. It is one more host: a server or a phone may act beside it."""

import asyncio

from chicago_dice.features.records import snapshot
from chicago_dice.game.state import GameState
from chicago_dice.tables import actions
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.tables.view.watcher import Watcher
from chicago_dice.terminal.scene import Scene, scene_of

_GLANCE_SECONDS = 0.05


class Host:
    """The table stays in memory, and its bots and timer run, for as long as `watcher` watches."""

    def __init__(self, table: RunningTable, token: str, watcher: Watcher) -> None:
        self._table = table
        self._token = token
        self._watcher = watcher
        self._game: GameState | None = None
        self.scene: Scene | None = None

    async def look(self) -> Scene:
        seen, game, before = await self._table.ask(self._token, snapshot), self._game, self.scene
        if game and before and (before.table.game, game.terms) == (seen.table.game, seen.terms):
            for event in seen.events[len(game.events) :]:
                game.apply(event)
        else:
            game = self._game = GameState(seen.terms, seen.events)
        self.scene = scene_of(seen, game, before)
        return self.scene

    async def change_from(self, scene: Scene) -> None:
        """Returns once the table has moved on, or is gone."""
        while self._table.version == scene.table.version and not self._watcher.ending:
            await asyncio.sleep(_GLANCE_SECONDS)

    async def act(self, action: actions.Action) -> None:
        await self._table.act(self._token, action)

    async def throw_for(self, *, everyone: bool) -> bool:
        """Throws for the bots, or for everyone, and says whether there was anything to throw."""
        thrown: bool = await self._table.act(self._token, actions.ThrowAhead(everyone))
        return thrown
