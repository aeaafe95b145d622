"""What a feature may add to a table."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar, Self, cast

import msgspec

from chicago_dice.game.score_sheet import Player
from chicago_dice.tables.notes import Entry, Note
from chicago_dice.tables.settings import Settings

if TYPE_CHECKING:
    from chicago_dice.tables.actions import Action
    from chicago_dice.tables.table_state import TableState

# Marks a field of a view that only the screens of the whole table get, and no phone.
NOT_FOR_PHONES = "not for phones"


class Emblem(msgspec.Struct, frozen=True, gc=False):
    """What a feature wants drawn beside a player's name, wherever that is shown."""


class Remarks(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """What a feature has to say about a play. Screens get its fields beside the play's own."""

    @property
    def tension(self) -> int:
        """How long a build-up the play gets before its result may be told."""
        return 0


class Feature:
    """A feature's state at one table, for one game. A subclass overrides only what it needs.

    Each game begins with a new one, which folds the notes that the last one gave as its `recap`.
    """

    NOTES: ClassVar[tuple[type[Note], ...]] = ()
    # Only a feature that sets this is shown throws, stands and marks, and is asked for its view
    # after a plain miss (see `changes.py`).
    FOLLOWS_PLAY: ClassVar[bool] = False
    settings = Settings()

    def __init__(self, table: "TableState") -> None:
        self.table = table

    @classmethod
    def of(cls, table: "TableState") -> Self:
        return cast(Self, table.features[cls])

    def check(self, action: "Action", caller: int | None, entry: Entry) -> None:
        """May refuse anybody's action, on seeing the first entry that it would write."""

    def fold(self, entry: Entry) -> None:
        """Takes in an entry of the log. An event comes just before the game applies it.

        On loading, it is not shown the events that a later undo took back.
        """

    def follow_up(self, entry: Entry) -> Iterable[Entry]:
        """What to write straight after an entry that an action has written. It never refuses."""
        return ()

    def recap(self) -> Iterable[Note]:
        """All that outlasts this game. The table keeps the settings."""
        return ()

    def view(self) -> msgspec.Struct | None:
        """Its part of the view, under its own name. It is asked after a change."""
        return None

    def marks(self, player: Player) -> msgspec.Struct | None:
        """What it adds to a seat's row. It is asked again once the table has `touch`ed the seat."""
        return None
