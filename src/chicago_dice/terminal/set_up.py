"""Before the first throw: who plays, and at which table."""

import asyncio
from collections.abc import Sequence
from typing import TextIO

import msgspec

from chicago_dice.errors import ChicagoError, IllegalError, NotFoundError
from chicago_dice.features import FEATURES
from chicago_dice.store.log import Log
from chicago_dice.tables import actions
from chicago_dice.tables.registry import Registry, try_out
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.tables.tokens import OWNER
from chicago_dice.tables.view.public import overview
from chicago_dice.terminal.listing import summaries
from chicago_dice.terminal.streams import read_line

_UNNAMED_PLAYERS = 2


def with_players(
    agreed: actions.NewTable, names: list[str], ask_on: TextIO | None
) -> actions.NewTable:
    """Tries all out on a table that is never saved, so that a refusal comes before any question."""
    request = _tried(agreed, names)
    return _ask_for_names(request, ask_on) if ask_on and not names else request


async def new_table(
    registry: Registry, request: actions.NewTable, bots: int
) -> tuple[RunningTable, str]:
    """A table whose game has started, and its host's token."""
    opening = await registry.open(actions.Open(request))
    unnamed = 0 if request.players or bots else _UNNAMED_PLAYERS
    seats = [actions.Add()] * unnamed + [actions.Add(bot="perfect")] * bots
    table = registry.table(opening.code)
    await asyncio.gather(*(table.act(opening.token, action) for action in seats))
    await table.act(opening.token, actions.Start())
    return table, opening.token


async def saved_table(
    registry: Registry, log: Log, code: str | None, *, auto: bool
) -> tuple[RunningTable, str]:
    """The table with this code, or else the latest unfinished one, and a fresh host's token."""
    table = registry.table(await _latest_unfinished(registry, log) if code is None else code)
    if auto and (await table.ask(OWNER, overview)).real_dice:
        raise nobody_to_throw()
    return table, await table.act(OWNER, actions.AddHost())


def nobody_to_throw() -> IllegalError:
    return IllegalError("--auto cannot throw real dice.")


async def _latest_unfinished(registry: Registry, log: Log) -> str:
    async for summary in summaries(registry, log):
        if summary.running:
            return summary.code
    raise NotFoundError("There is no unfinished game to resume.")


def _tried(agreed: actions.NewTable, names: Sequence[str]) -> actions.NewTable:
    request = msgspec.structs.replace(agreed, players=tuple(names))
    try_out(actions.Open(request), FEATURES)
    return request


def _ask_for_names(request: actions.NewTable, out: TextIO) -> actions.NewTable:
    print("Who is playing? Type a name a line, then an empty line to start.", file=out)
    while True:
        print(f"Player {len(request.players) + 1}: ", end="", file=out, flush=True)
        name = read_line(out)
        if name is None and not request.players:
            raise IllegalError("The input ended before any name. Try: chicago play Ana Ben")
        if not name:
            return request
        try:
            request = _tried(request, [*request.players, name])
        except ChicagoError as refusal:
            print(refusal, file=out)
