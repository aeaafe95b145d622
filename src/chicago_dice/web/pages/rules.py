"""The rules page. Its figures and its worked examples are judged by the rules that play uses."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.chances.coach import advise
from chicago_dice.chances.exact import odds
from chicago_dice.game.rules import PLAYOFF_TARGET, Round, counting_dice
from chicago_dice.tables.codes import read_code
from chicago_dice.web.pages.rendering import render
from chicago_dice.web.slow_work import runners_of


async def rules_page(request: Request) -> Response:
    return await runners_of(request).pages.do(lambda: _rules_page(request))


def _rules_page(request: Request) -> Response:
    return render(
        request,
        "rules/page.html",
        # A table's menu names its code, so that the page can lead back to the game.
        table=read_code(request.query_params.get("table", "")),
        odds=odds,
        advise=advise,
        pair=lambda faces, target: counting_dice(Round(target, len(faces)), faces),
        playoff_target=PLAYOFF_TARGET,
    )


ROUTES = [Route("/rules", rules_page)]
