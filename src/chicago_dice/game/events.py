"""What can happen in a game. Events are public and hold outcomes; they are stored for good."""

from typing import Literal

import msgspec

from chicago_dice.game.rules import Faces, Positions

Bot = Literal["perfect", "casual"]


class _Event(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class Joined(_Event, frozen=True, tag="join"):
    seat: int
    name: str
    bot: Bot | None = None


class Renamed(_Event, frozen=True, tag="rename"):
    seat: int
    name: str


class Reordered(_Event, frozen=True, tag="reorder"):
    seats: tuple[int, ...]


class Left(_Event, frozen=True, tag="leave"):
    seat: int


class Returned(_Event, frozen=True, tag="return"):
    """With `make_up`, they also play rounds that the table's terms would have left blank.

    With `restore`, they get back what their removal took.
    """

    seat: int
    make_up: bool = False
    restore: bool = False


class Removed(_Event, frozen=True, tag="remove"):
    """A rematch carries over the removals of `earlier` games. Those cannot be restored."""

    seat: int
    earlier: bool = False


class Started(_Event, frozen=True, tag="start"):
    pass


class Thrown(_Event, frozen=True, tag="throw"):
    """`dice` are all the faces after the throw; `reroll` is empty on a turn's first."""

    seat: int
    round: int
    throw: int
    dice: Faces
    hit: bool
    points: int
    reroll: Positions = ()


class Stood(_Event, frozen=True, tag="stand"):
    seat: int
    round: int


class Marked(_Event, frozen=True, tag="mark"):
    """A turn with real dice, entered as a hit or a miss."""

    seat: int
    round: int
    hit: bool
    points: int


class Tallied(_Event, frozen=True, tag="tally"):
    """The rest of a round with real dice, entered at once. Each hit scores `points`.

    A `partial` tally is that of one group of players, while others still owe the round.
    """

    round: int
    hits: tuple[int, ...]
    misses: tuple[int, ...]
    points: int
    partial: bool = False


class Corrected(_Event, frozen=True, tag="correct"):
    seat: int
    round: int
    hit: bool
    points: int


class Ended(_Event, frozen=True, tag="end"):
    pass


class Undone(_Event, frozen=True, tag="undo"):
    """Takes back the latest `entries` that still stand, or those before the latest `keep`."""

    entries: int
    keep: int = 0

    @property
    def span(self) -> slice:
        """What it takes out of a list of the entries that stand."""
        return slice(-self.entries - self.keep, -self.keep or None)


# What a player does with an open turn.
Play = Thrown | Marked | Stood
# What a scorekeeper enters, and so can take back.
Undoable = Play | Tallied | Corrected | Ended
Event = Joined | Renamed | Reordered | Left | Returned | Removed | Started | Undone | Undoable


def seats_in(event: object) -> tuple[int, ...]:
    """The players whom an event is about. One that is about the whole table has none."""
    if isinstance(event, Tallied):
        return event.hits + event.misses
    seat = getattr(event, "seat", None)
    return () if seat is None else (seat,)
