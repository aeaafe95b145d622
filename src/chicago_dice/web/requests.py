"""What a route needs from its request: its token, query and body, and the table that it names."""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import msgspec
from starlette.requests import ClientDisconnect, HTTPConnection, Request

from chicago_dice import limits
from chicago_dice.errors import MalformedError, TooLargeError
from chicago_dice.game.rule_sets.variants import as_rules
from chicago_dice.game.rule_sets.written_rules import fit_for_a_table
from chicago_dice.game.rules import Rules
from chicago_dice.locales import Language, best_language, find_language
from chicago_dice.phrases import Phrase, phrase, plural
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.web.access import TableAccess
from chicago_dice.web.settings import Settings

T = TypeVar("T")

LANGUAGE_COOKIE = "chicago-language"
# Making the decoder for all the actions takes far longer than reading one with it.
_decoder_of: Callable[[Any], msgspec.json.Decoder[Any]] = cache(msgspec.json.Decoder)


def access_of(request: HTTPConnection) -> TableAccess:
    access: TableAccess = request.scope["state"]["access"]
    return access


def settings_of(request: HTTPConnection) -> Settings:
    settings: Settings = request.scope["state"]["settings"]
    return settings


async def table_at(request: HTTPConnection) -> RunningTable:
    """The table whose code is in the request's path."""
    return await access_of(request).table(request, request.path_params["code"], token_of(request))


def bad_value(name: str, cause: Phrase) -> MalformedError:
    return MalformedError(phrase("Bad value for {name}: {cause}.", name=name, cause=cause))


def whole_number(name: str, text: str) -> int:
    """Some programs write every number with a point, so 2.0 counts as 2."""
    try:
        return int(re.sub(r"\.0+$", "", text.strip()))
    except ValueError:
        raise bad_value(name, phrase("it must be a whole number")) from None


def number_in(request: HTTPConnection, name: str) -> int | None:
    """The number that the query gives under this name, if it gives one."""
    text = request.query_params.get(name)
    return None if text is None else whole_number(name, text)


def numbers_in(request: HTTPConnection, name: str) -> list[int]:
    return [whole_number(name, text) for text in request.query_params.getlist(name)]


def seats_of(request: HTTPConnection) -> list[int]:
    """The seats that a phone follows, as in `?seat=1&seat=4`."""
    if len(request.query_params.getlist("seat")) > limits.SEATS_A_PHONE:
        raise TooLargeError(
            plural(
                "A phone follows at most {count} seat.",
                "A phone follows at most {count} seats.",
                limits.SEATS_A_PHONE,
            )
        )
    return numbers_in(request, "seat")


def language_of(request: HTTPConnection) -> Language:
    """By `?lang=`, then by this browser's earlier choice, then by `Accept-Language`.

    The API takes no notice of the earlier choice: a page's script says which language it speaks.
    """
    is_page = not request.scope["path"].startswith("/api/")
    return (
        find_language(request.query_params.get("lang"))
        or find_language(request.cookies.get(LANGUAGE_COOKIE) if is_page else None)
        or best_language(request.headers.get("accept-language", ""))
    )


def token_of(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


async def read_body(request: Request, limit: int = limits.REQUEST_BYTES) -> bytes:
    """The body, refused as soon as it is known to be past the limit."""
    # The parser has checked the digits, but allows more leading zeros than `int` does.
    if int(request.headers.get("content-length", "").lstrip("0") or 0) > limit:
        raise too_large(limit)
    body = bytearray()
    try:
        async for piece in request.stream():
            body += piece
            if len(body) > limit:
                raise too_large(limit)
    except ClientDisconnect:
        raise MalformedError(phrase("The request broke off.")) from None
    return bytes(body)


def too_large(limit: int) -> TooLargeError:
    return TooLargeError(phrase("A request here holds at most {size} MB.", size=limit // 2**20))


async def read_json(request: Request, shape: type[T]) -> T:
    return decode_json(await read_body(request), shape)


def decode_json(body: bytes, shape: type[T]) -> T:
    """No body counts as `{}`."""
    try:
        decoded: T = _decoder_of(shape).decode(body or b"{}")
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = phrase("The request cannot be read: {cause}.", cause=str(error)[:200])
        raise MalformedError(message) from None
    return decoded


def rules_in(text: str) -> Rules:
    """Rules in a page's address: a spelling, or a table's own rounds as JSON."""
    asked = decode_json(text.encode(), dict) if text.startswith("{") else text
    return fit_for_a_table(as_rules(asked))
