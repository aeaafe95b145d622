"""The pages that are about no table: the first page, plain dice and the rules."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.chances.coach import advise
from chicago_dice.chances.exact import odds
from chicago_dice.game.rules import PLAYOFF_TARGET, Round, counting_dice
from chicago_dice.tables import codes
from chicago_dice.web.pages.rendering import render, render_once
from chicago_dice.web.slow_work import runners_of


async def home(request: Request) -> Response:
    return render_once(request, "home.html", code_letters=codes.LETTERS, code_length=codes.LENGTH)


async def dice(request: Request) -> Response:
    return render_once(request, "dice.html")


async def rules(request: Request) -> Response:
    """Its figures and its worked examples are judged by the rules that play uses."""
    page = partial(
        render,
        request,
        "rules/page.html",
        # A table's menu names its code, so that the page can lead back to the game.
        table=codes.read_code(request.query_params.get("table", "")),
        odds=odds,
        advise=advise,
        pair=lambda faces, target: counting_dice(Round(target, len(faces)), faces),
        playoff_target=PLAYOFF_TARGET,
    )
    return await runners_of(request).pages.do(page)


ROUTES = [Route("/", home), Route("/dice", dice), Route("/rules", rules)]
