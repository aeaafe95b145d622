"""Tells a sheet's header and its rows of people from the titles and notes round them."""

from itertools import dropwhile, takewhile
from typing import NamedTuple

import regex

from chicago_dice.rosters import headings
from chicago_dice.rosters.bullets import without_bullet
from chicago_dice.rosters.grid import MOST_COLUMNS, Row

# A header is looked for in this many rows from the top, and columns are judged by as many.
SAMPLE = 30
CLOCK = regex.compile(r"(?i)\b(\d\d?):(\d\d)(?::(\d\d))?(?:\s*([ap])\.? ?m\b)?")
_MOST_TITLES = 4
_NAME_LIKE = regex.compile(r"(?=[^\d@/]*$).*[\p{L}\p{So}].*")
_CHAT_BOLD = regex.compile(r"\W*?(\*+|_+)\S.*\1\W*")


class Layout(NamedTuple):
    """`asides` are the titles, notes and totals."""

    header: Row | None
    body: list[Row]
    asides: list[Row]

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def sample(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.body if row.cell(column)][:SAMPLE]


def lay_out(rows: list[Row], column: str | None) -> Layout:
    rows = _bold_only_on_top(rows)
    header = _named_header(rows, column)
    if header is None:
        body = list(dropwhile(_is_title, rows)) or rows
        header = _other_header(body)
    if header:
        body = [row for row in rows[rows.index(header) + 1 :] if row.cells != header.cells]
        later = _later_sections(body)
        rows, body = rows[: len(rows) - later], body[: len(body) - later]
    body = [row for row in body if not _is_note(row)]
    # A lone heading says nothing about lines that hold several cells each.
    if header and len(header.cells) == 1 and any(len(row.filled()) > 1 for row in body):
        header = None
    placed = {id(row) for row in body}
    asides = [row for row in rows if id(row) not in placed]
    if header and len(header.filled()) > 1:
        asides = [row for row in asides if row.cells != header.cells]
    return Layout(header, body, asides)


def has_name_heading(rows: list[Row]) -> bool:
    return _named_header(rows, None) is not None


def is_name_like(cell: str) -> bool:
    return bool(_NAME_LIKE.fullmatch(without_bullet(cell)[:100]))


def _bold_only_on_top(rows: list[Row]) -> list[Row]:
    """Bold marks titles and headers only where the rows below them are plain."""
    bold = [row.bold or bool(_CHAT_BOLD.fullmatch(" ".join(row.filled())[:200])) for row in rows]
    count = len(list(takewhile(bool, bold)))
    if count > _MOST_TITLES or sum(bold[count:]) * 4 >= len(rows) - count:
        count = 0
    return [row._replace(bold=index < count) for index, row in enumerate(rows)]


def _named_header(rows: list[Row], column: str | None) -> Row | None:
    asked = {headings.heading_key(part) for part in (column or "").split("+")}
    asked = {key for key in asked if key and not key.isdecimal() and key != "all"}
    found = []
    for index, row in enumerate(rows[:SAMPLE]):
        cells = row.filled()[:MOST_COLUMNS]
        named = [c for c in cells if headings.name_part(c) or headings.heading_key(c) in asked]
        known = sum(map(headings.is_heading, cells))
        if known == 1 and all(map(headings.needs_company, named)):
            continue
        # Alone, a word such as Guest is a heading only on top of other rows.
        on_top = all(_is_title(above) or len(above.filled()) < len(cells) for above in rows[:index])
        if named and (
            (on_top and len(rows) > 1)
            or known > (len(cells) + 1) / 2
            or (len(rows) == 1 and known > len(named) + (len(cells) < 6))
            or not all(map(headings.could_be_a_player, named))
        ):
            found.append(row)
    return max(found, key=_header_rank, default=None)


def _header_rank(row: Row) -> tuple[int, bool, int]:
    cells = row.filled()[:MOST_COLUMNS]
    parts = len(set(filter(None, map(headings.name_part, cells))))
    return sum(map(headings.is_heading, cells)), not headings.could_be_a_player(cells[0]), parts


def _other_header(rows: list[Row]) -> Row | None:
    """The first full row, if it is bold, has a known heading, or has words above numbers."""
    wide = [row for row in rows[:SAMPLE] if len(row.filled()) > 1]
    if len(wide) < 2:
        return None
    top, *below = wide
    # A date poll has nothing above its names, and dates above its answers.
    answers = [cell for row in below for cell in row.cells[1:] if cell]
    is_dated = not top.cell(0) and not any(map(is_name_like, top.filled()))
    if is_dated and sum(map(is_name_like, answers)) > len(answers) / 2:
        return top
    for index, cell in enumerate(top.cells[:MOST_COLUMNS]):
        under = [row.cell(index) for row in below if row.cell(index)]
        known = headings.is_heading(cell) and not headings.needs_company(cell)
        known = known and not any(map(headings.is_heading, under))
        data = len(under) > 1 and bool(cell) and not any(map(is_name_like, under))
        numbers = len(under) > 1 and not any(regex.search(r"\p{L}", each) for each in under)
        in_words = all(is_name_like(each) or each == "#" for each in top.filled())
        lettered = all(regex.search(r"\p{L}", each) and "@" not in each for each in top.filled())
        if top.bold or known or ((data or numbers) and in_words) or (numbers and cell and lettered):
            return top
    return None


def _later_sections(body: list[Row]) -> int:
    """How many rows from the end are further sections of a meeting's report, on the same people."""
    if not any(CLOCK.search(cell[:40]) for row in body[:SAMPLE] for cell in row.cells):
        return 0
    for index, row in enumerate(body[1:], 1):
        first, *others = row.filled()
        if others and headings.name_part(first) and not headings.could_be_a_player(first):
            return len(body) - index + (len(body[index - 1].filled()) == 1)
    return 0


def _is_title(row: Row) -> bool:
    first, *others = row.filled()
    # "Teacher: Ms Li" is a title, and "Players: Ann, Ben" is not.
    most_others = 0 if ": " in first else 1
    return (row.bold and not others) or (headings.is_title(first) and len(others) <= most_others)


def _is_note(row: Row) -> bool:
    first, *others = row.filled()
    return headings.is_footer(first) or (first.endswith(":") and not others)
