"""The one shape in which every refusal leaves the server: JSON under /api, a page elsewhere."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from chicago_dice import errors
from chicago_dice.locales import Language
from chicago_dice.phrases import Phrase, phrase
from chicago_dice.web.api.openapi import Refusal, json_response
from chicago_dice.web.pages.rendering import render
from chicago_dice.web.requests import access_of, language_of

_STATUSES = {
    errors.MalformedError: 400,
    errors.NoTokenError: 401,
    errors.NotYoursError: 403,
    errors.NotFoundError: 404,
    errors.NotNowError: 409,
    errors.TooLargeError: 413,
    errors.IllegalError: 422,
    errors.TooFastError: 429,
    errors.StoreError: 503,
}
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "60"},
    503: {"Retry-After": "1"},
}


def status_of(refusal: errors.ChicagoError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(refusal, kind)), 400)


def worded(code: str, message: Phrase | str, language: Language) -> Refusal:
    values = message.values if isinstance(message, Phrase) else {}
    params = {name: v if type(v) is int else language.say(v) for name, v in values.items()}
    return Refusal(code, language.say(message), params)


async def _refused(request: Request, refusal: errors.ChicagoError) -> Response:
    access_of(request).note_refusal(request, refusal)
    return _respond(request, status_of(refusal), refusal.code, refusal.message)


async def _unrouted(request: Request, error: HTTPException) -> Response:
    status = HTTPStatus(error.status_code)
    message = phrase("There is nothing at this address.") if status == 404 else f"{error.detail}."
    response = _respond(request, status, status.name.lower(), message)
    response.headers.update(error.headers or {})
    return response


def _respond(request: Request, status: int, code: str, message: Phrase | str) -> Response:
    if request.scope["path"].startswith("/api/"):
        response = json_response(worded(code, message, language_of(request)), status)
    else:
        response = render(request, "error.html", status, status=int(status), message=message)
    response.headers.update(_HEADERS.get(status, {}))
    return response


HANDLERS: dict[type[Exception], Callable[..., Any]] = {
    errors.ChicagoError: _refused,
    HTTPException: _unrouted,
}
