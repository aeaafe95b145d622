"""Handing a team's seats to one phone. Private to our own pages."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.features.teams.phones import KeepTeam, ShowTeamKeys, team_of_key
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.web.api.invitation import link_with, table_url
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.requests import read_json, table_at, token_of


class _Offer(msgspec.Struct, forbid_unknown_fields=True):
    team: str
    renew: bool = False


class _Key(msgspec.Struct, forbid_unknown_fields=True):
    key: str


async def make_team_link(request: Request) -> Response:
    """Host: `{token, url, qr}`, where `token` is the team's key."""
    offer = await read_json(request, _Offer)
    table = await table_at(request)
    token = token_of(request)
    [key] = (await table.act(token, ShowTeamKeys(token or "", offer.team, offer.renew))).values()
    return json_response(await link_with(request, "team", key), 201)


async def team_links(request: Request, table: RunningTable) -> dict[str, str]:
    """Host: each team's link, by its name. There are none where no phone can reach the server."""
    token = token_of(request)
    keys = await table.act(token, ShowTeamKeys(token or ""))
    url = await table_url(request, table)
    return {name: f"{url}#team={key}" for name, key in keys.items()} if url else {}


async def read_team(request: Request) -> Response:
    """The team of a key. It is a POST, which keeps the key out of any server's log."""
    asked = await read_json(request, _Key)
    table = await table_at(request)
    return json_response(await table.ask(token_of(request), team_of_key, asked.key))


async def take_team_seats(request: Request) -> Response:
    """The tokens by seat."""
    taking = await read_json(request, KeepTeam)
    table = await table_at(request)
    return json_response(await table.act(token_of(request), taking))


ROUTES = [
    Route("/api/pages/{code}/team-links", make_team_link, methods=["POST"]),
    Route("/api/pages/{code}/team", read_team, methods=["POST"]),
    Route("/api/pages/{code}/team-seats", take_team_seats, methods=["POST"]),
]
