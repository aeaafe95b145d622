"""Getting a seat back on another device. A name alone never takes a seat: the host is asked."""

from collections.abc import Iterator

import msgspec

from chicago_dice import limits
from chicago_dice.errors import NotFoundError, NotNowError, TooFastError
from chicago_dice.features.guests.joining import checked_token, token_in_use
from chicago_dice.features.guests.naming import player_called
from chicago_dice.features.guests.notes import Claimed, Declined
from chicago_dice.features.guests.state import Guests
from chicago_dice.game.names import clean_name
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import Action, OpenAction, Request
from chicago_dice.tables.notes import Entry, Keyed
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.tokens import digest_of


class Claim(Request, frozen=True):
    """Asks the host for the seat of this name. Once handed over, `token` plays it."""

    name: str
    token: str


class Claiming(msgspec.Struct):
    seat: int
    claim: int


class AskForSeat(OpenAction, frozen=True):
    request: Claim

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        digest, seat = digest_of(checked_token(self.request.token)), self._seat(table)
        if digest in table.tokens.seat_by_digest:
            raise token_in_use()
        claims = Guests.of(table).claims
        if seat not in claims and len(claims) >= limits.OPEN_CLAIMS:
            raise TooFastError(
                phrase("The host has too many requests to answer. Ask again in a moment.")
            )
        if seat not in claims or claims[seat].digest != digest:
            yield Claimed(table.version + 1, seat, digest)

    def answer(self, table: TableState, written: list[Entry]) -> Claiming:
        asked = Guests.of(table).claims[self._seat(table)]
        return Claiming(asked.seat, asked.claim)

    def _seat(self, table: TableState) -> int:
        player = player_called(table.game.sheet, clean_name(self.request.name))
        if player is None or player.bot:
            raise NotFoundError(phrase("Nobody at this table has that name."), "no_such_seat")
        return player.seat


class HandOver(Action, frozen=True, tag="hand-over"):
    """Host: gives a seat to the device that made this claim, or declines to."""

    public = True
    claim: int
    grant: bool = True

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        claims = Guests.of(table).claims.values()
        if not (asked := next((each for each in claims if each.claim == self.claim), None)):
            raise _nobody_waits()
        if self.grant and asked.digest in table.tokens.seat_by_digest:
            raise NotNowError(phrase("That device has taken another seat since."), "token_in_use")
        yield Keyed(asked.seat, asked.digest) if self.grant else Declined(asked.seat)


class HandOverAll(Action, frozen=True, tag="hand-over-all"):
    """Host: grants every claim up to this one, but for those of removed players."""

    claim: int

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        claims, player = Guests.of(table).claims.values(), table.game.sheet.player
        due = [
            each for each in claims if each.claim <= self.claim and not player(each.seat).removed
        ]
        if not due:
            raise _nobody_waits()
        for asked in due:
            has_a_seat = asked.digest in table.tokens.seat_by_digest
            yield Declined(asked.seat) if has_a_seat else Keyed(asked.seat, asked.digest)


def _nobody_waits() -> NotNowError:
    return NotNowError(phrase("Nobody is waiting for that answer any more."), "no_change")
