"""One phone for a whole team: the host makes a key, and the phone that has it takes the seats."""

from collections.abc import Iterator

import msgspec

from chicago_dice.errors import NoTokenError
from chicago_dice.features.teams.choosing import team_called
from chicago_dice.features.teams.notes import TeamKeyed
from chicago_dice.features.teams.state import Teams
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import Action, OpenAction
from chicago_dice.tables.notes import Entry, Keyed
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.tokens import digest_of, new_token


class MakeTeamKey(Action, frozen=True):
    """The answer is the key. No seat changes hands until it is used."""

    team: str
    key: str = msgspec.field(default_factory=new_token)

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        yield TeamKeyed(team_called(table, self.team).name, digest_of(self.key))

    def answer(self, table: TableState, written: list[Entry]) -> str:
        return self.key


class TakeTeamSeats(OpenAction, frozen=True):
    """The answer has the tokens, by seat, that the key's holder then has.

    Without `everyone`, those who have a device keep it. A repeat gives the same tokens.
    """

    key: str
    everyone: bool = False

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        for seat, token in self._tokens(table).items():
            may_take = self.everyone or seat not in table.tokens.devices
            if may_take and table.tokens.seat_of(token) != seat:
                yield Keyed(seat, digest_of(token))

    def answer(self, table: TableState, written: list[Entry]) -> dict[int, str]:
        tokens = self._tokens(table).items()
        return {seat: token for seat, token in tokens if table.tokens.seat_of(token) == seat}

    def _tokens(self, table: TableState) -> dict[int, str]:
        digest = digest_of(self.key)
        team = next((team for team in Teams.of(table).line_up if team.key == digest), None)
        if team is None:
            raise NoTokenError(phrase("That team link is out of date. Ask the host for a new one."))
        people = (seat for seat in sorted(team.seats) if not table.game.sheet.player(seat).bot)
        return {seat: digest_of(f"{self.key}:{seat}") for seat in people}
