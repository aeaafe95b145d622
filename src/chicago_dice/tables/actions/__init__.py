"""What can be asked of any table. Every write is an action, and features have their own."""

from chicago_dice.tables.actions.base import (
    Action,
    Answer,
    OpenAction,
    Request,
    SeatAction,
    no_change,
    perform,
)
from chicago_dice.tables.actions.dealing import NewTable, Open, Opening, Rematch
from chicago_dice.tables.actions.hosting import (
    AddHost,
    ChangeOrder,
    ChangeTerms,
    Configure,
    End,
    Start,
    Wake,
)
from chicago_dice.tables.actions.playing import (
    Autoplay,
    Mark,
    Stand,
    Tally,
    Throw,
    ThrowAhead,
    Undo,
)
from chicago_dice.tables.actions.seats import Add, Leave, Remove, Reorder, Return, Shuffle
from chicago_dice.tables.actions.signals import Signal, SignalAction

__all__ = [
    "ACTIONS", "Action", "Add", "AddHost", "Answer", "Autoplay", "ChangeOrder", "ChangeTerms",
    "Configure", "End", "Leave", "Mark", "NewTable", "Open", "OpenAction", "Opening", "Rematch",
    "Remove", "Reorder", "Request", "Return", "SeatAction", "Shuffle", "Signal", "SignalAction",
    "Stand", "Start", "Tally", "Throw", "ThrowAhead", "Undo", "Wake", "no_change", "perform",
]  # fmt: skip

# Those that can be sent as JSON, beside `Configure`. The rest have routes of their own, or none.
ACTIONS: tuple[type[Action], ...] = (
    *(Throw, Stand, Mark, Tally, Undo, Autoplay),
    *(Add, Leave, Return, Remove, Reorder, Shuffle),
    *(Start, End, Rematch, ChangeTerms, ChangeOrder),
)
