"""The routes that give a game out: its record, its score sheet, its throws and its places."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.features import records
from chicago_dice.game.checking.record import Record
from chicago_dice.printing.csv_export import sheet_csv, throws_csv
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.tables.view.public import overview
from chicago_dice.tables.view.results import full_result
from chicago_dice.web.api.openapi import PublicRoute, encode_json, json_response
from chicago_dice.web.requests import number_in, table_at, token_of, whole_number
from chicago_dice.web.slow_work import runners_of


async def score_sheet(request: Request) -> Response:
    """The game's score sheet, a row a player."""
    return await _download(request, sheet_csv, "sheet")


async def throws(request: Request) -> Response:
    """The game's throws, a row each."""
    return await _download(request, throws_csv, "throws")


async def record(request: Request) -> Response:
    """The game's record, which `chicago verify` checks."""
    game = whole_number("game", request.path_params["game"])
    table = await table_at(request)
    content = await _written(request, table, game, encode_json)
    return Response(content, media_type="application/json")


async def results(request: Request) -> Response:
    """For the first page: the `result` of `game`, by default the latest of the table's `games`."""
    game = number_in(request, "game")
    table, token = await table_at(request), token_of(request)
    result = await table.once(
        token, results, lambda: table.ask_about(token, game, full_result), game
    )
    return json_response({"games": (await table.ask(token, overview)).game, "result": result})


async def _download(request: Request, write: Callable[[Record], bytes], what: str) -> Response:
    game = whole_number("game", request.path_params["game"])
    table = await table_at(request)
    content = await _written(request, table, game, write)
    name = f"chicago-{table.code}-{game}-{what}.csv"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type="text/csv", headers=headers)


async def _written(
    request: Request, table: RunningTable, game: int, write: Callable[[Record], bytes]
) -> bytes:
    async def make() -> bytes:
        record = await table.ask_about(token_of(request), game, records.record)
        return await runners_of(request).replays.do(lambda: write(record))

    return await table.once(token_of(request), write, make, game)


ROUTES = [
    PublicRoute(
        "GET", "/api/tables/{code}/games/{game}.csv", score_sheet, str, media_type="text/csv"
    ),
    PublicRoute(
        "GET", "/api/tables/{code}/games/{game}/throws.csv", throws, str, media_type="text/csv"
    ),
    PublicRoute("GET", "/api/tables/{code}/games/{game}", record, Record),
    Route("/api/pages/{code}/results", results),
]
