"""The rules for a name that a guest types. They are stricter than the game's own."""

from collections.abc import Iterator

from chicago_dice.errors import IllegalError, NotNowError
from chicago_dice.features.guests.rude_names import is_rude
from chicago_dice.features.guests.state import guest_settings
from chicago_dice.game import seating
from chicago_dice.game.names import clean_name, name_key
from chicago_dice.game.score_sheet import Player, ScoreSheet
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import SeatAction
from chicago_dice.tables.actions.base import require_host
from chicago_dice.tables.notes import HOST, Entry
from chicago_dice.tables.table_state import TableState

# Which of these a keyboard gives is not up to whoever types.
_APOSTROPHES = frozenset("'\u2018\u2019\u02bb\u02bc\u2032\uff07`\u00b4")
_STRAIGHT = str.maketrans(dict.fromkeys(_APOSTROPHES, "'"))


class Rename(SeatAction, frozen=True, tag="rename"):
    """Changes a player's name: the host at any time, the player before the start."""

    public = True
    name: str

    def check_caller(self, table: TableState, caller: int | None) -> None:
        if table.game.progress.status != "lobby":
            require_host(caller)
        super().check_caller(table, caller)

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        if caller != HOST:
            check_name(table, self.name, self.seat)
        yield seating.rename(table.game, self.seat, self.name)


def check_name(table: TableState, typed: str, seat: int | None = None) -> None:
    """Refuses a name for a new guest, or a new name for the guest in `seat`."""
    if guest_settings(table).names != "typed":
        raise NotNowError(phrase("Players do not choose their own names at this table."), "locked")
    name = clean_name(typed)
    if guest_settings(table).filter_names and is_rude(name):
        raise IllegalError(
            phrase("Please choose another name. If this one is really yours, ask the host."),
            "bad_name",
        )
    if any(player.seat != seat for player in _namesakes(table.game.sheet, name)):
        raise NotNowError(
            phrase("The name {name} is taken at this table.", name=name), "name_taken"
        )


def player_called(sheet: ScoreSheet, name: str) -> Player | None:
    return sheet.named(name) or next(iter(_namesakes(sheet, name)), None)


def _namesakes(sheet: ScoreSheet, name: str) -> list[Player]:
    """Those who have this name with any kind of apostrophe. Empty for a name without one."""
    if _APOSTROPHES.isdisjoint(name):
        return []
    key = name_key(name.translate(_STRAIGHT))
    return [
        player
        for player in sheet.in_order
        if not _APOSTROPHES.isdisjoint(player.name)
        and name_key(player.name.translate(_STRAIGHT)) == key
    ]
