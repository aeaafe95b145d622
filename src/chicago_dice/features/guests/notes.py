"""What the log keeps about guests."""

from chicago_dice.tables.notes import Note


class Claimed(Note, frozen=True, tag="claim"):
    """A new device asks for a seat. `claim` is the number by which the host answers."""

    claim: int
    seat: int
    digest: str


class Declined(Note, frozen=True, tag="decline"):
    seat: int


class Excused(Note, frozen=True, tag="excused"):
    """These players are away only because no device had taken their seats."""

    seats: tuple[int, ...]


class Withdrew(Note, frozen=True, tag="withdraw"):
    """A guest has given up their seat in the lobby, and with it their token."""

    seat: int
