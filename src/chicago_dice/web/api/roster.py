"""The routes that read a class list, so that a page can show the names before it seats them."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice import limits
from chicago_dice.rosters.lineup import faults
from chicago_dice.web.api.openapi import PublicRoute, json_response
from chicago_dice.web.requests import language_of, read_body, read_json
from chicago_dice.web.slow_work import in_turn


class Roster(msgspec.Struct):
    """`encoding` is the one that was used, or null for Unicode and for a file that is not text."""

    names: list[str]
    encoding: str | None


class Names(msgspec.Struct):
    names: list[str]


async def roster(request: Request) -> Response:
    """The names in the body: text, a spreadsheet or docx.

    `column` settles an `unclear_column`. `encoding` names that of a text file, such as cp1250, in
    place of the one that would be detected.
    """
    column, encoding = _choices(request)
    data = await read_body(request, limits.ROSTER_BYTES)

    def read() -> Roster:
        # A server that is never handed a roster does not load the reader.
        from chicago_dice.rosters.reader import read_roster

        found = read_roster(data, column, encoding)
        return Roster(found.names, found.encoding)

    return json_response(await in_turn(request, read))


async def reading(request: Request) -> Response:
    """All that was made of the body, for a page on which it can be mended."""
    column, encoding = _choices(request)
    data = await read_body(request, limits.ROSTER_BYTES)
    language = language_of(request)

    def study() -> msgspec.Struct:
        from chicago_dice.rosters.reader import study_roster

        return study_roster(data, column, encoding, language)

    return json_response(await in_turn(request, study))


async def name_faults(request: Request) -> Response:
    """Why some of these names could not be seated together."""
    names = (await read_json(request, Names)).names
    language = language_of(request)
    found = await in_turn(request, lambda: faults(names))
    return json_response({"by_index": {index: language.say(why) for index, why in found.items()}})


def _choices(request: Request) -> tuple[str | None, str | None]:
    return request.query_params.get("column") or None, request.query_params.get("encoding") or None


ROUTES = [
    PublicRoute(
        "POST", "/api/roster", roster, Roster, body=bytes, query={"column": str, "encoding": str}
    ),
    Route("/api/pages/roster", reading, methods=["POST"]),
    Route("/api/pages/roster/faults", name_faults, methods=["POST"]),
]
