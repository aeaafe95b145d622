"""A table's teams, and what its screens are told of them."""

from collections import Counter

import msgspec

from chicago_dice.features.guests.notes import Withdrew
from chicago_dice.features.teams.board import Badge, TeamBoard, TeamsView, badge
from chicago_dice.features.teams.line_up import LineUp, Team
from chicago_dice.features.teams.notes import Teamed, TeamKeyed, TeamNamed, TeamNote, TeamsKept
from chicago_dice.game.events import Joined
from chicago_dice.game.score_sheet import Player
from chicago_dice.tables.feature import Feature
from chicago_dice.tables.notes import Entry, Note
from chicago_dice.tables.table_state import TableState

_NO_TEAMS = TeamsView(0, [], [])


class TeamMarks(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    team: Badge | None = None


class Teams(Feature):
    NOTES = (Teamed, TeamNamed, TeamKeyed, TeamsKept)

    def __init__(self, table: TableState) -> None:
        super().__init__(table)
        self.line_up = LineUp()
        self._board = TeamBoard()
        self._moves = 0

    def fold(self, entry: Entry) -> None:
        if isinstance(entry, TeamsKept):
            self.line_up = LineUp(entry.kept)
            self.table.touch(self.line_up.by_seat)
        elif isinstance(entry, TeamNote):
            seats = self.line_up.fold(entry)
            self.table.touch(seats)
            self._board.outdated.update(seats)
            self._moves += isinstance(entry, Teamed)
        elif self.line_up and (seat := getattr(entry, "seat", None)):
            self._board.outdated.add(seat)

    def follow_up(self, entry: Entry) -> list[Entry]:
        """A new seat goes to the smallest team, and one that is given up leaves its own."""
        if isinstance(entry, Joined) and (team := self._smallest()):
            return [Teamed(team.name, (entry.seat,))]
        if isinstance(entry, Withdrew) and entry.seat in self.line_up.by_seat:
            return [Teamed(None, (entry.seat,))]
        return []

    def recap(self) -> list[Note]:
        return [TeamsKept(self.line_up.kept())] if self.line_up else []

    def view(self) -> TeamsView:
        return (
            self._board.view(self.table, self.line_up, self._moves) if self.line_up else _NO_TEAMS
        )

    def marks(self, player: Player) -> TeamMarks | None:
        team = self.line_up.by_seat.get(player.seat)
        return TeamMarks(badge(team)) if team else None

    def _smallest(self) -> Team | None:
        teams, sheet = self.line_up, self.table.game.sheet
        gone: Counter[Team | None] = Counter()
        if teams and sheet.listed_count < len(sheet.in_order):
            gone.update(teams.by_seat.get(each.seat) for each in sheet.in_order if each.removed)
        in_play = [team for team in teams if team.waits or len(team.seats) > gone[team]]
        return min(in_play, key=lambda team: len(team.seats) - gone[team], default=None)
