"""An action that writes nothing, and only shows something for a moment."""

import msgspec

from chicago_dice.tables.actions.base import SeatAction
from chicago_dice.tables.table_state import TableState


class Signal(msgspec.Struct, frozen=True, gc=False):
    """What passes over the screens of the whole table that watch this server just now.

    It is not saved and changes no version. A screen that has fallen behind misses it.
    """


class SignalAction(SeatAction, frozen=True):
    """It is judged at once, and never waits for the log or for the actions before it."""

    def signal(self, table: TableState) -> Signal | None:
        """What to show, if anything. A commit may be under way, so it must only look up single
        values, and show nothing that it has read."""
        raise NotImplementedError
