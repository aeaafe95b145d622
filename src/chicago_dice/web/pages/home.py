"""The first page: names, and Start."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.tables import codes
from chicago_dice.web.pages.rendering import render_once


async def home(request: Request) -> Response:
    return render_once(request, "home.html", code_letters=codes.LETTERS, code_length=codes.LENGTH)


ROUTES = [Route("/", home)]
