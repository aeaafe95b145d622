"""All of a browser's games as one file: a data file like a server's, which can be loaded again."""

import sqlite3
from contextlib import closing

import msgspec

from chicago_dice.errors import ChicagoError, MalformedError, NotNowError
from chicago_dice.features import FEATURES, records
from chicago_dice.phrases import all_of, phrase
from chicago_dice.runners.base import Runner, Runners
from chicago_dice.store.file_header import format_in
from chicago_dice.store.schema import FORMAT
from chicago_dice.tables.actions import AddHost
from chicago_dice.tables.registry import Registry
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.tables.tokens import OWNER
from chicago_dice.tables.view.public import overview
from chicago_dice.web.in_browser.memory_log import MemoryLog

_NAMES_LISTED = 8


class LoadedTable(msgspec.Struct):
    """What the first page lists, as frontend/browser/my-tables.js keeps it."""

    code: str
    date: int
    title: str
    rules: str
    names: list[str]
    status: str
    host: str


async def load_games(
    content: bytes, if_here: str | None, log: MemoryLog, writes: Runner
) -> list[LoadedTable]:
    """Adds the file's tables to `log`: all of them, or none. This device becomes their host.

    `if_here` says what becomes of a table that `log` has too: `keep` or `replace`. With anything
    else, such a table is a reason to refuse.
    """
    _check_header(content)
    try:
        file = MemoryLog(content)
        tables = await _open_every_table(file)
    except (sqlite3.Error, UnicodeError, ChicagoError) as error:
        message = phrase("That file is damaged, so nothing was loaded.")
        raise MalformedError(message, "damaged_file") from error

    def add() -> list[LoadedTable]:
        here = log.versions([table.code for table in tables])
        if here and if_here not in ("keep", "replace"):
            raise _already_here(sorted(here))
        wanted = [table for table in tables if if_here == "replace" or table.code not in here]
        log.copy_tables(file, [table.code for table in wanted])
        return wanted

    with closing(file):
        return await writes.do(add)


def _check_header(content: bytes) -> None:
    found = format_in(content)
    if found is None:
        raise MalformedError(
            phrase("That is no file of saved games. “Save all games” makes one."), "wrong_file"
        )
    if found > FORMAT:
        raise MalformedError(
            phrase("That file is from a newer version of the game. Update this one first."),
            "newer_file",
        )


async def _open_every_table(file: MemoryLog) -> list[LoadedTable]:
    if file.query("PRAGMA integrity_check") != [("ok",)]:
        raise sqlite3.DatabaseError("The file's pages do not fit together.")
    async with Registry(file, Runners(), FEATURES) as registry:
        return [await _open(registry.table(code), active) for code, active in file.listing()]


async def _open(table: RunningTable, active: float) -> LoadedTable:
    """Replays every game, which shows any damage. A file holds no tokens, so this makes one."""
    title, games = await table.ask(OWNER, records.heading)
    for game in range(1, games + 1):
        record = await table.ask_about(OWNER, game, records.record)
    return LoadedTable(
        code=table.code,
        date=int(active * 1000),
        title=title,
        rules=record.rules,
        names=[player.name for player in record.players[:_NAMES_LISTED]],
        status=(await table.ask(OWNER, overview)).status,
        host=await table.act(OWNER, AddHost()),
    )


def _already_here(codes: list[str]) -> NotNowError:
    message = phrase(
        "This device has some of the file’s tables already: {codes}. If you replace them, what was"
        " played at them since the file was saved is lost.",
        codes=all_of(codes),
    )
    return NotNowError(message, "already_here")
