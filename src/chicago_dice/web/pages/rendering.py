"""Renders templates. Every URL in them starts with `root`, so that any sub-path works."""

import sys
from collections.abc import Callable
from functools import cache, lru_cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template, pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from chicago_dice import limits, phrases
from chicago_dice.chances import wording
from chicago_dice.features import FEATURES
from chicago_dice.game.rule_sets.modifiers import MODIFIERS
from chicago_dice.game.rule_sets.variants import BASE_VARIANTS
from chicago_dice.locales import Language, find_language, languages
from chicago_dice.phrases import Figure, Phrase
from chicago_dice.rosters.formats.decoding import ENCODINGS
from chicago_dice.tables.view.live_view import part_name
from chicago_dice.web import built_files
from chicago_dice.web.compression import Packed
from chicago_dice.web.requests import LANGUAGE_COOKIE, language_of

_BY_LANGUAGE = {"vary": "accept-language, cookie"}
_YEAR = 365 * 24 * 3600
# The name by which a firewall knows this server. The app is a program of its own.
_PROGRAM = "chicago" if getattr(sys, "frozen", False) else "Python"


def render(request: Request, template: str, code: int = 200, /, **values: object) -> Response:
    page = template_for(request, template).render(root=_root(request), **values)
    return _remembering(request, HTMLResponse(page, code, _BY_LANGUAGE))


def render_once(request: Request, template: str, /, **values: str | int) -> Response:
    """For a page that depends on nothing but these values, and that a whole crowd asks for."""
    page = _kept(language_of(request), template, root=_root(request), **values)
    return _remembering(request, page.response(request, _BY_LANGUAGE))


def _remembering(request: Request, page: Response) -> Response:
    """A page that was asked for with `?lang=` makes that this browser's choice."""
    if request.method == "GET" and (chosen := find_language(request.query_params.get("lang"))):
        page.set_cookie(LANGUAGE_COOKIE, chosen.tag, max_age=_YEAR, httponly=True)
    return page


@lru_cache(maxsize=64)
def _kept(language: Language, template: str, /, **values: str | int) -> Packed:
    page = templates_in(language).get_template(template).render(**values)
    return Packed(page.encode(), "text/html")


def _root(request: Request) -> str:
    path: str = request.scope["path"]
    return "../" * (path.count("/") - 1) or "./"


@pass_context
def _static(context: Context, name: str) -> str:
    return f"{context['root']}{built_files.address(name)}"


def _icon(name: str) -> Markup:
    """One of the icons in parts/drawings.html, as large as the text beside it."""
    return Markup('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>').format(name)


def _of_features(place: str) -> list[str]:
    """A feature fills a place in a page, such as `settings`, by having a template of that name."""
    return [f"features/{part_name(feature)}/{place}.html" for feature in FEATURES.features]


def template_for(request: Request, name: str) -> Template:
    return templates_in(language_of(request)).get_template(name)


@cache
def templates_in(language: Language) -> Environment:
    """Each language has its own, since an imported macro sees the globals and nothing else."""

    def markup(value: object) -> Markup:
        if not isinstance(value, Phrase):
            return value if isinstance(value, Markup) else escape(language.say(value))
        text = escape(language.wording(value))
        return Markup(phrases.fill(text, lambda slot: markup(value.values[slot])))

    def speaking(make: Callable[..., Phrase]) -> Callable[..., Markup]:
        return lambda *texts, **values: markup(make(*texts, **values))

    templates = Environment(
        loader=PackageLoader("chicago_dice.web"),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        finalize=lambda value: markup(value) if isinstance(value, Phrase | Figure) else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        gettext=speaking(phrases.phrase),
        ngettext=speaking(phrases.plural),
        pgettext=speaking(phrases.phrase_in),
        all_of=phrases.all_of,
        decimal=wording.decimal,
        share=wording.share,
        percent=wording.percent,
        one_in=wording.one_in,
        language=language,
        languages=languages(),
        base_variants=BASE_VARIANTS,
        modifiers=MODIFIERS,
        encodings=ENCODINGS,
        limits=limits,
        program=_PROGRAM,
        static=_static,
        icon=_icon,
        built_files=built_files.starting_with,
        of_features=_of_features,
        build=built_files.build(),
    )
    return templates
