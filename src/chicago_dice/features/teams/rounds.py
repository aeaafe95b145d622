"""With real dice, a team's phone enters the team's round as one entry, and can take it back."""

from collections.abc import Iterable, Iterator

from chicago_dice import limits
from chicago_dice.errors import NotNowError, NotYoursError, TooFastError
from chicago_dice.features.teams.line_up import Team
from chicago_dice.features.teams.notes import TeamTallied
from chicago_dice.features.teams.state import Teams
from chicago_dice.game import scorekeeper
from chicago_dice.game.events import seats_in
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import OpenAction
from chicago_dice.tables.actions.playing import check_not_held
from chicago_dice.tables.notes import Entry
from chicago_dice.tables.table_state import TableState


class _ByTeamPhone(OpenAction, frozen=True, kw_only=True):
    """The `key` speaks for a whole team. A phone whose key has ended has its seats' `tokens`."""

    round: int
    key: str = ""
    tokens: tuple[str, ...] = ()

    def keyed_team(self, table: TableState) -> Team | None:
        teams = Teams.of(table)
        name = teams.keys.name_of(self.key)
        return teams.line_up.named(name) if name else None

    def own_seats(self, table: TableState) -> set[int]:
        if team := self.keyed_team(table):
            return team.seats
        return {seat for seat in map(table.tokens.seat_of, self.tokens) if seat}


class TallyTeam(_ByTeamPhone, frozen=True, tag="team-tally"):
    """It names the misses too, so that nobody scores 0 whom the phone has not yet shown."""

    hits: tuple[int, ...] = ()
    misses: tuple[int, ...] = ()

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        seats = (*self.hits, *self.misses)
        if not self.own_seats(table).issuperset(seats):
            raise _not_yours()
        check_not_held(table, self.round)
        tally = scorekeeper.tally(table.game, self.round, self.hits, self.misses)
        if team := _common_team(table, seats):
            yield TeamTallied(team.name)
        yield tally


class UndoTeam(_ByTeamPhone, frozen=True, tag="team-undo"):
    """Takes back the team's latest round, if that is `round`. Later entries by others stand."""

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        teams, own = Teams.of(table), self.own_seats(table)
        keyed = self.keyed_team(table)
        if not (team := keyed or _common_team(table, own)):
            raise _not_yours()
        latest = teams.latest_round(team)
        if latest is None or latest.round != self.round:
            raise NotNowError(phrase("There is nothing to undo."), "no_change")
        places = teams.tallies[team]
        if not (keyed or own.issuperset(seats_in(table.game.events[places[-1]]))):
            raise _not_yours()
        # Entering and undoing could be repeated without end, and the log would grow with it.
        if len(places) > self.round + limits.CHANGES_A_SEAT:
            raise TooFastError(phrase("This seat has changed too often. Ask the host to do it."))
        yield scorekeeper.undo_tally(table.game, places[-1])


def _common_team(table: TableState, seats: Iterable[int]) -> Team | None:
    teams = set(map(Teams.of(table).line_up.by_seat.get, seats))
    return teams.pop() if len(teams) == 1 else None


def _not_yours() -> NotYoursError:
    return NotYoursError(phrase("That is somebody else's seat."))
