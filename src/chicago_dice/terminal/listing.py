"""A line about each table, for `chicago games` and for finding the game to resume."""

import time
from collections.abc import AsyncIterator
from typing import NamedTuple

from chicago_dice.errors import NotFoundError
from chicago_dice.features.records import Snapshot, snapshot
from chicago_dice.store.log import Log
from chicago_dice.tables.archive import DamagedError
from chicago_dice.tables.registry import Registry
from chicago_dice.tables.tokens import OWNER
from chicago_dice.terminal.streams import isolated

_NAMES_LISTED = 3


class Summary(NamedTuple):
    """`cells` go under `HEADINGS`. Names come last, where no width of theirs can shift a column."""

    code: str
    running: bool
    cells: tuple[str, ...]


HEADINGS = ("Code", "Last played", "Rules", "Game", "State", "Players")


async def summaries(registry: Registry, log: Log) -> AsyncIterator[Summary]:
    """The latest first. Looking wakes no table, and one that is deleted meanwhile is left out."""
    for code, active in log.listing():
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(active))
        try:
            yield _summary(await registry.table(code).ask(OWNER, snapshot), when)
        except DamagedError:
            advice = f"delete it with --delete {code}"
            yield Summary(code, False, (code, when, "?", "?", "damaged", advice))
        except NotFoundError:
            continue


def _summary(seen: Snapshot, when: str) -> Summary:
    table, leaders = seen.table, seen.standings.leaders[:_NAMES_LISTED]
    names = [f"{isolated(player.name)} {player.total}" for player in leaders]
    if seen.standings.count > len(names):
        names.append(f"{seen.standings.count - len(names):,} more")
    state = f"round {table.round}" if table.status == "playing" else table.status
    cells = table.code, when, table.rules, str(table.game), state, ", ".join(names) or "none"
    return Summary(table.code, table.round is not None, cells)
