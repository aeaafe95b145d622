"""A language: its catalogue, and its way with numbers."""

import datetime
import decimal
import gettext
import re
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from chicago_dice.phrases import Figure, Millions, Phrase, fill

if TYPE_CHECKING:
    from babel import Locale
    from babel.messages import Catalog

FOLDER = Path(__file__).parent

# Each in its own words, in the order of the list. Asking Babel would load the data of them all.
NAMES = {
    "de": "Deutsch",
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
    "pl": "Polski",
    "pt": "Português",
    "uk": "Українська",
    "ar": "العربية",
    "zh": "简体中文",
    "ja": "日本語",
}

_WISH = re.compile(r"([A-Za-z]{2,3})(?:[-_][\w-]*)?\s*(?:;\s*q=(\d(?:\.\d*)?))?")


class Language:
    """Babel is loaded on first use, which a command that speaks only English never comes to."""

    def __init__(self, tag: str, file: Path | None = None) -> None:
        self.tag = tag
        self.name = NAMES.get(tag, tag)
        self._file = file

    @cached_property
    def locale(self) -> "Locale":
        from babel import Locale

        return Locale.parse(self.tag)

    @cached_property
    def catalogue(self) -> "Catalog | None":
        if self._file is None:
            return None
        from babel.messages.pofile import read_po

        with self._file.open("rb") as file:
            return read_po(file)

    @cached_property
    def form_of(self) -> Callable[[int], int]:
        """Which of a plural phrase's forms a count takes."""
        return gettext.c2py(self.catalogue.plural_expr if self.catalogue else "n != 1")

    @property
    def is_right_to_left(self) -> bool:
        return self.locale.text_direction == "rtl"

    def wording(self, said: Phrase) -> str:
        """The phrase in this language with its slots still open; in English, if it is missing."""
        count = said.values["count"] if said.many else 1
        assert isinstance(count, int)
        entry = self.catalogue.get(said.text, said.context) if self.catalogue else None
        if entry and entry.string and not entry.fuzzy:
            forms = entry.string
            if text := forms if isinstance(forms, str) else forms[self.form_of(count)]:
                return text
        return said.many if said.many and count != 1 else said.text

    def say(self, value: object) -> str:
        """A phrase, figure, whole number or day in this language. All else is left as it reads."""
        if isinstance(value, Phrase):
            return fill(self.wording(value), lambda slot: self.say(value.values[slot]))
        if isinstance(value, Figure):
            return (self.percent if value.percent else self.number)(value.value, value.decimals)
        if isinstance(value, Millions) and self.catalogue:
            from babel.numbers import format_compact_decimal

            return format_compact_decimal(
                value.value, format_type="long", locale=self.locale, fraction_digits=1
            )
        if type(value) is int and abs(value) >= 1000:
            return self.number(value)
        if isinstance(value, datetime.date) and self.catalogue:
            from babel.dates import format_date

            return format_date(value, "long", self.locale)
        return str(value)

    def number(self, value: float, decimals: int = 0) -> str:
        from babel.numbers import format_decimal

        # A refusal may repeat a number of any length, and by default 28 digits are the most.
        # A half is rounded up, as the pages' scripts do.
        with decimal.localcontext(
            prec=28 + int(value).bit_length(), rounding=decimal.ROUND_HALF_UP
        ):
            return format_decimal(value, _pattern(decimals), self.locale)

    def percent(self, share: float, decimals: int = 0) -> str:
        from babel.numbers import format_percent

        pattern = self.locale.percent_formats[None].pattern.replace("#,##0", _pattern(decimals))
        return format_percent(share, pattern, self.locale)


ENGLISH = Language("en")


@cache
def languages() -> dict[str, Language]:
    found = (Language(file.stem, file) for file in sorted(FOLDER.glob("*.po")))
    by_tag = {each.tag: each for each in (ENGLISH, *found)}
    return {tag: by_tag[tag] for tag in (*NAMES, *by_tag) if tag in by_tag}


def find_language(tag: str | None) -> Language | None:
    """The language of a tag such as `pt-BR`, if there is a catalogue for it."""
    wish = _WISH.fullmatch(tag or "")
    return languages().get(wish[1].lower()) if wish else None


def best_language(accept_language: str) -> Language:
    """The most wanted language of an `Accept-Language` header that there is, or else English."""
    wishes = filter(None, (_WISH.fullmatch(part.strip()) for part in accept_language.split(",")))
    weights = ((float(wish[2] or 1), find_language(wish[1])) for wish in wishes)
    offers = [(weight, language) for weight, language in weights if weight and language]
    return max(offers, key=lambda offer: offer[0])[1] if offers else ENGLISH


def _pattern(decimals: int) -> str:
    return "#,##0" + ("." + "0" * decimals if decimals else "")
