"""One phone for a whole team: the host shows a key, and the phone that has it follows the team."""

from collections.abc import Iterator

import msgspec

from chicago_dice.errors import NoTokenError
from chicago_dice.features.guests.state import Guests
from chicago_dice.features.teams.board import Badge, badge
from chicago_dice.features.teams.choosing import team_called
from chicago_dice.features.teams.notes import TeamKeyed
from chicago_dice.features.teams.state import Teams
from chicago_dice.game import seating
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import Action, OpenAction
from chicago_dice.tables.notes import Entry, Freed, Keyed
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.tokens import digest_of


class ShowTeamKeys(Action, frozen=True):
    """The answer has the key of one `team`, or of all, by name. Only `renew` ends earlier keys.

    No seat changes hands until a key is used.
    """

    host_token: str
    team: str | None = None
    renew: bool = False

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        keys = Teams.of(table).keys
        for name in self._names(table):
            key = keys.key_for(name, self.host_token, unused=self.renew)
            if not keys.name_of(key):
                yield TeamKeyed(name, digest_of(key), also=not self.renew)

    def answer(self, table: TableState, written: list[Entry]) -> dict[str, str]:
        keys = Teams.of(table).keys
        return {name: keys.key_for(name, self.host_token) for name in self._names(table)}

    def _names(self, table: TableState) -> list[str]:
        teams = Teams.of(table).line_up if self.team is None else [team_called(table, self.team)]
        return [team.name for team in teams]


class KeyedTeam(msgspec.Struct):
    """The team of a key, or None while it is disbanded, and the people in it."""

    team: Badge | None
    members: list[int]


class KeepTeam(OpenAction, frozen=True):
    """Brings a phone's seats in line with its team. `held` are the tokens that it has, by seat.

    It lets go of those who have left the team, and takes the members who have no device. With
    `everyone` it takes the other members too, and with `give_back` it lets go of all.
    """

    key: str
    held: dict[int, str] = msgspec.field(default_factory=dict)
    everyone: bool = False
    give_back: bool = False

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        members = self._members(table)
        # Where all the teams are disbanded, a phone plays on with the seats that it has.
        if self.give_back or Teams.of(table).line_up:
            yield from (
                Freed(seat) for seat in self.held if seat not in members and self._has(table, seat)
            )
        for seat in members:
            has_device = seat in table.tokens.devices
            if (self.everyone or not has_device) and not self._has(table, seat):
                yield Keyed(seat, digest_of(self._token(seat)))
            player = table.game.sheet.player(seat)
            was_missing = seat in Guests.of(table).excused and player.away and not player.removed
            if self.everyone and was_missing:
                yield seating.come_back(table.game, seat)

    def answer(self, table: TableState, written: list[Entry]) -> dict[int, str]:
        """All the tokens that the phone has now."""
        of_team = ((seat, self._token(seat)) for seat in self._members(table))
        tokens = (*self.held.items(), *of_team)
        return {seat: token for seat, token in tokens if table.tokens.seat_of(token) == seat}

    def _members(self, table: TableState) -> list[int]:
        members = team_of_key(table, self.key).members
        return [] if self.give_back else members

    def _token(self, seat: int) -> str:
        """All phones with one key have the same tokens, so a spare phone cuts off no other."""
        return digest_of(f"{self.key}:{seat}")

    def _has(self, table: TableState, seat: int) -> bool:
        return table.tokens.seat_of(self._token(seat)) == seat


def team_of_key(table: TableState, key: str) -> KeyedTeam:
    teams = Teams.of(table)
    if not (name := teams.keys.name_of(key)):
        raise NoTokenError(phrase("That team link is out of date. Ask the host for a new one."))
    if not (team := teams.line_up.named(name)):
        return KeyedTeam(None, [])
    people = [seat for seat in sorted(team.seats) if not table.game.sheet.player(seat).bot]
    return KeyedTeam(badge(team), people)
