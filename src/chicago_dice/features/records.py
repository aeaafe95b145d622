"""A table's game as a whole, with what the features add to it. Each is a question for the table."""

from typing import NamedTuple

from chicago_dice.features.evening import Evening
from chicago_dice.features.evening.view import EveningView, Leader
from chicago_dice.features.teams import Teams
from chicago_dice.game.checking.record import Record, write_record
from chicago_dice.game.events import Event
from chicago_dice.game.rules import Rules
from chicago_dice.game.terms import Terms
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.view.host_view import Undoable, host_view
from chicago_dice.tables.view.public import TableView, table_view
from chicago_dice.tables.view.results import Standings, standings


class Heading(NamedTuple):
    """The table's title, and the number of its latest game."""

    title: str
    game: int


class Snapshot(NamedTuple):
    """All of the view at once, for the terminal. `ranked` has the evening's standings in full."""

    table: TableView
    terms: Terms
    events: list[Event]
    standings: Standings
    undo: Undoable | None
    title: str
    evening: EveningView
    ranked: list[Leader]


def record(table: TableState) -> Record:
    return write_record(table.game, table.secret, Teams.of(table).line_up.names_by_seat())


def teams_to_print(table: TableState) -> tuple[Rules, dict[str, list[str]]]:
    """The rules, and the names of each team's people. Those in no team are under an empty name."""
    line_up = Teams.of(table).line_up
    names: dict[str, list[str]] = {team.name: [] for team in line_up}
    for player in table.game.sheet.listed():
        if not player.bot:
            team = line_up.by_seat.get(player.seat)
            names.setdefault(team.name if team else "", []).append(player.name)
    return table.terms.rules, names


def dated_record(table: TableState) -> tuple[Record, int | None]:
    """Format 1 kept no date."""
    return record(table), table.deal.date


def heading(table: TableState) -> Heading:
    return Heading(Evening.of(table).settings.title, table.game_number)


def snapshot(table: TableState) -> Snapshot:
    evening = Evening.of(table)
    return Snapshot(
        table_view(table),
        table.terms,
        list(table.game.events),
        standings(table),
        host_view(table).undo,
        evening.settings.title,
        evening.view(),
        evening.leaders(),
    )
