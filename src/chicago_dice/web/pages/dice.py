"""Plain dice that keep no score."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.web.pages.rendering import render_once


async def dice(request: Request) -> Response:
    return render_once(request, "dice.html")


ROUTES = [Route("/dice", dice)]
