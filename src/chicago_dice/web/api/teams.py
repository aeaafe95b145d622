"""Handing a team's seats to one phone. Private to our own pages."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.features.teams.phones import MakeTeamKey, TakeTeamSeats
from chicago_dice.web.api.invitation import link_with
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.requests import read_json, table_at, token_of


class _Offer(msgspec.Struct, forbid_unknown_fields=True):
    team: str


_OFFER = msgspec.json.Decoder(_Offer)
_TAKING = msgspec.json.Decoder(TakeTeamSeats)


async def make_team_link(request: Request) -> Response:
    """Host: `{token, url, qr}`, where `token` is the team's key."""
    offer = await read_json(request, _OFFER)
    table = await table_at(request)
    key = await table.act(token_of(request), MakeTeamKey(offer.team))
    return json_response(await link_with(request, "team", key), 201)


async def take_team_seats(request: Request) -> Response:
    """The tokens by seat."""
    taking = await read_json(request, _TAKING)
    table = await table_at(request)
    return json_response(await table.act(token_of(request), taking))


ROUTES = [
    Route("/api/pages/{code}/team-links", make_team_link, methods=["POST"]),
    Route("/api/pages/{code}/team-seats", take_team_seats, methods=["POST"]),
]
