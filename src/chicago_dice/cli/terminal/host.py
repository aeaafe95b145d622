"""The terminal's hold on a table. It is one more host: a server or a phone may act beside it."""

import asyncio

from chicago_dice.cli.terminal.scene import Scene, look
from chicago_dice.tables import actions, moves
from chicago_dice.tables.feed import Watcher
from chicago_dice.tables.ledger import Ledger
from chicago_dice.tables.table import Table

_GLANCE_SECONDS = 0.05
# A run of throws is saved in batches, so that it never holds the data's lock for long.
_THROWS_A_COMMIT = 500


class Host:
    """The table stays in memory, and its bots and timer run, for as long as `watcher` watches."""

    def __init__(self, table: Table, token: str, watcher: Watcher) -> None:
        self._table = table
        self._token = token
        self._watcher = watcher
        self.scene: Scene | None = None

    async def look(self) -> Scene:
        self.scene = await self._table.read(self._token, lambda ledger: look(ledger, self.scene))
        return self.scene

    async def change_from(self, scene: Scene) -> None:
        """Returns once the table has moved on, or is gone."""
        while self._table.version == scene.table.version and not self._watcher.ending:
            await asyncio.sleep(_GLANCE_SECONDS)

    async def act(self, action: actions.Action) -> None:
        await self._table.act(self._token, action)

    async def throw_for(self, *, everyone: bool) -> bool:
        """Throws for the bots, or for everyone, and says whether there was anything to throw."""

        def throw(ledger: Ledger) -> bool:
            for thrown in range(_THROWS_A_COMMIT):
                sheet, turns = ledger.state.sheet, ledger.state.flow.turns
                seat = next((s for s in reversed(turns) if everyone or sheet.player(s).bot), None)
                if seat is None:
                    return thrown > 0
                moves.throw_for(ledger, seat)
            return True

        return await self._table.write(self._token, throw)
