"""The standings over a table's games, as the API gives them. Programs rely on these fields."""

import msgspec

from chicago_dice.features.evening.scores import NO_SCORE, Scoring, places_by
from chicago_dice.features.evening.state import Evening
from chicago_dice.features.evening.view import teams_with_rows
from chicago_dice.features.teams import Teams
from chicago_dice.features.teams.places import TeamStanding, place_teams
from chicago_dice.tables.table_state import TableState


class PlayerStanding(msgspec.Struct, frozen=True):
    """`games` are those in which they played a turn, `wins` those that they won or shared, and
    `beaten` the others who came behind them in those."""

    seat: int
    name: str
    team: str | None
    games: int
    wins: int
    points: int
    place: int
    beaten: int


class TableStandings(msgspec.Struct, frozen=True):
    """Best first. A game counts once it is over, if it was played and is not struck out."""

    games: int
    scoring: Scoring
    players: list[PlayerStanding]
    teams: list[TeamStanding]


def standings_of(table: TableState) -> TableStandings:
    """Of everybody at the table, and of those who were removed after a game that counts."""
    evening, sheet = Evening.of(table), table.game.sheet
    sums, scoring = evening.sums(), evening.settings.scoring
    scores = {player.seat: NO_SCORE for player in sheet.listed()} | sums.scores
    team_of = Teams.of(table).line_up.names_by_seat()
    players = [
        PlayerStanding(
            seat=seat,
            name=sheet.player(seat).name,
            team=team_of.get(seat),
            place=place,
            **msgspec.structs.asdict(scores[seat]),
        )
        for seat, place in places_by(scores, scoring).items()
    ]
    merits = {seat: (score.merit(scoring), score.games) for seat, score in sums.scores.items()}
    teams = place_teams(teams_with_rows(table, merits), merits)
    return TableStandings(sums.games, scoring, players, teams)
