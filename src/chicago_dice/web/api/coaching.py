"""The coach at the table: a hint in a turn, a warning before leaving, and a look back.

These routes are private to our own pages.
"""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.chances.review import Difference, Luck, differences, luck
from chicago_dice.errors import NotNowError
from chicago_dice.features import records
from chicago_dice.game.checking.record import Record
from chicago_dice.phrases import phrase
from chicago_dice.tables.view import coaching
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.requests import seats_of, table_at, token_of, whole_number

# By seat, the `luck` of each, and their `differences` from the coach.
_Review = dict[str, dict[int, Luck] | dict[int, list[Difference]]]


async def advice(request: Request) -> Response:
    seat = whole_number("seat", request.query_params.get("seat", ""))
    table = await table_at(request)
    return json_response(await table.ask(token_of(request), coaching.hint, seat))


async def absence(request: Request) -> Response:
    seat = whole_number("seat", request.query_params.get("seat", ""))
    table = await table_at(request)
    return json_response(await table.ask(token_of(request), coaching.absence, seat))


async def review(request: Request) -> Response:
    """With `seat`, it has only those seats. Every phone asks for it as the game ends."""
    seats = seats_of(request)
    table, token = await table_at(request), token_of(request)

    async def make() -> _Review:
        record = await table.ask(token, records.record)
        return await table.runners.replays.do(lambda: _look_back(record))

    return json_response(
        {
            part: {each: by_seat[each] for each in seats if each in by_seat} if seats else by_seat
            for part, by_seat in (await table.once(token, review, make)).items()
        }
    )


def _look_back(record: Record) -> _Review:
    game = record.replay()
    if game.progress.status != "finished":
        raise NotNowError(phrase("The game is not over yet."), "not_over")
    return {"luck": luck(game), "differences": differences(game)}


ROUTES = [
    Route("/api/pages/{code}/advice", advice),
    Route("/api/pages/{code}/absence", absence),
    Route("/api/pages/{code}/review", review),
]
