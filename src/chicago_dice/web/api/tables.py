"""The routes that open, join, play and read a table."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from chicago_dice.store.schema import FORMAT
from chicago_dice.tables import actions, answers, notes
from chicago_dice.tables.guests import joining
from chicago_dice.tables.view.public import TableView, table_view
from chicago_dice.web.addresses import phones_url
from chicago_dice.web.api.openapi import PublicRoute, json_response
from chicago_dice.web.requests import (
    access_of,
    language_of,
    numbers_in,
    read_json,
    settings_of,
    table_at,
    token_of,
)

_NEW_TABLE = msgspec.json.Decoder(actions.NewTable)
_JOIN = msgspec.json.Decoder(actions.PageJoin)
_CLAIM = msgspec.json.Decoder(actions.Claim)
ACTION = msgspec.json.Decoder(actions.Action)


class Health(msgspec.Struct):
    """`data` tells servers of the same games from others."""

    app: str
    data: str


class Identity(msgspec.Struct):
    """Whose a token is: a host's, or a seat's."""

    host: bool
    seat: int | None


async def act(request: Request) -> Response:
    """Makes a move. The host may act for any seat, a player only for their own."""
    action = await read_json(request, ACTION)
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
    new_table = await read_json(request, _NEW_TABLE)
    opening = await access_of(request).registry_for_opening(request).open(new_table)
    settings = settings_of(request)
    if settings.announce and (url := phones_url(settings)):
        settings.announce(opening.code, f"{url}/{opening.code}")
    return json_response(opening, 201)


async def read_table(request: Request) -> Response:
    """The table as it stands."""
    table = await table_at(request)
    return json_response(await table.read(token_of(request), table_view))


async def delete_table(request: Request) -> Response:
    """Host: deletes the table and all its games, for good."""
    table = await table_at(request)
    await table.delete(token_of(request))
    return Response(status_code=204)


async def join(request: Request) -> Response:
    """Takes a seat, at any moment."""
    joining = await read_json(request, _JOIN)
    table = await table_at(request)
    return json_response(await table.join(token_of(request), joining, language_of(request)), 201)


async def claim(request: Request) -> Response:
    """Asks the host to hand a seat over to a new device."""
    asked = await read_json(request, _CLAIM)
    table = await table_at(request)
    return json_response(
        await table.write(token_of(request), lambda table_state: joining.claim(table_state, asked)),
        202,
    )


async def me(request: Request) -> Response:
    """Whose the token is. Like any request with a token of its own, this wakes an idle table."""
    table, token = await table_at(request), token_of(request)
    seat = await table.read(token, lambda table_state: table_state.holder(token))
    return json_response(Identity(True, None) if seat == notes.HOST else Identity(False, seat))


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
        answers.Answer,
        body=actions.PublicAction,
        needs_token=True,
    ),
    PublicRoute("GET", "/api/health", health, Health),
    PublicRoute(
        "POST", "/api/tables", open_table, answers.Opening, body=actions.NewTable, status=201
    ),
    PublicRoute("GET", "/api/tables/{code}", read_table, TableView),
    PublicRoute("DELETE", "/api/tables/{code}", delete_table, status=204, needs_token=True),
    PublicRoute(
        "POST", "/api/tables/{code}/players", join, answers.Seated, body=actions.Join, status=201
    ),
    PublicRoute(
        "POST", "/api/tables/{code}/claims", claim, answers.Claiming, body=actions.Claim, status=202
    ),
    PublicRoute("GET", "/api/tables/{code}/me", me, Identity, needs_token=True),
    PublicRoute(
        "GET", "/api/tables/{code}/chances", chances, dict[str, float], query={"seat": list[int]}
    ),
]
