"""`chicago host`: a fresh host link, for when the host's browser has lost its own."""

from typing import Annotated

import typer

from chicago_dice.cli.options import CodeArgument, DataOption


def host(
    code: CodeArgument,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="CHICAGO_PUBLIC_URL",
            help="The server's address. By default, where this data was last served.",
        ),
    ] = None,
    data: DataOption = None,
) -> None:
    """Print a link that makes a browser the host of a table.

    Whoever has the link can run the table. Earlier hosts stay hosts, and an idle table wakes.

    \b
    Examples:
      chicago host BCDFG
      chicago host BCDFG --public-url https://example.org/games
    """
    from chicago_dice.store.log import Log
    from chicago_dice.tables.actions import AddHost
    from chicago_dice.tables.registry import Registry
    from chicago_dice.tables.tokens import OWNER
    from chicago_dice.terminal.owner import with_registry
    from chicago_dice.web.server.ports import DEFAULT_PORT
    from chicago_dice.web.settings import clean_public_url

    given = clean_public_url(public_url) if public_url else None

    async def link(registry: Registry, log: Log) -> str:
        url = given or log.recall("url") or f"http://localhost:{DEFAULT_PORT}"
        table = registry.table(code)
        return f"{url.rstrip('/')}/{table.code}#host={await table.act(OWNER, AddHost())}"

    print(with_registry(data, link))
