"""A body that is compressed once, and sent to many."""

import gzip
import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

FOR_GOOD = {"cache-control": "public, max-age=31536000, immutable"}
_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


class Packed:
    def __init__(self, content: bytes, media_type: str) -> None:
        self._content = content
        self._media_type = media_type
        gzipped = gzip.compress(content, mtime=0)
        # Fonts and pictures are compressed already.
        self._gzipped = gzipped if len(gzipped) < 0.9 * len(content) else None

    def response(self, request: HTTPConnection, headers: dict[str, str]) -> Response:
        vary = ", ".join(filter(None, ("accept-encoding", headers.get("vary"))))
        content, headers = self._content, headers | {"vary": vary}
        accepted = request.headers.get("accept-encoding", "")
        if self._gzipped and _TAKES_GZIP.search(accepted):
            content, headers["content-encoding"] = self._gzipped, "gzip"
        return Response(content, headers=headers, media_type=self._media_type)
