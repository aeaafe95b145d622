"""JSON answers, and the description of the public routes at /api/openapi.json."""

import inspect
import re
from collections.abc import Awaitable, Callable
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from typing import Any

import msgspec
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.printing import workbook
from chicago_dice.tables.codes import read_code

_IN_A_PATH = {"code": str, "game": int}
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}

encode_json = msgspec.json.Encoder().encode


class Refusal(msgspec.Struct, omit_defaults=True):
    """`error` is a stable word for programs, `message` a sentence for people.

    `params` holds what the sentence was filled in with. It is private to our own pages.
    """

    error: str
    message: str
    params: dict[str, str | int] = {}


def json_response(answer: object, status: int = 200) -> Response:
    return Response(encode_json(answer), status, media_type="application/json")


def download(request: Request, content: bytes, name: str) -> Response:
    """A CSV file or a workbook of the request's table."""
    file = f"chicago-{read_code(request.path_params['code'])}-{name}"
    headers = {"Content-Disposition": f'attachment; filename="{file}"'}
    return Response(
        content,
        headers=headers,
        media_type="text/csv" if name.endswith("csv") else workbook.MEDIA_TYPE,
    )


@dataclass(eq=False)
class PublicRoute(Route):
    """A route that programs may rely on, with the types of what it takes and gives.

    The type `bytes` stands for a file, `str` for CSV, and any other for JSON.
    Only these routes are described. A plain `Route` is private to our own pages.
    """

    method: str
    path: str
    endpoint: Callable[[Request], Awaitable[Response]]
    answer: Any = None
    _: KW_ONLY
    query: dict[str, Any] = field(default_factory=dict)
    body: Any = None
    status: int = 200
    needs_token: bool = False

    def __post_init__(self) -> None:
        super().__init__(self.path, self.endpoint, methods=[self.method])


async def description(request: Request) -> Response:
    return json_response(_describe(request.app))


@cache
def _describe(site: Starlette) -> dict[str, Any]:
    # This is slow to import, and few servers are ever asked for their description.
    from importlib.metadata import version

    paths: dict[str, dict[str, Any]] = {}
    schemas: dict[str, Any] = {}
    for route in site.routes:
        if isinstance(route, PublicRoute):
            paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Chicago", "version": version("chicago-dice")},
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(route: PublicRoute, schemas: dict[str, Any]) -> dict[str, Any]:
    """Describes one route, and adds the named types that it refers to to `schemas`."""

    def schema(shape: Any) -> dict[str, Any]:
        (own,), named = msgspec.json.schema_components(
            [shape], ref_template="#/components/schemas/{name}"
        )
        schemas.update(named)
        return {"schema": own}

    def content(shape: Any) -> dict[str, Any]:
        media_type = "text/csv" if shape is str else "application/json"
        return {"content": _FILE if shape is bytes else {media_type: schema(shape)}}

    in_path = [
        {"name": name, "in": "path", "required": True, **schema(_IN_A_PATH[name])}
        for name in route.param_convertors
    ]
    in_query = [
        {"name": name, "in": "query", "required": False, **schema(shape)}
        for name, shape in route.query.items()
    ]
    answer = content(route.answer) if route.answer else {}
    success = {"description": "Successful Response", **answer}
    refusal = {"description": "A refusal, which changes nothing", **content(Refusal)}
    return {
        "summary": route.name.replace("_", " ").title(),
        "description": inspect.getdoc(route.endpoint),
        # Generated clients name their functions after this, so it must not change.
        "operationId": re.sub(r"\W", "_", f"{route.name}{route.path}_{route.method.lower()}"),
        "parameters": in_path + in_query,
        **({"requestBody": content(route.body)} if route.body else {}),
        "responses": {route.status: success, "4XX": refusal, 503: refusal},
        "security": [{"token": []}] if route.needs_token else [{}, {"token": []}],
    }
