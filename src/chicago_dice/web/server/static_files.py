"""Serves the built files and the scripts' words from memory, compressed."""

import mimetypes
from functools import cache

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from chicago_dice.locales import Language, languages
from chicago_dice.locales.scripts import words_script
from chicago_dice.web import built_files
from chicago_dice.web.compression import FOR_GOOD, Packed

# Python's own list. The Windows registry often calls scripts plain text, which browsers won't run.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript", ".woff2": "font/woff2"}


async def static_file(request: Request) -> Response:
    """A page of another build gets today's file, which no cache may keep under that address."""
    build, _, name = request.path_params["path"].partition("/")
    if name not in built_files.contents():
        raise HTTPException(404)
    return _packed(name).response(request, FOR_GOOD if build == built_files.build() else {})


@cache
def _packed(name: str) -> Packed:
    media_type = _TYPES.get(f".{name.rpartition('.')[2]}", "application/octet-stream")
    return Packed(built_files.contents()[name], media_type)


async def words(request: Request) -> Response:
    """The scripts' phrases in one language."""
    tag = request.path_params["tag"]
    if tag not in languages():
        raise HTTPException(404)
    headers = FOR_GOOD if request.url.query == built_files.build() else {}
    return _script(languages()[tag]).response(request, headers)


@cache
def _script(language: Language) -> Packed:
    return Packed(words_script(language).encode(), "text/javascript")
