"""The host decides who is in which team."""

import secrets
from collections import defaultdict
from collections.abc import Iterator

from chicago_dice import limits
from chicago_dice.errors import IllegalError, NotFoundError, NotNowError, TooLargeError
from chicago_dice.features.teams import notes
from chicago_dice.features.teams.line_up import Team
from chicago_dice.features.teams.state import Teams
from chicago_dice.game.names import clean_name, name_key
from chicago_dice.phrases import phrase, plural
from chicago_dice.tables.actions import Action, Add
from chicago_dice.tables.notes import Entry
from chicago_dice.tables.table_state import TableState


class SetTeam(Action, frozen=True, tag="team"):
    """Host: puts a seat in the team of this name, or with null in none."""

    public = True
    seat: int
    team: str | None

    def decide(self, table: TableState, caller: int | None) -> list[Entry]:
        """It is never `no_change`: a program cannot know which team a new seat has been given."""
        seat, team = self.seat, self.team
        return _place(table, {seat: team}) or [notes.Teamed(team and team.strip(), (seat,))]


class AddToTeam(Add, frozen=True, tag="add-to-team", kw_only=True):
    """Host: seats a player in this team, where `add` would choose the smallest."""

    public = False
    team: str

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        name = team_called(table, self.team).name
        yield from super().decide(table, caller)
        yield from _place(table, {len(table.game.sheet.by_seat): name})


class ListTeams(Action, frozen=True, tag="list-teams"):
    """Host: sets the teams of many seats, as from a roster."""

    teams: dict[int, str | None]

    def decide(self, table: TableState, caller: int | None) -> list[Entry]:
        if not (entries := _place(table, self.teams)):
            raise _unchanged()
        return entries


class NameTeam(Action, frozen=True, tag="name-team"):
    """Host: renames a team. Without `team` it sets one up, and without `name` disbands one."""

    team: str | None = None
    name: str | None = None

    def decide(self, table: TableState, caller: int | None) -> list[Entry]:
        line_up = Teams.of(table).line_up
        team = None if self.team is None else team_called(table, self.team)
        name = None if self.name is None else clean_name(self.name)
        if name == (team and team.name):
            raise _unchanged()
        if name and line_up.named(name) not in (None, team):
            raise _taken(name)
        if team is None:
            _check_count(len(line_up) + 1)
        return [notes.TeamNamed(team.name if team else None, name)]


class DealTeams(Action, frozen=True, tag="deal-teams"):
    """Host: deals everybody evenly into these teams, at random. With none, no team is left."""

    names: tuple[str, ...]

    def decide(self, table: TableState, caller: int | None) -> list[Entry]:
        """Teams of other names are disbanded. Those who are present are dealt first, so sizes
        differ by one at most, with or without the away.
        """
        _check_count(len(self.names))
        names: dict[str, str] = {}
        for name in map(clean_name, self.names):
            if name_key(name) in names:
                raise _taken(name)
            names[name_key(name)] = name
        disbanded = [team for team in Teams.of(table).line_up if name_key(team.name) not in names]
        if not (names or disbanded):
            raise _unchanged()
        players = table.game.sheet.listed()
        secrets.SystemRandom().shuffle(players)
        seats = [player.seat for player in sorted(players, key=lambda player: player.away)]
        hands = {name: seats[first :: len(names)] for first, name in enumerate(names.values())}
        return [
            *(notes.TeamNamed(team.name, None) for team in disbanded),
            *(notes.TeamNamed(None, name) for name in hands),
            *(notes.Teamed(name, tuple(sorted(hand))) for name, hand in hands.items() if hand),
        ]


def team_called(table: TableState, name: str) -> Team:
    name = clean_name(name)
    if team := Teams.of(table).line_up.named(name):
        return team
    raise NotFoundError(phrase("This table has no team {team}.", team=name), "no_such_team")


def _unchanged() -> NotNowError:
    return NotNowError(phrase("The teams are that way already."), "no_change")


def _place(table: TableState, wanted: dict[int, str | None]) -> list[Entry]:
    moving: dict[str | None, list[int]] = defaultdict(list)
    for seat, typed in wanted.items():
        table.game.sheet.player(seat)
        name = None if typed is None else clean_name(typed)
        now = Teams.of(table).line_up.by_seat.get(seat)
        if (now and name_key(now.name)) != (name and name_key(name)):
            moving[name].append(seat)
    return [notes.Teamed(name, tuple(seats)) for name, seats in moving.items()]


def _check_count(teams: int) -> None:
    if teams > limits.NAMED_TEAMS:
        raise TooLargeError(
            plural(
                "The host can set up at most {count} team.",
                "The host can set up at most {count} teams.",
                limits.NAMED_TEAMS,
            )
        )


def _taken(name: str) -> IllegalError:
    return IllegalError(phrase("Two teams cannot both be called {team}.", team=name), "bad_name")
