"""`chicago games`: the tables in the data."""

from typing import Annotated

import typer

from chicago_dice.cli.options import DataOption


def games(
    data: DataOption = None,
    delete: Annotated[
        str | None,
        typer.Option("--delete", metavar="CODE", help="First delete this damaged table, for good."),
    ] = None,
) -> None:
    """List the saved tables, the latest first, with their leaders.

    A server may be using the same data meanwhile.

    \b
    Examples:
      chicago games
      chicago games --data party.db
    """
    from chicago_dice.store.log import Log
    from chicago_dice.tables.registry import Registry
    from chicago_dice.terminal.listing import HEADINGS, summaries
    from chicago_dice.terminal.owner import delete_damaged, with_registry

    async def rows(registry: Registry, log: Log) -> list[tuple[str, ...]]:
        if delete is not None:
            await delete_damaged(registry.table(delete))
        return [summary.cells async for summary in summaries(registry, log)]

    if found := with_registry(data, rows):
        _print_columns([HEADINGS, *found])
    else:
        print("No games yet. Start one with 'chicago' or 'chicago play'.")


def _print_columns(rows: list[tuple[str, ...]]) -> None:
    *widths, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
    for *cells, last in rows:
        print(*map(str.ljust, cells, widths), last, sep="  ")
