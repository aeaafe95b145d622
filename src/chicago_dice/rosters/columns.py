"""Finds the columns of a roster that hold the names."""

from collections import Counter
from typing import NamedTuple

import regex

from chicago_dice.errors import MalformedError
from chicago_dice.phrases import phrase, sentences
from chicago_dice.rosters import headings
from chicago_dice.rosters.grid import MOST_COLUMNS, Row, filled_columns
from chicago_dice.rosters.layout import SAMPLE, Layout, is_name_like
from chicago_dice.rosters.spelling import name_in

MOST_PARTS = 4
# A poll's answers are yes, no, maybe and perhaps one more.
_MOST_ANSWERS = 4
_READING_ORDER: tuple[headings.Part, ...] = ("first", "whole", "infix", "last", "second last")
_LOGIN = regex.compile(r"\p{Ll}[\p{Ll}\d._-]*|\S*[\d_@]\S*")
_INFIX = regex.compile(r"((van|von|v/d|de[nr]?|te[nr]?|het|['’]t|in|op|zu|la|le|el) ?)+")
_FAMILY_NAME_FIRST = ("姓", "성")


class Choice(NamedTuple):
    """The columns that make a name, in reading order. With none, every cell is a name."""

    columns: list[int]
    # If it is not sure, `columns` are the candidates.
    sure: bool = True
    # Other columns that make a name, for the rows in which `columns` are empty. The best is first.
    spares: tuple[list[int], ...] = ()

    def completed(self, row: Row) -> Row:
        """The row, with a name from the spare columns if it has none in the chosen ones."""
        names = (name_in(row, spare) for spare in self.spares)
        if any(map(row.cell, self.columns)) or not (name := next(filter(None, names), "")):
            return row
        cells = [row.cell(index) for index in range(max(len(row.cells), self.columns[0] + 1))]
        cells[self.columns[0]] = name
        return row._replace(cells=cells)


def name_columns(layout: Layout, column: str | None) -> Choice:
    if column is not None:
        return _chosen(column, layout)
    cells = layout.header.cells[:MOST_COLUMNS] if layout.header else []
    if parts := {i: part for i, cell in enumerate(cells) if (part := headings.name_part(cell))}:
        infixes = [index for index in range(len(cells)) if _holds_infixes(index, layout)]
        return _by_heading(layout, parts | dict.fromkeys(infixes, "infix"))
    if layout.header is None and _is_list(layout):
        return Choice([])
    return _by_content(layout)


def team_column(layout: Layout, names: list[int]) -> int | None:
    filled = [index for index in filled_columns(layout.body) if index not in names]
    keys = {index: headings.heading_key(layout.heading(index)) for index in filled}
    return next((i for kind in headings.TEAMS for i in filled if kind.fullmatch(keys[i])), None)


def unclear(layout: Layout, columns: list[int], missing: str | None = None) -> MalformedError:
    """The refusal that shows these columns, for somebody to choose among."""
    shown = []
    for index in columns[:8]:
        heading = layout.heading(index)[:30]
        column = f"{index + 1} ({heading!r})" if heading else str(index + 1)
        cells = ", ".join(repr(cell[:30]) for cell in layout.sample(index)[:2])
        shown.append(
            # Translators: {cells} are the first two entries of a spreadsheet's column.
            phrase("Column {column} has {cells}.", column=column, cells=cells)
        )
    if len(columns) > 1:
        advice = phrase(
            "Choose a column by its number, first and last names as {one}+{other} or {other}+{one},"
            " or 'all' if every cell is a name.",
            one=columns[0] + 1,
            other=columns[1] + 1,
        )
    else:
        advice = phrase("Choose a column by its number, or 'all' if every cell is a name.")
    if missing is None:
        opening = phrase("It is unclear which column holds the names.")
    else:
        opening = phrase("The roster has no column {column}.", column=repr(missing[:40]))
    return MalformedError(sentences(opening, *shown, advice), "unclear_column")


def _chosen(column: str, layout: Layout) -> Choice:
    if column.strip().casefold() == "all":
        return Choice([])
    filled = filled_columns(layout.body)
    spellings = {headings.heading_key(layout.heading(index)): index for index in reversed(filled)}
    spellings |= {str(index + 1): index for index in filled}
    keys = [headings.heading_key(part) for part in column.split("+")]
    if len(keys) > MOST_PARTS or not all(key and key in spellings for key in keys):
        raise unclear(layout, filled, missing=column)
    return Choice([spellings[key] for key in keys])


def _is_list(layout: Layout) -> bool:
    """Whether these are just names, one to a line or run on between commas."""
    rows = layout.body
    widths = {len(row.filled()) for row in rows}
    if len(rows) <= 1 or widths == {1}:
        return True
    if not all(is_name_like(cell) for row in rows[:SAMPLE] for cell in row.filled()):
        return False
    # Lines of two may be "Last, First", and even rows or gaps in them make a table.
    runs_on = all(row.cells[-1] == "" for row in rows[:-1]) and rows[-1].cells[-1] != ""
    ragged = len({len(row.cells) for row in rows}) > 1
    pairs = max(widths) == 2 and sum(len(row.filled()) == 2 for row in rows) > len(rows) / 2
    return runs_on or (ragged and not pairs)


def _by_heading(layout: Layout, parts: dict[int, headings.Part]) -> Choice:
    named = {index: parts[index] for index in filled_columns(layout.body) if index in parts}
    if not named:
        # The rows may still name somebody, under a heading that we do not know.
        others = _unheaded(layout)
        return Choice(others, sure=False) if others else Choice(list(parts)[:1])
    # "Student" may head the students' numbers, and "Name" their logins.
    real = [i for i in named if _holds_names(i, layout) and not _holds_logins(i, layout)]
    if not real and (owners := [i for i in _unheaded(layout) if _spells_out(i, [*named], layout)]):
        return Choice(owners, sure=len(owners) == 1)
    if all(headings.precedence(layout.heading(index)) < 0 for index in named) and parts != named:
        # The column of names is empty, and these are only their plus-ones.
        return Choice(list(named), sure=False)
    real = real or [index for index in named if _holds_names(index, layout)] or list(named)
    real += [index for index, part in named.items() if part == "infix" and index not in real]
    found = {
        part: _foremost([i for i in real if named[i] == part], layout) for part in _READING_ORDER
    }
    halves = _rows_filled(found["first"] + found["last"], layout)
    split = [index for part in _READING_ORDER if part != "whole" for index in found[part]]
    if len(found["whole"]) == 1 and 2 * halves < _rows_filled(found["whole"], layout):
        choice = Choice(found["whole"])
    else:
        choice = _assembled(found, layout)
    # A plus-one does not stand in for the guest whose name is missing.
    others = [index for index in real if headings.precedence(layout.heading(index)) >= 0]
    wholes = [[index] for index in others if named[index] == "whole"]
    firsts = [[index] for index in others if named[index] == "first"]
    return choice._replace(spares=(*wholes, split, *firsts))


def _assembled(found: dict[headings.Part, list[int]], layout: Layout) -> Choice:
    first, whole, last = found["first"], found["whole"], found["last"]
    if first and last:
        found["whole"] = []
    elif len(whole) == 1 and len(first + last) == 1:
        # Beside "Vorname" or "Surname", "Name" is the other half, unless it repeats that one.
        half = (first + last)[0]
        repeats = sum(row.cell(half) in row.cell(whole[0]) for row in layout.body)
        pet_names = headings.precedence(layout.heading(half)) > 0 and _holds_full_names(
            whole[0], layout
        )
        if pet_names or repeats > 0.8 * len(layout.body):
            return Choice(whole)
        if first:
            found["whole"], found["last"] = [], whole
    elif last and not whole and (others := _unheaded(layout)):
        return Choice(sorted(last + others), sure=False)
    columns = [index for part in _READING_ORDER for index in found[part]]
    if any(len(each) > 1 for each in found.values()):
        return Choice(sorted(columns), sure=False)
    if last and layout.heading(last[0]) in _FAMILY_NAME_FIRST:
        columns.reverse()
    return Choice(columns)


def _foremost(columns: list[int], layout: Layout) -> list[int]:
    """Of the columns for one part of a name: those well filled, best headed and not copies."""
    cells = {index: tuple(row.cell(index) for row in layout.body) for index in columns}
    counts = {index: _rows_filled([index], layout) for index in columns}
    ranks = {index: headings.precedence(layout.heading(index)) for index in columns}
    # A preferred name is often given only where it differs, and so is no column of names.
    full = [i for i in columns if counts[i] >= max(counts.values()) * (1 if ranks[i] > 0 else 0.6)]
    best = [index for index in full if ranks[index] == max(ranks[each] for each in full)]
    # A list that goes on beside itself, under the same heading, may be shorter there.
    best = [index for index in columns if layout.heading(index) in map(layout.heading, best)]
    return sorted({cells[index]: index for index in reversed(best)}.values())


def _by_content(layout: Layout) -> Choice:
    varied = _unheaded(layout)
    if 0 in varied and _is_poll(layout):
        return Choice([0])
    spelt = [index for index in varied if not _holds_logins(index, layout)]
    varied, only_logins = spelt or varied, bool(layout.header) and not spelt
    fullest = max((_rows_filled([index], layout) for index in varied), default=0)
    varied = [index for index in varied if 2 * _rows_filled([index], layout) >= fullest]
    return Choice(varied or filled_columns(layout.body), sure=len(varied) == 1 and not only_logins)


def _is_poll(layout: Layout) -> bool:
    """Whether the first column has no heading, and all beside it are the same few answers."""
    answered = [row for row in layout.body[:SAMPLE] if row.cell(0)]
    answers = Counter(cell for row in answered for cell in row.cells[1:] if is_name_like(cell))
    top = layout.header or layout.body[0]
    return not top.cell(0) and len(answers) <= _MOST_ANSWERS and len(answers) < answers.total()


def _rows_filled(columns: list[int], layout: Layout) -> int:
    return sum(any(map(row.cell, columns)) for row in layout.body)


def _unheaded(layout: Layout) -> list[int]:
    """The columns that look like names, under no heading that we know."""
    return [
        index
        for index in filled_columns(layout.body)
        if not headings.is_heading(layout.heading(index))
        and _holds_names(index, layout)
        and not _is_category(index, layout)
    ]


def _holds_names(index: int, layout: Layout) -> bool:
    cells = layout.sample(index)
    return sum(map(is_name_like, cells)) > len(cells) / 2


def _holds_infixes(index: int, layout: Layout) -> bool:
    """A column with only "de" in it may as well give a language."""
    cells = set(layout.sample(index))
    return bool(cells - {"de", "el"}) and all(_INFIX.fullmatch(cell[:20]) for cell in cells)


def _holds_logins(index: int, layout: Layout) -> bool:
    cells = layout.sample(index)
    is_part = headings.name_part(layout.heading(index)) not in (None, "whole")
    return not is_part and all(_LOGIN.fullmatch(cell[:100]) for cell in cells)


def _spells_out(index: int, logins: list[int], layout: Layout) -> bool:
    """Whether a column holds the full names that stand behind these numbers or logins."""

    def stands_behind(name: str, login: str) -> bool:
        words = headings.plain(name[:100]).split()
        return not login.isalpha() or any(word[:3] in login for word in words)

    rows = layout.body[:SAMPLE]
    matches = sum(stands_behind(row.cell(index), row.cell(logins[0])) for row in rows)
    return _holds_full_names(index, layout) and matches > len(rows) / 2


def _holds_full_names(index: int, layout: Layout) -> bool:
    cells = layout.sample(index)
    return sum(" " in cell for cell in cells) > len(cells) / 2


def _is_category(index: int, layout: Layout) -> bool:
    """Whether a column holds single letters or the same few words, as one of teams does."""
    cells = Counter(layout.sample(index))
    letters = all(len(cell) == 1 and cell.isascii() for cell in cells)
    return letters or cells.total() >= max(4, 2 * len(cells))
