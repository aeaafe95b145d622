"""An evening as CSV or as a workbook: a row a player, best first, and a column a game."""

from collections.abc import Callable

from chicago_dice.features.evening.sheet import EveningSheet
from chicago_dice.printing.csv_export import as_text, csv_of
from chicago_dice.printing.workbook import Row, workbook_of


def evening_csv(sheet: EveningSheet) -> bytes:
    """A game in which somebody played no turn is an empty cell. The rules come last."""
    headings = [f"Rules of game {game.number}" for game in sheet.games]
    rules = [as_text(game.rules.name) for game in sheet.games]
    return csv_of(_header(sheet) + headings, ([*row, *rules] for row in _rows(sheet, as_text)))


def evening_xlsx(sheet: EveningSheet) -> bytes:
    """The same cells, which here need no apostrophe. Teams and games get a worksheet each."""
    worksheets: dict[str, list[Row]] = {"Standings": [_header(sheet), *_rows(sheet, str)]}
    if sheet.teams:
        teams = [(each.team, each.players, each.average, each.place) for each in sheet.teams]
        worksheets["Teams"] = [("Team", "Players", "Average", "Place"), *teams]
    games = [
        (game.number, game.rules.name, "yes" if counts else "no")
        for game, counts in sheet.listing()
    ]
    worksheets["Games"] = [("Game", "Rules", "Counts"), *games]
    return workbook_of(sheet.title, worksheets)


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
