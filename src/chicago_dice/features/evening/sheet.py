"""An evening written out for people: a row a player, and a column a game."""

from typing import NamedTuple

from chicago_dice.features.evening.scores import Scores, Scoring, scores_in
from chicago_dice.features.evening.standings import PlayerStanding, standings_of
from chicago_dice.features.evening.state import Evening
from chicago_dice.features.teams import Teams
from chicago_dice.features.teams.places import decimals_for
from chicago_dice.game.rule_sets.variants import variant_of
from chicago_dice.game.rules import Rules
from chicago_dice.phrases import Phrase
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.tables.table_state import TableState


class GameColumn(NamedTuple):
    """`date` is in seconds since 1970, if it is known."""

    number: int
    date: float | None
    rules: Rules
    scores: Scores

    @property
    def title(self) -> Phrase:
        return variant_of(self.rules).title

    def total(self, seat: int) -> int | None:
        """None for somebody who played no turn in it."""
        return self.scores[seat].points if seat in self.scores else None


class TeamRow(NamedTuple):
    team: str
    players: int
    average: float
    place: int
    colour: int


class EveningSheet(NamedTuple):
    """Of the `counted` games, all or the latest have a column. The host may have `ended` it."""

    code: str
    title: str
    scoring: Scoring
    counted: int
    games: list[GameColumn]
    struck: list[GameColumn]
    players: list[PlayerStanding]
    teams: list[TeamRow]
    ended: bool

    @property
    def decimals(self) -> int:
        return decimals_for(each.average for each in self.teams)

    def listing(self) -> list[tuple[GameColumn, bool]]:
        """The games in the order played, and whether each counts."""
        both = [*((game, True) for game in self.games), *((game, False) for game in self.struck)]
        return sorted(both, key=lambda each: each[0].number)


async def evening_sheet(
    table: RunningTable, token: str | None, latest: int | None = None
) -> EveningSheet:
    """With a column for each game, or for the `latest` so many."""
    game, struck, sheet = await table.ask(token, _with_latest_game)
    earlier = range(1, game)[-(latest - len(sheet.games)) if latest else 0 :]
    columns = [*filter(None, await table.ask_each(earlier, _column)), *sheet.games]
    return sheet._replace(
        games=[column for column in columns if column.number not in struck],
        struck=[column for column in columns if column.number in struck],
    )


def _with_latest_game(table: TableState) -> tuple[int, set[int], EveningSheet]:
    evening, standings, column = Evening.of(table), standings_of(table), _column(table)
    colours = {team.name: team.colour for team in Teams.of(table).line_up}
    sheet = EveningSheet(
        code=table.code,
        title=evening.settings.title,
        scoring=standings.scoring,
        counted=standings.games,
        games=[column] if column else [],
        struck=[],
        players=standings.players,
        teams=[
            TeamRow(each.team, len(each.seats), each.average, each.place, colours[each.team])
            for each in standings.teams
        ],
        ended=evening.has_ended_after(standings.games),
    )
    return table.game_number, set(evening.struck), sheet


def _column(table: TableState) -> GameColumn | None:
    if (scores := scores_in(table.game)) is None:
        return None
    return GameColumn(table.game_number, table.deal.date, table.terms.rules, scores)
