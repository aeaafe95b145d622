"""The routes that give out a table's standings over all its games."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.features.evening.export import evening_csv, evening_xlsx
from chicago_dice.features.evening.sheet import EveningSheet, evening_sheet
from chicago_dice.features.evening.standings import TableStandings, standings_of
from chicago_dice.web.api.openapi import PublicRoute, download, encode_json
from chicago_dice.web.requests import table_at, token_of


async def standings(request: Request) -> Response:
    """The players' and the teams' standings over all the table's games, best first."""
    table, token = await table_at(request), token_of(request)

    async def make() -> bytes:
        return encode_json(await table.ask(token, standings_of))

    return Response(await table.once(token, TableStandings, make), media_type="application/json")


async def standings_csv(request: Request) -> Response:
    """The standings, with a row a player and a column a game."""
    return await _download(request, evening_csv, "csv")


async def standings_xlsx(request: Request) -> Response:
    return await _download(request, evening_xlsx, "xlsx")


async def _download(
    request: Request, write: Callable[[EveningSheet], bytes], kind: str
) -> Response:
    table, token = await table_at(request), token_of(request)

    async def make() -> bytes:
        sheet = await evening_sheet(table, token)
        return await table.runners.replays.do(lambda: write(sheet))

    return download(request, await table.once(token, write, make), f"standings.{kind}")


ROUTES = [
    PublicRoute("GET", "/api/tables/{code}/standings", standings, TableStandings),
    PublicRoute("GET", "/api/tables/{code}/standings.csv", standings_csv, str),
    Route("/api/tables/{code}/standings.xlsx", standings_xlsx),
]
