"""Players' names: kept as typed, and told apart as a reader would."""

import unicodedata

import regex

from chicago_dice import limits
from chicago_dice.errors import IllegalError
from chicago_dice.phrases import Phrase, phrase, plural

# The longest emoji take ten code points, and no script stacks this many marks on a letter.
_CODE_POINTS_A_CHARACTER = 16
_MARKS_IN_A_ROW = 8

_CHARACTER = regex.compile(r"\X")
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}]")
_DIRECTION_OVERRIDE = regex.compile("[\u202a-\u202e\u2066-\u2069]")
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\N{BRAILLE PATTERN BLANK}]")
_INK = regex.compile(r"[^\s\p{M}]")
_PILE_OF_MARKS = regex.compile(rf"\p{{M}}{{{_MARKS_IN_A_ROW + 1}}}")


def clean_name(typed: str) -> str:
    """The name as typed, less outer spaces, or a refusal that gives the reason."""
    name = typed.strip()
    if reason := _fault(name):
        raise IllegalError(reason, "bad_name")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width, spacing, encoding or unseen characters."""
    # By default `regex` lets go of the interpreter and takes it straight back. Done for each seat
    # of a hall, that shuts out the threads that wait for it, and so stalls the other tables.
    plain = unicodedata.normalize("NFKC", _UNSEEN.sub("", name, concurrent=False))
    return " ".join(unicodedata.normalize("NFKC", plain.casefold()).split())


def characters(text: str) -> list[str]:
    """The text cut into characters as a reader counts them."""
    found: list[str] = _CHARACTER.findall(text)
    return found


def _fault(name: str) -> Phrase | None:
    too_long = plural(
        "A name has at most {count} character.",
        "A name has at most {count} characters.",
        limits.NAME_LENGTH,
    )
    too_many_marks = phrase("A name cannot pile so many marks on one character.")
    if len(name) > limits.NAME_LENGTH * _CODE_POINTS_A_CHARACTER:
        return too_long
    if _CONTROL.search(name):
        return phrase("A name cannot hold control characters, such as a tab or a line break.")
    if _DIRECTION_OVERRIDE.search(name):
        return phrase("A name cannot hold characters that override the direction of text.")
    if not _INK.search(_UNSEEN.sub("", name)):
        return phrase("A name needs at least one visible character.")
    seen = characters(name)
    if len(seen) > limits.NAME_LENGTH:
        return too_long
    if _PILE_OF_MARKS.search(name) or max(map(len, seen)) > _CODE_POINTS_A_CHARACTER:
        return too_many_marks
    return None
