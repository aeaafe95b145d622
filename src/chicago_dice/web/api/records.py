"""The routes that give a game out: its record, its score sheet, its throws and its places."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.features import records
from chicago_dice.game.checking.record import Record
from chicago_dice.printing.csv_export import sheet_csv, throws_csv
from chicago_dice.tables.view.public import overview
from chicago_dice.tables.view.results import full_result
from chicago_dice.web.api.openapi import PublicRoute, download, encode_json, json_response
from chicago_dice.web.requests import number_in, table_at, token_of, whole_number


async def score_sheet(request: Request) -> Response:
    """The game's score sheet, a row a player."""
    return await _download(request, sheet_csv, "sheet")


async def throws(request: Request) -> Response:
    """The game's throws, a row each."""
    return await _download(request, throws_csv, "throws")


async def record(request: Request) -> Response:
    """The game's record, which `chicago verify` checks."""
    return Response(await _written(request, encode_json), media_type="application/json")


async def results(request: Request) -> Response:
    """For the first page: the `result` of `game`, by default the latest of the table's `games`."""
    game = number_in(request, "game")
    table, token = await table_at(request), token_of(request)
    result = await table.once(
        token, results, lambda: table.ask_about(token, game, full_result), game
    )
    return json_response({"games": (await table.ask(token, overview)).game, "result": result})


async def _download(request: Request, write: Callable[[Record], bytes], what: str) -> Response:
    return download(request, await _written(request, write), f"{_game(request)}-{what}.csv")


async def _written(request: Request, write: Callable[[Record], bytes]) -> bytes:
    game, table, token = _game(request), await table_at(request), token_of(request)

    async def make() -> bytes:
        record = await table.ask_about(token, game, records.record)
        return await table.runners.replays.do(lambda: write(record))

    return await table.once(token, write, make, game)


def _game(request: Request) -> int:
    return whole_number("game", request.path_params["game"])


ROUTES = [
    PublicRoute("GET", "/api/tables/{code}/games/{game}.csv", score_sheet, str),
    PublicRoute("GET", "/api/tables/{code}/games/{game}/throws.csv", throws, str),
    PublicRoute("GET", "/api/tables/{code}/games/{game}", record, Record),
    Route("/api/pages/{code}/results", results),
]
