"""Sentences that are written in English, and put into the reader's language when they are shown.

The English text is the catalogue's id, so it must be a literal in the call that makes the phrase.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

_SLOT = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class Phrase:
    """Each `{slot}` takes one of the `values`: text, a whole number, a figure or a phrase.

    With `many`, the value `count` chooses the form. As a string, a phrase is in English.
    """

    text: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)
    many: str | None = None
    context: str | None = None

    def __str__(self) -> str:
        text = self.many if self.many and self.values["count"] != 1 else self.text
        return fill(text, lambda slot: _in_english(self.values[slot]))


@dataclass(frozen=True, slots=True)
class Figure:
    """A number with exactly so many `decimals`, which each language writes in its own way."""

    value: float
    decimals: int
    percent: bool = False

    def __str__(self) -> str:
        return format(self.value, f",.{self.decimals}{'%' if self.percent else 'f'}")


@dataclass(frozen=True, slots=True)
class Millions:
    """A million or more, rounded: "1.5 trillion". Languages differ in which powers have a name."""

    value: float

    def __str__(self) -> str:
        names = (10**12, "trillion"), (10**9, "billion"), (10**6, "million")
        unit, name = next(each for each in names if self.value >= each[0])
        return f"{self.value / unit:,.1f} {name}"


def phrase(text: str, /, **values: object) -> Phrase:
    return Phrase(text, values)


def plural(one: str, many: str, count: int, /, **values: object) -> Phrase:
    return Phrase(one, {"count": count, **values}, many)


def phrase_in(context: str, text: str, /, **values: object) -> Phrase:
    """For English that has two meanings, such as "Throw" the button and "Throw" the heading."""
    return Phrase(text, values, context=context)


def all_of(items: Sequence[object]) -> object:
    """A list as a value for a phrase: "2, 3 and 4"."""
    if len(items) < 2:
        return items[0] if items else ""
    return phrase("{others} and {last}", others=_run_of(items[:-1]), last=items[-1])


def sentences(first: Phrase, *others: Phrase) -> Phrase:
    """Whole sentences, one after another."""
    if not others:
        return first
    # Translators: Joins two sentences.
    return phrase("{sentence} {next}", sentence=first, next=sentences(*others))


def fill(text: str, value_of: Callable[[str], str]) -> str:
    """Fills each slot once, so that braces in a player's name stay as they are."""
    return _SLOT.sub(lambda slot: value_of(slot[1]), text)


def _run_of(items: Sequence[object]) -> object:
    """Halved, so that a long list makes a shallow phrase."""
    if len(items) == 1:
        return items[0]
    half = len(items) // 2
    # Translators: Joins the items of a list, all but the last.
    return phrase("{some}, {more}", some=_run_of(items[:half]), more=_run_of(items[half:]))


def _in_english(value: object) -> str:
    return f"{value:,}" if type(value) is int else str(value)
