"""The standings over all of a table's games, to read and to print."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.features.evening.sheet import evening_sheet
from chicago_dice.features.looks.pictures import COLOURS
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.pages.play import known_code
from chicago_dice.web.pages.rendering import render, template_for
from chicago_dice.web.requests import language_of, table_at, token_of
from chicago_dice.web.slow_work import runners_of

# As many of the latest games as fit across a page. The exports have them all.
_COLUMNS = 12


async def standings_page(request: Request) -> Response:
    return render(request, "features/evening/page.html", code=await known_code(request))


async def standings_sheet(request: Request) -> Response:
    """`{html}`, for the script of the page's frame. With `?all`, it lists every game."""
    table, token = await table_at(request), token_of(request)
    template = template_for(request, "features/evening/sheet.html")
    lists_all = "all" in request.query_params

    async def make() -> str:
        sheet = await evening_sheet(table, token, latest=None if lists_all else _COLUMNS)
        colours = {each.team: each.colour % COLOURS for each in sheet.teams}
        return await runners_of(request).replays.do(
            lambda: template.render(
                sheet=sheet, colours=colours, most=_COLUMNS, lists_all=lists_all
            )
        )

    name = standings_sheet, language_of(request).tag, lists_all
    return json_response({"html": await table.once(token, name, make)})


ROUTES = [
    Route("/{code}/standings", standings_page),
    Route("/api/pages/{code}/standings", standings_sheet),
]
