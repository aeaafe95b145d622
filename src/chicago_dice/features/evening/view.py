"""The evening as the screens see it, between games. A table's first game has none to show."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

import msgspec

from chicago_dice.features.evening.programme import ProgrammeView
from chicago_dice.features.evening.scores import Scores, Scoring, added, places_by
from chicago_dice.features.teams import Teams
from chicago_dice.features.teams.board import Badge, PlacedTeam, badge
from chicago_dice.features.teams.line_up import Team
from chicago_dice.features.teams.places import place_teams
from chicago_dice.tables.feature import NOT_FOR_PHONES
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.view.results import Step
from chicago_dice.tables.view.seats import Named, named


class Rank(msgspec.Struct, frozen=True, gc=False):
    """How a seat stands in the evening. The latest game moved it `up` so many places, or down.

    `merit` is what it is placed by: its points, or how many others it has beaten.
    """

    place: int
    merit: int
    wins: int
    games: int
    up: int


class EveningMarks(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    rank: Rank | None = None


class Leader(msgspec.Struct, frozen=True, omit_defaults=True):
    player: Named
    rank: Rank
    team: Badge | None = None


class EveningView(msgspec.Struct, frozen=True):
    """`count` players are placed after so many `games`, or none while there is nothing to show."""

    games: int = 0
    count: int = 0
    # The first ten of each.
    leaders: list[Leader] = []
    teams: list[PlacedTeam] = []
    # Empty until the host ends the evening. The champions are on its first step.
    podium: list[Step] = []
    # The host has struck out the game on show.
    struck: bool = False
    scoring: Scoring = "points"
    # How many it takes to tell the teams' averages apart.
    decimals: int = 1
    programme: ProgrammeView | None = None
    # In the lobby, how long a ready-made evening would take; 0 until there are two players.
    minutes: Annotated[int, NOT_FOR_PHONES] = 0


def ranks_of(scores: Scores, latest: Scores, scoring: Scoring) -> dict[int, Rank]:
    """By seat, best first."""
    before, ranks = places_by(added(scores, latest, -1), scoring), {}
    for seat, place in places_by(scores, scoring).items():
        score, up = scores[seat], before.get(seat, place) - place
        ranks[seat] = Rank(place, score.merit(scoring), score.wins, score.games, up)
    return ranks


def leader(table: TableState, seat: int, rank: Rank) -> Leader:
    team = Teams.of(table).line_up.by_seat.get(seat)
    return Leader(named(table, table.game.sheet.player(seat)), rank, badge(team) if team else None)


def teams_with_rows(table: TableState, scored: Mapping[int, object]) -> list[Team]:
    """Somebody who was removed before they had a game has no row, and is in no team's seats."""
    teams, player = Teams.of(table).line_up, table.game.sheet.player
    return [
        replace(
            team, seats={seat for seat in team.seats if seat in scored or not player(seat).removed}
        )
        for team in teams
    ]


def team_places(table: TableState, scores: Mapping[int, tuple[int, int]]) -> list[PlacedTeam]:
    """From each seat's merit and games."""
    teams = teams_with_rows(table, scores)
    colours = {team.name: team.colour for team in teams}
    return [
        PlacedTeam(each.team, colours[each.team], len(each.seats), each.average, each.place)
        for each in place_teams(teams, scores)
    ]
