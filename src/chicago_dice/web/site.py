"""Puts the routes together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from chicago_dice.store.log import Log
from chicago_dice.tables.hall import Hall
from chicago_dice.web.context import Reception
from chicago_dice.web.edge import Edge
from chicago_dice.web.openapi import describe_components
from chicago_dice.web.refusals import handle_refusals
from chicago_dice.web.settings import Settings

# The pages come last, since /CODE matches any word.
_ROUTERS = (
    *("api", "live", "records", "invitation", "coaching", "roster_route"),
    *("odds_page", "sheet_page", "rules_page", "lesson_page", "pages"),
)
_PAGES = frozenset({"/rules", "/odds", "/sheet", "/dice"})


def build_site(log: Log, settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(site: FastAPI) -> AsyncIterator[None]:
        async with Hall(log, settings.keep_days) as hall:
            site.state.reception = Reception(hall)
            yield

    # FastAPI's own documentation pages load their scripts from another site.
    site = FastAPI(
        title="Chicago",
        version=version("chicago-dice"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
    )
    site.state.settings = settings
    site.state.data_id = log.recall("id")
    # The Windows registry often calls scripts plain text, and browsers then refuse to run them.
    mimetypes.add_type("text/javascript", ".js")
    site.mount("/static", StaticFiles(packages=[("chicago_dice.web", "static")]))
    for name in _ROUTERS:
        if find_spec(f"chicago_dice.web.{name}"):
            site.include_router(import_module(f"chicago_dice.web.{name}").router)
    handle_refusals(site)
    describe_components(site)
    site.add_middleware(Edge, public_url=settings.public_url, own_pages=_PAGES)
    return site
