"""A line about each table, for `chicago games` and for finding the game to resume."""

import time
from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from chicago_dice.cli.streams import isolated
from chicago_dice.errors import NotFoundError
from chicago_dice.store.log import Log
from chicago_dice.tables.hall import Hall
from chicago_dice.tables.ledger import Ledger
from chicago_dice.tables.table import OWNER

_NAMES_LISTED = 3


class Summary(NamedTuple):
    """`cells` go under `HEADINGS`. Names come last, where no width of theirs can shift a column."""

    code: str
    running: bool
    cells: tuple[str, ...]


HEADINGS = ("Code", "Last played", "Rules", "Game", "State", "Players")


async def summaries(hall: Hall, log: Log) -> AsyncIterator[Summary]:
    """The latest first. Looking wakes no table, and one that is deleted meanwhile is left out."""
    for code, _ in log.listing():
        with suppress(NotFoundError):
            yield await hall.table(code).read(OWNER, _summary)


def _summary(ledger: Ledger) -> Summary:
    sheet, flow = ledger.state.sheet, ledger.state.flow
    names = [f"{isolated(p.name)} {p.total}" for p in islice(sheet.ranking(), _NAMES_LISTED)]
    if sheet.listed_count > len(names):
        names.append(f"{sheet.listed_count - len(names):,} more")
    cells = (
        ledger.code,
        time.strftime("%Y-%m-%d %H:%M", time.localtime(ledger.active)),
        ledger.terms.rules.name,
        str(ledger.game),
        f"round {flow.round}" if flow.status == "playing" else flow.status,
        ", ".join(names) or "none",
    )
    return Summary(ledger.code, flow.status in ("playing", "playoff"), cells)
