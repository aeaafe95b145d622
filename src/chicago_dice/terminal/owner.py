"""The tables as the owner of the data reaches them: without a server, and without a token."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import TypeVar

from chicago_dice.errors import NotFoundError, NotNowError
from chicago_dice.features import FEATURES
from chicago_dice.runners.threads import on_threads
from chicago_dice.store.location import open_log
from chicago_dice.store.log import Log
from chicago_dice.tables.archive import DamagedError
from chicago_dice.tables.registry import Registry
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.tables.tokens import OWNER
from chicago_dice.tables.view.public import overview

T = TypeVar("T")


def with_registry(
    data: str | None, work: Callable[[Registry, Log], Awaitable[T]], *, create: bool = False
) -> T:
    """Opens the data, does the work on its tables, and closes it."""

    async def run(log: Log) -> T:
        async with Registry(log, on_threads(log.writers), FEATURES) as registry:
            return await work(registry, log)

    with closing(open_log(data, create=create)) as log:
        try:
            return asyncio.run(run(log))
        except NotFoundError as refusal:
            if refusal.code != "no_such_table":
                raise
            raise NotFoundError(f"{refusal} 'chicago games' lists them.", refusal.code) from None


async def delete_damaged(table: RunningTable) -> None:
    """For when the damage has taken its host's token too. A slip cannot cost a sound table."""
    try:
        await table.ask(OWNER, overview)
    except DamagedError:
        await table.delete(OWNER)
    else:
        raise NotNowError(f"Table {table.code} is not damaged. Its host can delete it.")
