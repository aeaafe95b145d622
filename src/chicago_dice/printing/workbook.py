"""Rows as an Excel workbook, in which text stays text."""

import io
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from openpyxl.cell import Cell
    from openpyxl.worksheet.worksheet import Worksheet

MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Row = Sequence[str | float | None]

_NAME_WIDTH = 24


def workbook_of(
    title: str, worksheets: Mapping[str, Sequence[Row]], *, wide: bool = False
) -> bytes:
    """A worksheet's first row is its header. With `wide`, every column has room for words."""
    # A server that is never asked for a workbook does not load the library.
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    book.properties.title, book.properties.creator = title or None, "Chicago"
    for name, rows in worksheets.items():
        _fill(book.create_sheet(name), rows, wide)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _fill(worksheet: "Worksheet", rows: Sequence[Row], wide: bool) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    def text(words: str, bold: bool = False) -> "Cell":
        # Left to itself, openpyxl takes "=1+1" for a formula and "#N/A" for an error.
        cell = WriteOnlyCell(worksheet, words)
        cell.data_type, cell.number_format = "s", "@"
        if bold:
            cell.font = Font(bold=True)
        if wide:
            cell.alignment = Alignment(wrap_text=True)
        return cell

    header, *body = rows
    worksheet.freeze_panes = "B2"
    for column in range(len(header) if wide else 1):
        worksheet.column_dimensions[get_column_letter(column + 1)].width = _NAME_WIDTH
    worksheet.append([text(str(heading), bold=True) for heading in header])
    for row in body:
        worksheet.append([text(value) if isinstance(value, str) else value for value in row])
