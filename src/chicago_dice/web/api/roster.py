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
    names: list[str]


class Faults(msgspec.Struct):
    by_index: dict[int, str]


_ROSTER = msgspec.json.Decoder(Roster)


async def roster(request: Request) -> Response:
    """The names in the body: text, a spreadsheet or docx. `column` settles an `unclear_column`."""
    column = request.query_params.get("column") or None
    data = await read_body(request, limits.ROSTER_BYTES)
    language = language_of(request).tag

    def read() -> Roster:
        # A server that is never handed a roster does not load the reader.
        from chicago_dice.rosters.reader import read_roster

        return Roster(read_roster(data, column, language))

    return json_response(await in_turn(request, read))


async def reading(request: Request) -> Response:
    """All that was made of the body, for a page on which it can be mended."""
    column = request.query_params.get("column") or None
    data = await read_body(request, limits.ROSTER_BYTES)
    language = language_of(request).tag

    def study() -> msgspec.Struct:
        from chicago_dice.rosters.reader import study_roster

        return study_roster(data, column, language)

    return json_response(await in_turn(request, study))


async def name_faults(request: Request) -> Response:
    """Why some of these names could not be seated together."""
    names = (await read_json(request, _ROSTER)).names
    language = language_of(request)
    found = await in_turn(request, lambda: faults(names))
    return json_response(Faults({index: language.say(why) for index, why in found.items()}))


ROUTES = [
    PublicRoute("POST", "/api/roster", roster, Roster, body=bytes, query={"column": str}),
    Route("/api/pages/roster", reading, methods=["POST"]),
    Route("/api/pages/roster/faults", name_faults, methods=["POST"]),
]
