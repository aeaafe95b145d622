"""How the teams stand in this game, in a size that depends on neither the seats nor the teams."""

from bisect import bisect_left, insort
from dataclasses import dataclass
from heapq import nsmallest
from operator import attrgetter
from typing import Annotated

import msgspec

from chicago_dice import limits
from chicago_dice.features.teams.line_up import LineUp, Team
from chicago_dice.features.teams.places import average, decimals_for
from chicago_dice.tables.feature import NOT_FOR_PHONES
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.view.seats import has_common_round

_LEADERS = 10
_AWAITED_NAMED = 3
_colour_of = attrgetter("colour")


class Badge(msgspec.Struct, frozen=True, gc=False):
    name: str
    colour: int


class PlacedTeam(Badge, frozen=True, gc=False):
    size: int
    average: float
    place: int


class Awaited(msgspec.Struct, frozen=True):
    """Who has yet to enter the round: `named` teams, `more` teams, and players in no team."""

    named: list[Badge]
    more: int
    players: int


class TeamsView(msgspec.Struct, frozen=True):
    """`count` teams have somebody on the sheet, and the `empty` wait for latecomers.

    `moves` rises whenever a seat changes its team, or a team its name. It takes so many `decimals`
    to tell the leaders' averages apart.
    """

    count: int
    leaders: list[PlacedTeam]
    empty: list[Badge]
    moves: int = 0
    decimals: int = 1
    # With real dice, while any team owes the round.
    awaited: Awaited | None = None
    # The team whose round the host's Undo would take back.
    to_undo: Annotated[str | None, NOT_FOR_PHONES] = None


@dataclass(slots=True)
class _Sum:
    size: int = 0
    points: int = 0
    games: int = 0
    owing: int = 0


class TeamBoard:
    """Follows one game. It keeps the teams in order, and looks only at seats that have changed."""

    def __init__(self) -> None:
        self.outdated: set[int] = set()
        self._made_for: object = None
        self._sums: dict[Team, _Sum] = {}
        # What each seat has put into its team's sum: points, and whether they have played.
        self._shares: dict[int, tuple[Team, int, bool]] = {}
        self._order: list[tuple[float, int, Team]] = []
        self._empty: dict[Team, Badge] = {}
        # The seats that owe the round, with their teams.
        self._owing: dict[int, Team] = {}
        self._awaited_teams: list[Team] = []

    def view(self, table: TableState, teams: LineUp, moves: int, to_undo: str | None) -> TeamsView:
        self._catch_up(table, teams)
        places: dict[float, int] = {}
        leaders = [
            PlacedTeam(
                team.name, team.colour, self._sums[team].size, abs(key), places.setdefault(key, at)
            )
            for at, (key, _, team) in enumerate(self._order[:_LEADERS], 1)
        ]
        empty = nsmallest(limits.NAMED_TEAMS, self._empty.values(), key=_colour_of)
        decimals, awaited = decimals_for(team.average for team in leaders), self._awaited(table)
        return TeamsView(len(self._order), leaders, empty, moves, decimals, awaited, to_undo)

    def _awaited(self, table: TableState) -> Awaited | None:
        if not self._owing:
            return None
        teams, named = self._awaited_teams, self._awaited_teams[:_AWAITED_NAMED]
        others = len(table.game.progress.owing) - len(self._owing)
        return Awaited([*map(badge, named)], len(teams) - len(named), others)

    def _catch_up(self, table: TableState, teams: LineUp) -> None:
        if self._made_for != (teams.edition, table.upheavals):
            self._made_for = teams.edition, table.upheavals
            self._sums = {team: _Sum() for team in teams}
            self._empty = {team: badge(team) for team in teams if team.waits}
            self._shares, self._order, self._owing, self._awaited_teams = {}, [], {}, []
            self.outdated = set(teams.by_seat)
        while self.outdated:
            self._count(table, teams, self.outdated.pop())

    def _count(self, table: TableState, teams: LineUp, seat: int) -> None:
        if share := self._shares.pop(seat, None):
            self._add(*share, sign=-1)
        team, player = teams.by_seat.get(seat), table.game.sheet.player(seat)
        if team and table.game.progress.is_entrant(player):
            self._shares[seat] = share = team, player.total, player.has_played
            self._add(*share, sign=1)
        if seat in self._owing:
            self._await(self._owing.pop(seat), -1)
        keeps_rounds = table.terms.real_dice and has_common_round(table.game)
        if team and keeps_rounds and player in table.game.progress.owing:
            self._owing[seat] = team
            self._await(team, 1)

    def _await(self, team: Team, seats: int) -> None:
        own = self._sums[team]
        if not own.owing:
            insort(self._awaited_teams, team, key=_colour_of)
        own.owing += seats
        if not own.owing:
            del self._awaited_teams[bisect_left(self._awaited_teams, team.colour, key=_colour_of)]

    def _add(self, team: Team, points: int, played: bool, *, sign: int) -> None:
        own = self._sums[team]
        if own.size:
            del self._order[
                bisect_left(self._order, (-average(own.points, own.games), team.colour))
            ]
        own.size += sign
        own.points += sign * points
        own.games += sign * played
        if own.size:
            insort(self._order, (-average(own.points, own.games), team.colour, team))
            self._empty.pop(team, None)
        elif team.waits:
            self._empty[team] = badge(team)


def badge(team: Team) -> Badge:
    return Badge(team.name, team.colour)
