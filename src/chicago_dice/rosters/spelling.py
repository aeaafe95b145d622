"""From a name as a list writes it to the name as it is spoken."""

import regex

from chicago_dice.printing.csv_export import as_text
from chicago_dice.rosters.formats.mail import ADDRESS
from chicago_dice.rosters.grid import Row

_SUFFIX = regex.compile(r"(?i)[js]r\.?|ii|iii|iv")
# What a meeting adds to a visitor's name, and what a guest adds to their own.
_REMARK = regex.compile(
    r"(?i) (\((guest|external|unverified|gast|extern|invité|invitado|convidado|student)\)"
    r"|\(?\+ ?\d\)?|[✅✔✓☑]\ufe0f?|([-–] )?[^\s@]{1,100}@[^\s@]{1,100}\.\w+)$"
)
_ASIDE = regex.compile(r"( \([^(),]*\))?$")
_EMPHASIS = regex.compile(r"(\*\*?)([^*]+)\1")


def name_in(row: Row, columns: list[int]) -> str:
    """One name from the cells that hold its parts, or "" if they are all empty."""
    parts = [*filter(None, map(row.cell, columns))]
    # A suffix set off by a comma in a column of last names must not read as a first name.
    return parts[0] if len(parts) == 1 else " ".join(part.replace(",", "") for part in parts)


def as_spoken(name: str) -> str:
    """Turns "Last, First" round, and drops what a program has put round a name."""
    # Our own CSV guards some names with an apostrophe.
    if name.startswith("'") and as_text(name[1:]) == name:
        return name[1:]
    name = _REMARK.sub("", ADDRESS.sub("", name).strip() or name)
    if emphasised := _EMPHASIS.fullmatch(name):
        name = emphasised[2]
    written, aside, *_ = _ASIDE.split(name, maxsplit=1)
    parts = [part.strip() for part in written.split(",")]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    halves = [part for part in parts if part and part not in suffixes]
    return " ".join([*reversed(halves), *suffixes]) + (aside or "") if len(halves) == 2 else name
