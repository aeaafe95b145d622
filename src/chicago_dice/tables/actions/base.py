"""What an action is, and the one way in which it changes a table."""

from collections.abc import Iterable
from typing import Any, ClassVar

import msgspec

from chicago_dice.errors import NotNowError, NoTokenError, NotYoursError
from chicago_dice.game.rules import Faces
from chicago_dice.game.score_sheet import Player
from chicago_dice.phrases import phrase
from chicago_dice.tables.notes import HOST, Entry, Woken
from chicago_dice.tables.table_state import TableState


class Request(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A body of the HTTP API."""


class Answer(msgspec.Struct, omit_defaults=True):
    """A throw also gives `dice`, `hit` and `points`; `add` gives the new `seat`."""

    version: int
    dice: Faces | None = None
    hit: bool | None = None
    points: int | None = None
    seat: int | None = None


class Action(Request, frozen=True, kw_only=True):
    """Something that is asked of a table; unless a subclass says otherwise, by its host.

    A caller is a seat, `HOST`, or None for somebody without a token of this table.
    """

    # Whether the API promises it. The others are private to our own pages.
    public: ClassVar[bool] = False

    game: int | None = None

    def given(self) -> dict[str, Any]:
        """Its own fields that are not None."""
        fields = msgspec.structs.asdict(self) | {"game": None}
        return {name: value for name, value in fields.items() if value is not None}

    def check_caller(self, table: TableState, caller: int | None) -> None:
        require_host(caller)

    def decide(self, table: TableState, caller: int | None) -> Iterable[Entry]:
        """The entries to write. Each is applied before the next is asked for.

        It may refuse only before the first.
        """
        raise NotImplementedError

    def answer(self, table: TableState, written: list[Entry]) -> Any:
        return Answer(table.version)


class SeatAction(Action, frozen=True):
    """What a player may do for their own seat, and the host for any."""

    seat: int

    def check_caller(self, table: TableState, caller: int | None) -> None:
        if require_token(caller) == HOST:
            return
        player = self.player(table)
        if self.seat != caller:
            raise NotYoursError(phrase("That is somebody else's seat."))
        if player.removed:
            message = phrase("The host has removed you, and can let you back in.")
            raise NotYoursError(message, "removed")

    def player(self, table: TableState) -> Player:
        return table.game.sheet.player(self.seat)


class OpenAction(Action, frozen=True):
    """What takes no token."""

    def check_caller(self, table: TableState, caller: int | None) -> None:
        pass


def perform(table: TableState, token: str | None, action: Action) -> Any:
    """Decides an action, applies it and gives its answer; or refuses it and changes nothing."""
    caller = table.tokens.seat_of(token)
    check_open(table, caller)
    action.check_caller(table, caller)
    if action.game not in (None, table.game_number):
        message = phrase("The table is on game {game}.", game=table.game_number)
        raise NotNowError(message, "other_game")
    written: list[Entry] = []
    for entry in action.decide(table, caller):
        if not written:
            for feature in table.features_for(entry):
                feature.check(action, caller, entry)
        written.append(entry)
        _write_with_follow_ups(table, entry)
    if table.closed:
        table.write(Woken())
    return action.answer(table, written)


def check_open(table: TableState, caller: int | None) -> None:
    if caller is None and table.closed:
        raise NoTokenError(
            phrase("This table has been idle for a day. Its host or a player can open it again."),
            "table_closed",
        )


def require_token(caller: int | None) -> int:
    if caller is None:
        raise NoTokenError(phrase("That needs a token of this table."))
    return caller


def require_host(caller: int | None) -> None:
    if require_token(caller) != HOST:
        raise NotYoursError(phrase("Only the host can do that."))


def no_change() -> NotNowError:
    return NotNowError(phrase("The table is set that way already."), "no_change")


def _write_with_follow_ups(table: TableState, entry: Entry) -> None:
    table.write(entry)
    for feature in table.features_for(entry):
        for follow_up in feature.follow_up(entry):
            table.write(follow_up)
