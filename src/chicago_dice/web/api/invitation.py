"""How phones get to a table: its address and QR code. Private to our own pages."""

import io

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.errors import NotFoundError
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import AddHost
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.tables.view.public import chosen_address
from chicago_dice.web.addresses import (
    is_private_to_this_computer,
    is_stranded,
    lan_addresses,
    phones_url,
)
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.requests import settings_of, table_at, token_of


async def invitation(request: Request) -> Response:
    """`site` and `url` are null where no phone can reach the server."""
    site, url = await _urls(request, await table_at(request))
    settings = settings_of(request)
    addresses = [] if settings.public_url else lan_addresses(settings)
    network = {"public": bool(settings.public_url), "stranded": is_stranded(settings)}
    return json_response({"site": site, "url": url, "addresses": addresses, **network})


async def qr_code(request: Request) -> Response:
    url = await table_url(request, await table_at(request))
    if url is None:
        raise NotFoundError(phrase("No phone can reach this server."), "no_address")
    return Response(_qr_svg(url), media_type="image/svg+xml")


async def share_hosting(request: Request) -> Response:
    """Host: `{token, url, qr}` for one more host's device. `qr` is the `url` as an SVG's text."""
    table = await table_at(request)
    new = await table.act(token_of(request), AddHost())
    return json_response(await link_with(request, "host", new), 201)


async def link_with(request: Request, role: str, token: str) -> dict[str, str | None]:
    """The token travels in the fragment, which no server's log sees."""
    url = await table_url(request, await table_at(request))
    url = url and f"{url}#{role}={token}"
    return {"token": token, "url": url, "qr": url and _qr_svg(url).decode()}


async def table_url(request: Request, table: RunningTable) -> str | None:
    """The table's address for phones, if they can reach it."""
    _, url = await _urls(request, table)
    return url


def _qr_svg(url: str) -> bytes:
    # The edition with no server invites nobody, and leaves this library out.
    import segno

    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, "svg", light="white", border=3, omitsize=True)
    return picture.getvalue()


async def _urls(request: Request, table: RunningTable) -> tuple[str | None, str | None]:
    chosen = await table.ask(token_of(request), chosen_address)
    site = phones_url(settings_of(request), chosen, _visited(request))
    return site, site and f"{site}/{table.code}"


def _visited(request: Request) -> str | None:
    """The site as this request named it, if that could work for another device."""
    try:
        host = request.url.hostname
    except ValueError:
        return None
    if not host or len(host) > 253 or is_private_to_this_computer(host):
        return None
    return f"{request.url.scheme}://{request.url.netloc}"


ROUTES = [
    Route("/api/pages/{code}/invitation", invitation),
    Route("/api/pages/{code}/qr.svg", qr_code),
    Route("/api/pages/{code}/hosts", share_hosting, methods=["POST"]),
]
