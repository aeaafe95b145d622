"""An evening as CSV or as a workbook: a row a player, best first, and a column a game."""

import io
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from chicago_dice.features.evening.sheet import EveningSheet
from chicago_dice.printing.csv_export import as_text, csv_of

if TYPE_CHECKING:
    from openpyxl.cell import Cell
    from openpyxl.worksheet.worksheet import Worksheet

Row = Sequence[str | float | None]

_NAME_WIDTH = 24


def evening_csv(sheet: EveningSheet) -> bytes:
    """A game in which somebody played no turn is an empty cell. The rules come last."""
    headings = [f"Rules of game {game.number}" for game in sheet.games]
    rules = [as_text(game.rules.name) for game in sheet.games]
    return csv_of(_header(sheet) + headings, ([*row, *rules] for row in _rows(sheet, as_text)))


def evening_xlsx(sheet: EveningSheet) -> bytes:
    """The same cells, which here need no apostrophe. Teams and games get a worksheet each."""
    # A server that is never asked for a workbook does not load the library.
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    book.properties.title, book.properties.creator = sheet.title or None, "Chicago"
    _fill(book.create_sheet("Standings"), _header(sheet), _rows(sheet, str))
    if sheet.teams:
        teams = [(each.team, each.players, each.average, each.place) for each in sheet.teams]
        _fill(book.create_sheet("Teams"), ("Team", "Players", "Average", "Place"), teams)
    games = [
        (game.number, game.rules.name, "yes" if counts else "no")
        for game, counts in sheet.listing()
    ]
    _fill(book.create_sheet("Games"), ("Game", "Rules", "Counts"), games)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _header(sheet: EveningSheet) -> list[str]:
    games = (f"Game {game.number}" for game in sheet.games)
    team = ["Team"] if sheet.teams else []
    return ["Name", "Seat", *games, "Games", "Wins", "Points", "Place", *team, "Beaten"]


def _rows(sheet: EveningSheet, text: Callable[[str], str]) -> list[list[str | int | None]]:
    return [
        [
            *(text(each.name), each.seat),
            *(game.total(each.seat) for game in sheet.games),
            *(each.games, each.wins, each.points, each.place),
            *([each.team and text(each.team)] if sheet.teams else []),
            each.beaten,
        ]
        for each in sheet.players
    ]


def _fill(worksheet: "Worksheet", header: Sequence[str], rows: Sequence[Row]) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    def text(words: str, font: Font | None = None) -> "Cell":
        # Left to itself, openpyxl takes "=1+1" for a formula and "#N/A" for an error.
        cell = WriteOnlyCell(worksheet, words)
        cell.data_type, cell.number_format = "s", "@"
        if font:
            cell.font = font
        return cell

    worksheet.freeze_panes = "B2"
    worksheet.column_dimensions["A"].width = _NAME_WIDTH
    worksheet.append([text(heading, Font(bold=True)) for heading in header])
    for row in rows:
        worksheet.append([text(value) if isinstance(value, str) else value for value in row])
