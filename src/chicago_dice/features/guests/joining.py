"""Taking a seat: a new one by name, or one from the table's list."""

import re
from collections.abc import Iterator

import msgspec
from msgspec import UNSET

from chicago_dice.errors import MalformedError, NotNowError
from chicago_dice.features.guests.lookup import likely_seats
from chicago_dice.features.guests.made_up import made_up_name
from chicago_dice.features.guests.naming import check_name, player_called
from chicago_dice.features.guests.state import guest_settings
from chicago_dice.game import seating
from chicago_dice.game.events import Joined
from chicago_dice.game.names import clean_name, name_key
from chicago_dice.game.state import GameState
from chicago_dice.locales import ENGLISH, Language
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import OpenAction, Request
from chicago_dice.tables.notes import HOST, Entry, Keyed
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.tokens import digest_of, new_token

_CLIENT_TOKEN = re.compile(r"[!-~]{16,200}")


class Join(Request, frozen=True):
    """Takes a new seat by `name`, or where names are `listed`, a `seat` that has no device.

    Repeated with the same random `token`, it gives the same seat.
    """

    name: str | msgspec.UnsetType = UNSET
    token: str | None = None
    seat: int | msgspec.UnsetType = UNSET


class PageJoin(Join, frozen=True):
    """With `ask_first`, a name that may be meant for a seat without a device is sent back."""

    ask_first: bool = False


class Seated(msgspec.Struct):
    seat: int
    token: str


class TakeSeat(OpenAction, frozen=True):
    """A made-up name is made in `language`."""

    request: PageJoin
    language: Language = ENGLISH
    fresh_token: str = msgspec.field(default_factory=new_token)

    @property
    def token(self) -> str:
        return self.fresh_token if self.request.token is None else self.request.token

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        asked, names = self.request, guest_settings(table).names
        given = (asked.name is not UNSET) + (asked.seat is not UNSET)
        if given > 1 or not (given or names == "made-up"):
            raise MalformedError(phrase("Give either a name or a seat."))
        if (seat := table.tokens.seat_of(checked_token(self.token))) is not None:
            if self._is_repeated(table, seat):
                return
            raise token_in_use()
        may_be_listed = asked.ask_first and names == "typed"
        if may_be_listed and asked.name and any(likely_seats(table, clean_name(asked.name))):
            raise NotNowError(phrase("There is a seat with a name like that."), "is_this_you")
        if table.settings.locked and caller != HOST:
            # Our page offers to ask the host for a seat only on hearing that there is one.
            typed = clean_name(asked.name) if may_be_listed and asked.name else ""
            owner = player_called(table.game.sheet, typed) if typed else None
            code = "name_taken" if owner and not owner.bot else "locked"
            raise NotNowError(phrase("The host has locked this table."), code)
        if asked.seat is not UNSET:
            yield from self._take_listed(table, asked.seat)
            return
        name = asked.name or ""
        if names == "made-up" and not (caller == HOST and name):
            name = made_up_name(table.game.sheet, self.language)
        elif caller != HOST:
            check_name(table, name)
        yield (joined := seating.join(table.game, name))
        yield Keyed(joined.seat, digest_of(self.token))

    def answer(self, table: TableState, written: list[Entry]) -> Seated:
        return Seated(table.tokens.seat_by_digest[digest_of(self.token)], self.token)

    def _take_listed(self, table: TableState, seat: int) -> Iterator[Entry]:
        """Whoever was marked away for being missing is back once they take their seat."""
        if guest_settings(table).names != "listed":
            raise NotNowError(phrase("This table has no list to pick a name from."), "locked")
        player = table.game.sheet.player(seat)
        if seat in table.tokens.devices or player.bot or player.removed:
            message = phrase("The seat of {name} is taken already.", name=player.name)
            raise NotNowError(message, "seat_taken")
        yield Keyed(seat, digest_of(self.token))
        if player.away:
            yield seating.come_back(table.game, seat)

    def _is_repeated(self, table: TableState, seat: int) -> bool:
        """Whether the token that plays this seat asks for what it has."""
        if seat == HOST:
            return False
        if self.request.seat is not UNSET:
            return self.request.seat == seat
        if guest_settings(table).names == "made-up":
            return True
        return _was_called(table.game, seat, clean_name(self.request.name or ""))


def checked_token(token: str) -> str:
    if not _CLIENT_TOKEN.fullmatch(token):
        message = phrase("A token is 16 to 200 random ASCII characters, without spaces.")
        raise MalformedError(message)
    return token


def token_in_use() -> NotNowError:
    message = phrase("That token already belongs to someone at this table.")
    return NotNowError(message, "token_in_use")


def _was_called(game: GameState, seat: int, name: str) -> bool:
    """The host may have renamed a player whose phone is still waiting for its answer."""
    if (player := game.sheet.named(name)) and player.seat == seat:
        return True
    joins = (event for event in game.events if isinstance(event, Joined) and event.seat == seat)
    return (joined := next(joins, None)) is not None and name_key(joined.name) == name_key(name)
