"""The page for printing score sheets, and the two calls that are private to its script."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice import limits
from chicago_dice.errors import IllegalError, TooLargeError
from chicago_dice.features import records
from chicago_dice.features.lesson.worksheet import worksheets
from chicago_dice.game.names import clean_name
from chicago_dice.game.rule_sets.variants import variant_of
from chicago_dice.phrases import phrase
from chicago_dice.printing.caption import Caption, day_of
from chicago_dice.printing.glyphs import can_print, undrawable
from chicago_dice.printing.pages import (
    Page,
    Paper,
    blank_pages,
    filled_pages,
    team_pages,
)
from chicago_dice.rosters.lineup import checked_names
from chicago_dice.web.api.teams import team_links
from chicago_dice.web.pages.rendering import render, template_for
from chicago_dice.web.requests import (
    access_of,
    language_of,
    number_in,
    read_json,
    rules_in,
    token_of,
)
from chicago_dice.web.slow_work import in_turn


class Order(msgspec.Struct, forbid_unknown_fields=True):
    """With `table`, that table's game filled in: the latest, unless `game` says which.

    Of the kind "teams", for the host, it is a blank page for each team, with its QR code.
    It is dated in the reader's time zone, which is `minutes_east` of UTC.
    """

    kind: Literal["group", "pupils", "teams"] = "group"
    rules: str = "chicago"
    paper: Paper = "a4"
    names: list[str] = []
    # By the players' names.
    teams: dict[str, str] = {}
    players: int | None = None
    table: str | None = None
    game: int | None = None
    minutes_east: Annotated[int, msgspec.Meta(gt=-24 * 60, lt=24 * 60)] = 0


_NO_PDF = phrase("For a PDF in this language, press Print and choose to save as a PDF.")


async def page(request: Request) -> Response:
    """The script fetches a table's game, since it may take a token to see it."""
    table, game = request.query_params.get("table"), number_in(request, "game")
    rules = request.query_params.get("rules", "")
    chosen = variant_of(rules_in(rules)) if rules else None
    of_table = {"table": table and table.upper(), "of_teams": "teams" in request.query_params}
    return render(request, "sheet.html", **of_table, game=game, chosen=chosen, asked=rules)


async def preview(request: Request) -> Response:
    def draw(pages: list[Page], paper: Paper) -> str:
        template = template_for(request, "parts/sheets.html")
        names = (name for page in pages for name in page.names())
        # The edition with no server makes no PDF, so it has no font that could lack a letter.
        if "alone" in template.globals:
            return template.render(pages=pages, paper=paper)
        if not can_print(language_of(request)):
            return template.render(pages=pages, paper=paper, no_pdf=_NO_PDF)
        return template.render(pages=pages, paper=paper, undrawable=undrawable(names))

    return Response(await _fulfil(request, draw), media_type="text/html")


async def pdf(request: Request) -> Response:
    def draw(pages: list[Page], paper: Paper) -> bytes:
        # A server that is never asked for a PDF does not load the library.
        from chicago_dice.printing.pdf import sheet_pdf

        if not can_print(language := language_of(request)):
            raise IllegalError(_NO_PDF, "no_font")
        return sheet_pdf(pages, paper, language=language)

    return Response(await _fulfil(request, draw), media_type="application/pdf")


async def _fulfil(
    request: Request, draw: Callable[[list[Page], Paper], str | bytes]
) -> str | bytes:
    order = await read_json(request, Order)
    lay_out = (
        await _of_table(request, order, order.table)
        if order.table is not None
        else partial(_blank, order)
    )

    def job() -> str | bytes:
        pages = lay_out()
        letters = sum(len(name) for page in pages for name in page.names())
        if len(pages) > limits.WEB_SHEET_PAGES or letters > limits.WEB_SHEET_LETTERS:
            raise TooLargeError(
                phrase(
                    "This page prints at most {pages} pages, with {letters} letters of names."
                    " Print them in parts, or use the command {command}.",
                    pages=limits.WEB_SHEET_PAGES,
                    letters=limits.WEB_SHEET_LETTERS,
                    command="'chicago sheet'",
                )
            )
        return draw(pages, order.paper)

    return await in_turn(request, job)


async def _of_table(request: Request, order: Order, code: str) -> Callable[[], list[Page]]:
    token = token_of(request)
    table = await access_of(request).table(request, code, token)
    if order.kind == "teams":
        links = await team_links(request, table)
        return partial(team_pages, *await table.ask(token, records.teams_to_print), links)
    title, latest = await table.ask(token, records.heading)
    game = latest if order.game is None else order.game
    replay = partial(table.ask_about, token, game, records.dated_record)
    record, date = await table.once(token, records.dated_record, replay, game)
    caption = Caption(title, table.code, game, day_of(date, order.minutes_east))
    return partial(filled_pages, record, caption)


def _blank(order: Order) -> list[Page]:
    numbered = enumerate(order.names, 1)
    names = checked_names((phrase("name {number}", number=n), name) for n, name in numbered)
    lay_out = worksheets if order.kind == "pupils" else blank_pages
    given = zip(names, map(order.teams.get, order.names), strict=True)
    teams = {name: clean_name(team) for name, team in given if team}
    return lay_out(variant_of(rules_in(order.rules)), names, order.players, teams)


ROUTES = [
    Route("/sheet", page),
    Route("/api/sheet", preview, methods=["POST"]),
    Route("/api/sheet.pdf", pdf, methods=["POST"]),
]
