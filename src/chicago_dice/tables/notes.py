"""The private entries of a table's log: what belongs to the table, and not to a game.

They are stored for good, and no watcher is ever sent one. Features have notes of their own.
"""

from typing import Any

import msgspec

from chicago_dice.game.events import Bot, Event
from chicago_dice.game.rule_sets.variants import stored_rules
from chicago_dice.game.rule_sets.written_rules import WrittenRound
from chicago_dice.game.terms import Latecomers, Order, Terms, Ties

# The seat of a host's token.
HOST = 0


class Note(msgspec.Struct, frozen=True):
    """A note about one player names them in a field `seat`, by which the table knows of it."""


class QuietNote(Note, frozen=True):
    """What a player tells the table in private, such as an answer to a question.

    A whole hall may write one each, so it sends the other phones nothing, not even the new version,
    unless it changes their view. Its own feature must limit how many a seat can write.
    """

    seat: int


Entry = Event | Note


class Opened(Note, frozen=True, tag="open"):
    """The terms from here on. Another, while a game is in its lobby, replaces that game's.

    Format 1 has no `rounds`.
    """

    rules: str
    order: Order
    ties: Ties
    latecomers: Latecomers
    real_dice: bool
    seed: str | None
    rounds: tuple[WrittenRound, ...] = ()

    def terms(self) -> Terms:
        rules = stored_rules(self.rules, self.rounds)
        return Terms(rules, self.order, self.ties, self.latecomers, self.real_dice)


class Seating(msgspec.Struct, frozen=True, omit_defaults=True):
    """Who begins a game, apart from the removed. `order` is left out if it goes by number."""

    seats: tuple[tuple[int, str, Bot | None], ...] = ()
    order: tuple[int, ...] = ()
    away: tuple[int, ...] = ()


class Dealt(Note, frozen=True, tag="deal"):
    """A new game begins, with its secret in hex.

    The `recap` holds the notes that are still in force, so that loading the table can begin here.
    Format 1 has neither that nor a `date`. Before format 3, events gave the `seating`.
    """

    game: int
    secret: str | None
    date: int | None = None
    recap: dict[str, msgspec.Raw] | None = None
    seating: Seating | None = None


class Departed(Note, frozen=True, tag="departed"):
    """A removed player, with the notes about them. It saves each recap from repeating them."""

    number: int
    name: str
    bot: Bot | None
    notes: list[msgspec.Raw]


class Dated(Note, frozen=True, tag="date"):
    """The game starts at this time, in seconds since 1970, long after it was dealt."""

    date: int


class Keyed(Note, frozen=True, tag="key"):
    """The token with this hash now plays the seat, in place of any other; or is a host's."""

    seat: int
    digest: str


class Freed(Note, frozen=True, tag="free"):
    """The seat stays, and its token no longer plays it."""

    seat: int


class Automated(Note, frozen=True, tag="autoplay"):
    """The table throws for this seat from now on, or does so no more."""

    seat: int
    on: bool


class Configured(Note, frozen=True, tag="settings", omit_defaults=True):
    """Settings have changed. `FeatureSet` gives it an optional field for every setting."""

    def changes(self) -> dict[str, Any]:
        fields = msgspec.structs.asdict(self)
        return {name: value for name, value in fields.items() if value is not None}


class Woken(Note, frozen=True, tag="wake"):
    """Somebody with a token has come back to a table that was idle for a day."""


NOTES = (Opened, Dealt, Departed, Dated, Keyed, Freed, Automated, Woken)
