"""How teams compare: by their points over their games, so that size gives no advantage."""

from collections.abc import Iterable, Mapping
from itertools import count, pairwise

import msgspec

from chicago_dice.features.teams.line_up import Team


class TeamStanding(msgspec.Struct, frozen=True):
    """`average` is the points of those now in the team, over their games; 0 without a game."""

    team: str
    seats: list[int]
    average: float
    place: int


def average(points: int, games: int) -> float:
    """Division is rounded correctly, so equal fractions give equal averages."""
    return points / (games or 1)


def decimals_for(averages: Iterable[float]) -> int:
    """So many that averages which differ also read differently, however a half is rounded."""
    gap = min((high - low for low, high in pairwise(sorted(set(averages)))), default=1)
    return next(decimals for decimals in count(1) if round(gap * 10**decimals, 6) > 1)


def place_teams(teams: Iterable[Team], scores: Mapping[int, tuple[int, int]]) -> list[TeamStanding]:
    """The teams that have a seat, best first, from each seat's points and games.

    Equals share a place, and the next is skipped.
    """
    averages = {team: _average_of(team, scores) for team in teams if team.seats}
    places: dict[float, int] = {}
    return [
        TeamStanding(team.name, sorted(team.seats), mean, places.setdefault(mean, place))
        for place, (team, mean) in enumerate(sorted(averages.items(), key=lambda e: -e[1]), 1)
    ]


def _average_of(team: Team, scores: Mapping[int, tuple[int, int]]) -> float:
    own = [scores[seat] for seat in team.seats if seat in scores]
    return average(sum(points for points, _ in own), sum(games for _, games in own))
