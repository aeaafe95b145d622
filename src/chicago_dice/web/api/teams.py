"""Handing a team's seats to one phone. Private to our own pages."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.tables import moves
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.teams import phones
from chicago_dice.web.api.invitation import link_with
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.requests import read_json, table_at, token_of


class _Offer(msgspec.Struct, forbid_unknown_fields=True):
    team: str


class _Taking(msgspec.Struct, forbid_unknown_fields=True):
    key: str
    everyone: bool = False


_OFFER = msgspec.json.Decoder(_Offer)
_TAKING = msgspec.json.Decoder(_Taking)


async def make_team_link(request: Request) -> Response:
    """Host: `{token, url, qr}`, where `token` is the team's key."""
    offer = await read_json(request, _OFFER)
    table, token = await table_at(request), token_of(request)

    def make_key(table_state: TableState) -> str:
        moves.require_host(table_state, token)
        return phones.make_key(table_state, offer.team)

    key = await table.write(token, make_key)
    return json_response(await link_with(request, "team", key), 201)


async def take_team_seats(request: Request) -> Response:
    """The tokens by seat."""
    taking = await read_json(request, _TAKING)
    table = await table_at(request)
    tokens = await table.write(
        token_of(request),
        lambda table_state: phones.take_seats(table_state, taking.key, everyone=taking.everyone),
    )
    return json_response(tokens)


ROUTES = [
    Route("/api/pages/{code}/team-links", make_team_link, methods=["POST"]),
    Route("/api/pages/{code}/team-seats", take_team_seats, methods=["POST"]),
]
