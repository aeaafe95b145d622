"""The scripts' phrases in one language. Private to our own pages."""

from functools import cache

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.locales import Language, languages
from chicago_dice.locales.scripts import words_script
from chicago_dice.web.assets.files import build
from chicago_dice.web.compression import FOR_GOOD, Packed


async def words(request: Request) -> Response:
    tag = request.path_params["tag"]
    if tag not in languages():
        raise HTTPException(404)
    headers = FOR_GOOD if request.url.query == build() else {}
    return _script(languages()[tag]).response(request, headers)


@cache
def _script(language: Language) -> Packed:
    return Packed(words_script(language).encode(), "text/javascript")


ROUTES = [Route("/api/words/{tag}.js", words)]
