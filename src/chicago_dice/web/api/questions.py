"""The private routes by which our own pages put a question to a table."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice import limits
from chicago_dice.chances.review import Difference, Luck, differences, luck
from chicago_dice.errors import NotNowError
from chicago_dice.features import records
from chicago_dice.features.guests import lookup
from chicago_dice.game.checking.record import Record
from chicago_dice.phrases import phrase
from chicago_dice.tables.view import coaching
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.requests import bad_value, seats_of, table_at, token_of, whole_number

# By seat, the `luck` of each, and their `differences` from the coach.
_Review = dict[str, dict[int, Luck] | dict[int, list[Difference]]]


def _asking(
    name: str, question: Callable[..., object], *readers: Callable[[Request], object]
) -> Route:
    """Each reader takes one of the question's arguments from the request."""

    async def answer(request: Request) -> Response:
        arguments = [read(request) for read in readers]
        table = await table_at(request)
        return json_response(await table.ask(token_of(request), question, *arguments))

    return Route(f"/api/pages/{{code}}/{name}", answer)


def _seat(request: Request) -> int:
    return whole_number("seat", request.query_params.get("seat", ""))


def _typed(request: Request, name: str = "find") -> str:
    text = request.query_params.get(name, "")
    if len(text) > 16 * limits.NAME_LENGTH:
        raise bad_value(name, phrase("it is too long"))
    return text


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
    _asking("advice", coaching.hint, _seat),
    _asking("absence", coaching.absence, _seat),
    _asking("seats", lookup.offers, _typed, lambda request: _typed(request, "like")),
    _asking("matches", lookup.matching_seats, _typed),
    Route("/api/pages/{code}/review", review),
]
