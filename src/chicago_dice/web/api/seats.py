"""The private routes by which a newcomer looks for their seat, and a host for a player."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice import limits
from chicago_dice.features.guests.lookup import matching_seats, offers
from chicago_dice.phrases import phrase
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.requests import bad_value, table_at, token_of


async def seats(request: Request) -> Response:
    """The seats whose names hold `find`, or those without a device whose names are `like` one."""
    find, like = _typed(request, "find"), _typed(request, "like")
    table = await table_at(request)
    return json_response(await table.ask(token_of(request), offers, find, like))


async def matches(request: Request) -> Response:
    """The number of every seat whose name holds `find`, for a page that has the whole table."""
    find, table = _typed(request, "find"), await table_at(request)
    return json_response(await table.ask(token_of(request), matching_seats, find))


def _typed(request: Request, name: str) -> str:
    text = request.query_params.get(name, "")
    if len(text) > 16 * limits.NAME_LENGTH:
        raise bad_value(name, phrase("it is too long"))
    return text


ROUTES = [Route("/api/pages/{code}/seats", seats), Route("/api/pages/{code}/matches", matches)]
