"""Puts the routes together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import ASGIApp

from chicago_dice.features import FEATURES
from chicago_dice.runners.base import Runners
from chicago_dice.store.log import Log
from chicago_dice.tables.registry import Registry
from chicago_dice.web import refusals
from chicago_dice.web.access import TableAccess
from chicago_dice.web.api import (
    event_stream,
    invitation,
    live,
    questions,
    records,
    roster,
    rules,
    standings,
    tables,
    teams,
)
from chicago_dice.web.api.openapi import description
from chicago_dice.web.pages import evening, fair, lesson, odds, plain, play, print_sheets
from chicago_dice.web.server.edge import Edge
from chicago_dice.web.server.static_files import static_file, words
from chicago_dice.web.settings import Settings

_API = (tables, event_stream, questions, records, standings, teams, invitation, roster, rules)
# `play` comes last, since /CODE matches any word.
_PAGES = (plain, odds, print_sheets, lesson, fair, evening, play)
_OWN_PAGES = frozenset({"/rules", "/odds", "/sheet", "/dice", "/lesson-plan"})


def build_site(log: Log, runners: Runners, settings: Settings) -> ASGIApp:
    data_id = log.recall("id")

    @asynccontextmanager
    async def lifespan(site: Starlette) -> AsyncIterator[dict[str, object]]:
        async with Registry(log, runners, FEATURES, settings.keep_days) as registry:
            yield {
                "access": TableAccess(registry),
                "registry": registry,
                "runners": runners,
                "settings": settings,
                "data_id": data_id,
            }

    site = Starlette(routes=_routes(), exception_handlers=refusals.HANDLERS, lifespan=lifespan)
    site.router.redirect_slashes = False
    return Edge(site, settings, _OWN_PAGES)


def _routes() -> list[BaseRoute]:
    routes: list[Route] = [route for module in (*_API, *_PAGES) for route in module.ROUTES]
    for route in routes:
        # Starlette would answer HEAD by doing all the work of a GET. These routes refuse it.
        route.methods = route.methods and route.methods - {"HEAD"}
    return [
        WebSocketRoute("/api/tables/{code}/live", live.live),
        Route("/static/{path:path}", static_file),
        Route("/api/words/{tag}.js", words),
        *routes,
        Route("/api/openapi.json", description),
    ]
