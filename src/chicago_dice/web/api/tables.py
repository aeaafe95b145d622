"""The routes that open, join, play and read a table."""

from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from chicago_dice.features import FEATURES
from chicago_dice.features.guests.claims import AskForSeat, Claim, Claiming
from chicago_dice.features.guests.joining import Join, PageJoin, Seated, TakeSeat
from chicago_dice.store.schema import FORMAT
from chicago_dice.tables import actions
from chicago_dice.tables.view.public import Identity, TableView, identity, table_view
from chicago_dice.web.addresses import phones_url
from chicago_dice.web.api.openapi import PublicRoute, encode_json, json_response
from chicago_dice.web.requests import (
    access_of,
    decode_json,
    language_of,
    numbers_in,
    read_json,
    settings_of,
    table_at,
    token_of,
)


class _PagesTable(actions.NewTable, frozen=True):
    """Our own pages also give the table's first `settings`, as `configure` takes them."""

    settings: dict[str, Any] = msgspec.field(default_factory=dict)


class Health(msgspec.Struct):
    """`data` tells servers of the same games from others."""

    app: str
    data: str


async def act(request: Request) -> Response:
    """Makes a move. The host may act for any seat, a player only for their own."""
    action = await read_json(request, FEATURES.any_action)
    table = await table_at(request)
    return json_response(await table.act(token_of(request), action))


async def health(request: Request) -> Response:
    """200 while the server is ready and its data answers, and otherwise 503."""
    await request.state.registry.check()
    response = json_response(Health("chicago-dice", request.state.data_id))
    response.headers["Chicago-Format"] = str(FORMAT)
    return response


async def open_table(request: Request) -> Response:
    """Opens a table, and gives its code and the host's token."""
    new_table = await read_json(request, _PagesTable)
    given = decode_json(encode_json(new_table.settings), FEATURES.configure).given()
    registry = access_of(request).registry_for_opening(request)
    opening = await registry.open(actions.Open(new_table, given))
    settings = settings_of(request)
    if settings.announce and (url := phones_url(settings)):
        settings.announce(opening.code, f"{url}/{opening.code}")
    return json_response(opening, 201)


async def read_table(request: Request) -> Response:
    """The table as it stands."""
    table = await table_at(request)
    return json_response(await table.ask(token_of(request), table_view))


async def delete_table(request: Request) -> Response:
    """Host: deletes the table and all its games, for good."""
    table = await table_at(request)
    await table.delete(token_of(request))
    return Response(status_code=204)


async def join(request: Request) -> Response:
    """Takes a seat, at any moment."""
    joining = await read_json(request, PageJoin)
    table = await table_at(request)
    token = token_of(request) or joining.token
    return json_response(await table.act(token, TakeSeat(joining, language_of(request))), 201)


async def claim(request: Request) -> Response:
    """Asks the host to hand a seat over to a new device."""
    asked = await read_json(request, Claim)
    table = await table_at(request)
    return json_response(await table.act(token_of(request), AskForSeat(asked)), 202)


async def me(request: Request) -> Response:
    """Whose the token is. Like any request with a token of its own, this wakes an idle table."""
    table, token = await table_at(request), token_of(request)
    return json_response(await table.ask(token, identity, token))


async def chances(request: Request) -> Response:
    """Each seat's chance of ending on the top total; with `seat`, only those seats'."""
    seats = numbers_in(request, "seat")
    table = await table_at(request)
    found = await table.chances(token_of(request))
    return json_response({each: found[each] for each in seats if each in found} if seats else found)


ROUTES = [
    PublicRoute(
        "POST",
        "/api/tables/{code}/actions",
        act,
        actions.Answer,
        body=FEATURES.public_action,
        needs_token=True,
    ),
    PublicRoute("GET", "/api/health", health, Health),
    PublicRoute(
        "POST", "/api/tables", open_table, actions.Opening, body=actions.NewTable, status=201
    ),
    PublicRoute("GET", "/api/tables/{code}", read_table, TableView),
    PublicRoute("DELETE", "/api/tables/{code}", delete_table, status=204, needs_token=True),
    PublicRoute("POST", "/api/tables/{code}/players", join, Seated, body=Join, status=201),
    PublicRoute("POST", "/api/tables/{code}/claims", claim, Claiming, body=Claim, status=202),
    PublicRoute("GET", "/api/tables/{code}/me", me, Identity, needs_token=True),
    PublicRoute(
        "GET", "/api/tables/{code}/chances", chances, dict[str, float], query={"seat": list[int]}
    ),
]
