"""A table's two screens: a phone's or the host's, and the TV's."""

from contextlib import suppress

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from chicago_dice.errors import NoTokenError, StoreError, TooFastError
from chicago_dice.features.guests import rude_names
from chicago_dice.features.guests.state import GuestSettings, guest_settings
from chicago_dice.web.pages.rendering import render, render_once
from chicago_dice.web.requests import table_at
from chicago_dice.web.slow_work import runners_of


async def play(request: Request) -> Response:
    """`?name=` is the join form, sent before its script had come. That script sends it on."""
    settings, code = await _settings_at(request), request.path_params["code"].upper()
    if settings.filter_names and not rude_names.load_lists.cache_info().currsize:
        # Ahead of the first guest, and off the event loop.
        await runners_of(request).pages.do(rude_names.load_lists)
    if name := request.query_params.get("name"):
        return render(request, "play.html", code=code, names=settings.names, sent_name=name)
    return render_once(request, "play.html", code=code, names=settings.names)


async def tv(request: Request) -> Response:
    return render_once(request, "tv.html", code=await known_code(request))


async def play_with_a_slash(request: Request) -> Response:
    return RedirectResponse(f"../{await known_code(request)}")


async def known_code(request: Request) -> str:
    """The code in capitals, unless there is surely no such table."""
    await _settings_at(request)
    code: str = request.path_params["code"]
    return code.upper()


async def _settings_at(request: Request) -> GuestSettings:
    """A page is loaded without a token, so where one may be needed, its script finds out."""
    with suppress(NoTokenError, TooFastError, StoreError):
        table = await table_at(request)
        return await table.ask(None, guest_settings)
    return GuestSettings()


ROUTES = [Route("/{code}/tv", tv), Route("/{code}", play), Route("/{code}/", play_with_a_slash)]
