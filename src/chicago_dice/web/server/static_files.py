"""Serves the static files from memory, compressed."""

import mimetypes
from functools import cache

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from chicago_dice.web.assets import files
from chicago_dice.web.compression import FOR_GOOD, Packed

# Python's own list. The Windows registry often calls scripts plain text, which browsers won't run.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript", ".woff2": "font/woff2"}


async def static_file(request: Request) -> Response:
    """A page of another build gets today's file, which no cache may keep under that address."""
    build, _, name = request.path_params["path"].partition("/")
    if name not in files.contents():
        raise HTTPException(404)
    return _packed(name).response(request, FOR_GOOD if build == files.build() else {})


@cache
def _packed(name: str) -> Packed:
    media_type = _TYPES.get(f".{name.rpartition('.')[2]}", "application/octet-stream")
    return Packed(files.contents()[name], media_type)
