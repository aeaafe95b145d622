"""A table on the big screen."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.web.pages.play import known_code
from chicago_dice.web.pages.rendering import render_once


async def tv(request: Request) -> Response:
    return render_once(request, "tv.html", code=await known_code(request))


ROUTES = [Route("/{code}/tv", tv)]
