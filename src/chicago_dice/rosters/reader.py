"""Names from a class list, pasted or in a file, as people and their programs save them."""

from itertools import takewhile
from typing import NamedTuple

import msgspec
import regex

from chicago_dice import limits
from chicago_dice.errors import IllegalError, MalformedError, TooLargeError
from chicago_dice.game.names import characters, clean_name
from chicago_dice.locales import ENGLISH, Language
from chicago_dice.phrases import phrase
from chicago_dice.rosters import headings
from chicago_dice.rosters.bullets import is_empty_place, without_bullet, without_bullets
from chicago_dice.rosters.columns import Choice, name_columns, team_column, unclear
from chicago_dice.rosters.formats.detection import contents_of
from chicago_dice.rosters.grid import MOST_ROWS, Row, filled_columns
from chicago_dice.rosters.layout import Layout, has_name_heading, lay_out
from chicago_dice.rosters.lineup import checked_names, too_many_names
from chicago_dice.rosters.repeats import repeated
from chicago_dice.rosters.sifting import Reason, not_a_pupil, not_pupils
from chicago_dice.rosters.spelling import as_spoken, name_in

_LABEL = regex.compile(r"\A\D[^:]*: ")
_AND = regex.compile(r"(?:\A| )(?:and|&) ")
_SENTENCE = regex.compile(r".* .*[!?]\W*|(\S+ ){5}.*")
_FIRST_NUMBER = regex.compile(r"\(?0?1\D")
_WHOLE_NUMBER = regex.compile(r"(\d{1,9})([.,]0)?")


class FoundName(msgspec.Struct):
    """A name as it was found, which may not be fit for a seat, and why it was left out, if so."""

    line: int
    name: str
    team: str | None = None
    left_out: Reason | None = None


class Column(msgspec.Struct):
    number: int
    heading: str
    examples: list[str]


class Reading(msgspec.Struct):
    """What was made of a roster, for a person to check.

    `chosen` are the numbers of the columns that gave the names: none if every cell is one.
    If the reader is not `sure` of them, they are only its first candidate.
    """

    entries: list[FoundName]
    columns: list[Column]
    chosen: list[int]
    sure: bool
    encoding: str | None


class Roster(NamedTuple):
    """The names in the order of the file, each fit for a seat and unlike the others.

    `teams` gives the team of each name that has one. `encoding` is None for Unicode, and for a
    file that is not text.
    """

    names: list[str]
    teams: dict[str, str]
    left_out: list[FoundName]
    encoding: str | None


def read_roster(
    data: bytes,
    column: str | None = None,
    encoding: str | None = None,
    language: Language = ENGLISH,
) -> Roster:
    """`column` says where the names are: a number or a heading, several joined by `+`, or `all`.

    Without an `encoding`, that of a text file is detected. Teams that have only a number are named
    in the reader's `language`.
    """
    layout, used = _open(data, column, encoding)
    choice = name_columns(layout, column)
    if not choice.sure:
        raise unclear(layout, choice.columns)
    entries = _entries(layout, choice, language)
    pupils = [entry for entry in entries if not entry.left_out]
    if not pupils:
        raise _no_names()
    names = checked_names((phrase("line {line}", line=each.line), each.name) for each in pupils)
    teams = {name: each.team for name, each in zip(names, pupils, strict=True) if each.team}
    return Roster(names, teams, [entry for entry in entries if entry.left_out], used)


def study_roster(
    data: bytes,
    column: str | None = None,
    encoding: str | None = None,
    language: Language = ENGLISH,
) -> Reading:
    """As `read_roster`, but a doubt or a clash is no refusal, since a person will mend it."""
    layout, used = _open(data, column, encoding)
    choice = name_columns(layout, column)
    if not choice.sure:
        choice = Choice(choice.columns[:1], sure=False)
    entries = _entries(layout, choice, language)
    is_table = bool(layout.header) or len(layout.body) > 1
    columns = [
        Column(index + 1, layout.heading(index)[:60], [c[:40] for c in layout.sample(index)[:2]])
        for index in (filled_columns(layout.body) if is_table else [])
    ]
    if not entries and not columns:
        raise _no_names()
    return Reading(entries, columns, [index + 1 for index in choice.columns], choice.sure, used)


def _open(data: bytes, column: str | None, encoding: str | None) -> tuple[Layout, str | None]:
    if len(data) > limits.ROSTER_BYTES:
        most = limits.ROSTER_BYTES // 2**20
        raise TooLargeError(phrase("A roster has at most {most} MB.", most=most))
    sheets, used = contents_of(data, encoding)
    rows = max(filter(None, sheets), key=has_name_heading, default=None)
    if rows is None:
        raise _no_names()
    return lay_out(rows, column), used


def _entries(layout: Layout, choice: Choice, language: Language) -> list[FoundName]:
    columns = choice.columns
    layout = layout._replace(body=[choice.completed(row) for row in layout.body])
    written = _in_columns(layout, columns) if columns else _in_every_cell(layout)
    reasons = not_pupils(layout, columns)
    reasons.update(dict.fromkeys(_round_a_list(written), "note"))
    # Marks such as "1 " come off only if all the names have them in turn.
    bare = iter(without_bullets([text for row, text in written if reasons.get(row.line) != "note"]))
    found = []
    for row, text in written:
        reason = reasons.get(row.line)
        name = text if reason == "note" else next(bare)
        if name and not is_empty_place(text):
            name = as_spoken(name)
            found.append((row, FoundName(row.line, name, left_out=reason or not_a_pupil(name))))
    if columns:
        pupils = [(row, entry) for row, entry in found if not entry.left_out]
        for index in repeated([(row, entry.name) for row, entry in pupils], layout):
            pupils[index][1].left_out = "repeat"
        named = {id(row) for row, _ in found}
        found += [(row, _left_out(row, "nameless")) for row in layout.body if id(row) not in named]
    if (team := team_column(layout, columns)) is not None:
        for row, entry in found:
            entry.team = _team(row.cell(team), layout.heading(team), language)
    notes = [_left_out(row, "note") for row in layout.asides]
    return sorted([entry for _, entry in found] + notes, key=lambda entry: entry.line)


def _left_out(row: Row, reason: Reason) -> FoundName:
    return FoundName(row.line, " ".join(row.filled())[:100], left_out=reason)


def _team(cell: str, heading: str, language: Language) -> str | None:
    """Nobody is asked to mend a team's name, so it is cut to the length that a name may have."""
    if number := _WHOLE_NUMBER.fullmatch(cell):
        cell = language.say(headings.numbered_team(heading, str(int(number[1]))))
    elif is_empty_place(cell):
        return None
    try:
        return clean_name("".join(characters(cell[:1000])[: limits.NAME_LENGTH]))
    except IllegalError:
        return None


def _in_columns(layout: Layout, columns: list[int]) -> list[tuple[Row, str]]:
    return [(row, name) for row in layout.body if (name := name_in(row, columns))]


def _in_every_cell(layout: Layout) -> list[tuple[Row, str]]:
    cells = [(row, cell) for row in layout.body for cell in row.filled()]
    if len(cells) > MOST_ROWS:
        raise too_many_names()
    if len(layout.body) == 1 < len(cells):
        # One line, such as "Players: Ann, Ben and Cy".
        first, *middle, last = layout.body[0].filled()
        names = [_LABEL.sub("", first), *middle, *_AND.split(last, maxsplit=1)]
        return [(layout.body[0], name) for name in names if name]
    return cells


def _round_a_list(written: list[tuple[Row, str]]) -> set[int]:
    """The lines without a bullet that stand above a list as its title, or below as a last word."""
    marked = {
        row.line for row, text in written if without_bullet(text) != text or is_empty_place(text)
    }
    if len(marked) < 2:
        return set()
    above = list(takewhile(lambda each: each[0].line not in marked, written))
    below = [(row, text) for row, text in written[len(above) :] if row.line not in marked]
    closing = {row.line for row, text in below if _SENTENCE.fullmatch(text[:200])}
    counts_from_one = _FIRST_NUMBER.match(written[len(above)][1])
    is_title = (
        len(above) <= 8 if counts_from_one else len(above) <= 2 and len(below) == len(closing)
    )
    return closing | ({row.line for row, _ in above} if is_title else set())


def _no_names() -> MalformedError:
    return MalformedError(phrase("The roster holds no names."), "no_names")
