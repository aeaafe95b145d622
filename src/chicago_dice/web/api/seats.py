"""The private route by which a newcomer looks for their seat, without fetching the whole table."""

from itertools import islice

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice import limits
from chicago_dice.phrases import phrase
from chicago_dice.tables import notes
from chicago_dice.tables.guests import lookup
from chicago_dice.tables.table_state import TableState
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.requests import bad_value, table_at, token_of


class Offer(msgspec.Struct):
    seat: int
    name: str
    taken: bool


class Offers(msgspec.Struct):
    """With `more`, only a search brings the rest."""

    names: notes.Names
    seats: list[Offer]
    more: bool


async def seats(request: Request) -> Response:
    """The seats whose names hold `find`, or those without a device whose names are `like` one."""
    find, like = _typed(request, "find"), _typed(request, "like")

    def look(table: TableState) -> Offers:
        players = lookup.likely_seats(table, like) if like else lookup.search(table, find)
        found = [
            Offer(player.seat, player.name, player.seat in table.devices)
            for player in islice(players, limits.SEATS_OFFERED + 1)
        ]
        shown = found[: limits.SEATS_OFFERED]
        return Offers(table.settings.names, shown, len(found) > len(shown))

    table = await table_at(request)
    return json_response(await table.read(token_of(request), look))


def _typed(request: Request, name: str) -> str:
    text = request.query_params.get(name, "")
    if len(text) > 16 * limits.NAME_LENGTH:
        raise bad_value(name, phrase("it is too long"))
    return text


ROUTES = [Route("/api/pages/{code}/seats", seats)]
