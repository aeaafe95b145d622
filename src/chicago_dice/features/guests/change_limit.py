"""Bounds how fast and how far guests can grow a log with anything but play.

Leaving, renaming and asking for a seat can be repeated without end. In each game a seat may make a
few such changes of its own, and more from a stock that the table shares, so that one guest who uses
up the stock takes nothing from the others. The counts come from the log, and outlast a restart.
"""

from collections import Counter

from chicago_dice import limits
from chicago_dice.allowance import Allowance
from chicago_dice.errors import TooFastError
from chicago_dice.features.guests.notes import Claimed
from chicago_dice.game import events as ev
from chicago_dice.phrases import phrase
from chicago_dice.tables.notes import Automated, Entry, QuietNote

_BOUNDED_ELSEWHERE = (ev.Corrected, QuietNote)

# A seat, and whether it is being asked for: any stranger can ask, and must not use up its player's.
_Account = tuple[int, bool]


class ChangeLimit:
    """Of one game."""

    def __init__(self) -> None:
        self._made: Counter[_Account] = Counter()
        self._from_stock = 0
        too_many = phrase("That was too many changes at once. Wait a moment.")
        # Only this is not in the log.
        self._pace = Allowance(limits.CHANGES_A_MINUTE, 60, too_many)

    def count(self, entry: Entry) -> None:
        if account := _account_of(entry):
            self._made[account] += 1
            self._from_stock += self._made[account] > limits.CHANGES_A_SEAT

    def admit(self, entry: Entry) -> None:
        """Refuses a guest's entry that is one too many. No way back into play is ever closed."""
        account = _account_of(entry)
        if account is None or _only_takes_back(entry):
            return
        if self._made[account] >= limits.CHANGES_A_SEAT and (
            self._from_stock >= limits.MORE_CHANGES_A_TABLE
        ):
            raise TooFastError(phrase("This seat has changed too often. Ask the host to do it."))
        self._pace.take(account)


def _only_takes_back(entry: Entry) -> bool:
    """Such an entry cannot be repeated unless another comes between."""
    stops_autoplay = isinstance(entry, Automated) and not entry.on
    return stops_autoplay or isinstance(entry, ev.Returned | ev.Removed)


def _account_of(entry: Entry) -> _Account | None:
    seat = None if isinstance(entry, _BOUNDED_ELSEWHERE) else getattr(entry, "seat", None)
    return None if seat is None else (seat, isinstance(entry, Claimed))
