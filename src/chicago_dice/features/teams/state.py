"""A table's teams, and what its screens are told of them."""

from collections import Counter

import msgspec

from chicago_dice.features.guests.notes import Withdrew
from chicago_dice.features.teams.board import Badge, TeamBoard, TeamsView, badge
from chicago_dice.features.teams.keys import TeamKeys
from chicago_dice.features.teams.line_up import LineUp, Team
from chicago_dice.features.teams.notes import (
    Teamed,
    TeamKeyed,
    TeamNamed,
    TeamNote,
    TeamsKept,
    TeamTallied,
)
from chicago_dice.game.events import Joined, Tallied, seats_in
from chicago_dice.game.score_sheet import Player
from chicago_dice.tables.feature import Feature
from chicago_dice.tables.notes import Entry, Note
from chicago_dice.tables.table_state import TableState

_NO_TEAMS = TeamsView(0, [], [])


class TeamRound(msgspec.Struct, frozen=True, gc=False):
    round: int
    hits: tuple[int, ...]


class TeamMarks(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    team: Badge | None = None
    # The round that the team's phone entered last, while it can be undone from there.
    team_round: TeamRound | None = None


class Teams(Feature):
    NOTES = (Teamed, TeamNamed, TeamKeyed, TeamTallied, TeamsKept)
    FOLLOWS_PLAY = True

    def __init__(self, table: TableState) -> None:
        super().__init__(table)
        self.line_up = LineUp()
        self.keys = TeamKeys()
        # Where in the game's events each team's own tallies are, the latest last.
        self.tallies: dict[Team, list[int]] = {}
        self._team_of_tally: dict[int | None, Team] = {}
        self._board = TeamBoard()
        self._moves = 0

    def fold(self, entry: Entry) -> None:
        if not isinstance(entry, Note):
            if self.line_up:
                self._board.outdated.update(seats_in(entry))
            return
        self.keys.fold(entry)
        if isinstance(entry, TeamsKept):
            self.line_up = LineUp(entry.kept)
            self.table.touch(self.line_up.by_seat)
        elif isinstance(entry, TeamNote):
            seats = self.line_up.fold(entry)
            self.table.touch(seats)
            self._board.outdated.update(seats)
            self._moves += 1
        elif isinstance(entry, TeamTallied) and (team := self.line_up.named(entry.team)):
            place = len(self.table.game.events)
            self.tallies.setdefault(team, []).append(place)
            self._team_of_tally[place] = team
            self.table.touch(team.seats)

    def follow_up(self, entry: Entry) -> list[Entry]:
        """A new seat goes to the smallest team, and one that is given up leaves its own."""
        if isinstance(entry, Joined) and (team := self._smallest()):
            return [Teamed(team.name, (entry.seat,))]
        if isinstance(entry, Withdrew) and entry.seat in self.line_up.by_seat:
            return [Teamed(None, (entry.seat,))]
        return []

    def recap(self) -> list[Note]:
        teams = [TeamsKept(self.line_up.kept())] if self.line_up else []
        return [*teams, *self.keys.as_notes()]

    def view(self) -> TeamsView:
        if not self.line_up:
            return _NO_TEAMS
        team = self._team_of_tally.get(self.table.game.place_to_undo()) if self.tallies else None
        return self._board.view(self.table, self.line_up, self._moves, team.name if team else None)

    def marks(self, player: Player) -> TeamMarks | None:
        team = self.line_up.by_seat.get(player.seat)
        return TeamMarks(badge(team), self.latest_round(team)) if team else None

    def latest_round(self, team: Team) -> TeamRound | None:
        """The team's last tally, unless it is undone or the table is done with the next round."""
        if team not in self.tallies:
            return None
        game, place = self.table.game, self.tallies[team][-1]
        entry = game.events[place]
        assert isinstance(entry, Tallied)
        is_open = game.stands(place) and game.progress.past_rounds <= entry.round
        return TeamRound(entry.round, entry.hits) if is_open else None

    def _smallest(self) -> Team | None:
        teams, sheet = self.line_up, self.table.game.sheet
        gone: Counter[Team | None] = Counter()
        if teams and sheet.listed_count < len(sheet.in_order):
            gone.update(teams.by_seat.get(each.seat) for each in sheet.in_order if each.removed)
        in_play = [team for team in teams if team.waits or len(team.seats) > gone[team]]
        return min(in_play, key=lambda team: len(team.seats) - gone[team], default=None)
