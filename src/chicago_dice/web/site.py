"""Puts the routes together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp

from chicago_dice.store.log import Log
from chicago_dice.tables.hall import Hall
from chicago_dice.web import (
    api,
    coaching,
    invitation,
    lesson_page,
    live,
    odds_page,
    pages,
    records,
    roster_route,
    rules_page,
    sheet_page,
)
from chicago_dice.web.context import Reception
from chicago_dice.web.edge import Edge
from chicago_dice.web.express import Express
from chicago_dice.web.openapi import describe_components
from chicago_dice.web.refusals import handle_refusals
from chicago_dice.web.settings import Settings

_ROUTES = (api, live, records, invitation, coaching, roster_route)
# `pages` comes last, since /CODE matches any word.
_PAGE_ROUTES = (odds_page, sheet_page, rules_page, lesson_page, pages)
_PAGES = frozenset({"/rules", "/odds", "/sheet", "/dice"})


def build_site(log: Log, settings: Settings) -> ASGIApp:
    data_id = log.recall("id")

    @asynccontextmanager
    async def lifespan(site: FastAPI) -> AsyncIterator[dict[str, object]]:
        async with Hall(log, settings.keep_days) as hall:
            yield {
                "reception": Reception(hall),
                "settings": settings,
                "data_id": data_id,
            }

    # FastAPI's own documentation pages load their scripts from another site.
    site = FastAPI(
        title="Chicago",
        version=version("chicago-dice"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    # The Windows registry often calls scripts plain text, and browsers then refuse to run them.
    mimetypes.add_type("text/javascript", ".js")
    site.mount("/static", StaticFiles(packages=[("chicago_dice.web", "static")]))
    for module in (*_ROUTES, *_PAGE_ROUTES):
        site.include_router(module.router)
    handle_refusals(site)
    describe_components(site)
    return Edge(Express(site), settings, _PAGES)
