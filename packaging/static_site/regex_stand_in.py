r"""Stands in for the `regex` package, which has no build for browsers.

We use that package for `\p{…}` and `\X`. Here they are spelled out as the ranges that the real
package gave when the site was built, and `re` does the rest.
"""

import json
import re
from functools import cache
from pathlib import Path
from re import DOTALL, IGNORECASE, MULTILINE, VERBOSE, Match, Pattern, escape
from typing import Any

__all__ = ["DOTALL", "IGNORECASE", "MULTILINE", "VERBOSE", "Match", "Pattern", "compile", "escape"]

# A character as a reader counts them, after table 1c of Unicode Standard Annex 29.
CHARACTER = (
    r"(?>\r\n|[\p{GCB=Control}\r\n]|\p{GCB=Prepend}*(?:"
    r"\p{GCB=L}*(?:\p{GCB=V}+|\p{GCB=LV}\p{GCB=V}*|\p{GCB=LVT})\p{GCB=T}*|\p{GCB=L}+|\p{GCB=T}+"
    r"|\p{GCB=RI}\p{GCB=RI}"
    r"|\p{Extended_Pictographic}(?:\p{GCB=Extend}*\u200d\p{Extended_Pictographic})*"
    r"|\p{InCB=Consonant}(?:\p{InCB=Extend}*\p{InCB=Linker}"
    r"[\p{InCB=Extend}\p{InCB=Linker}]*\p{InCB=Consonant})*"
    r"|[^\p{GCB=Control}\r\n])[\p{GCB=Extend}\u200d\p{GCB=SpacingMark}]*)"
)

_PIECE = re.compile(r"\\[pP]\{[^}]*\}|\\.|\[\^?\]?|\]", DOTALL)


class _Lazy:
    """Compiled on first use, since a long list of ranges is slow to compile."""

    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern = pattern
        self._flags = flags

    def __getattr__(self, name: str) -> Any:
        return getattr(_compiled(self.pattern, self._flags), name)

    def sub(self, *given: Any, concurrent: bool = False, **named: Any) -> str:
        """A browser has no threads, so `concurrent` means nothing here."""
        return _compiled(self.pattern, self._flags).sub(*given, **named)


def compile(pattern: str, flags: int = 0) -> Any:
    return _Lazy(pattern, flags)


def __getattr__(name: str) -> Any:
    """The functions that take a pattern first, such as `search` and `sub`."""
    if name.startswith("_") or not callable(getattr(Pattern, name, None)):
        raise AttributeError(name)
    return lambda pattern, *given, flags=0, **named: getattr(compile(pattern, flags), name)(
        *given, **named
    )


@cache
def _compiled(pattern: str, flags: int) -> Pattern[str]:
    return re.compile(_spelled_out(pattern), flags)


def _spelled_out(pattern: str) -> str:
    in_a_set = False

    def spell(found: Match[str]) -> str:
        nonlocal in_a_set
        piece = found[0]
        if piece == r"\X":
            return _spelled_out(CHARACTER)
        if piece[:2] in (r"\p", r"\P"):
            return _ranges()[piece] if in_a_set else f"[{_ranges()[piece]}]"
        if piece[0] != "\\":
            in_a_set = not (in_a_set and piece.endswith("]")) and piece != "]"
        return piece

    return _PIECE.sub(spell, pattern)


@cache
def _ranges() -> dict[str, str]:
    ranges: dict[str, str] = json.loads(Path(__file__).with_name("ranges.json").read_bytes())
    return ranges
