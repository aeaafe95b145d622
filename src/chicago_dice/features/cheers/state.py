"""Who may cheer, and how often."""

from time import monotonic
from typing import Literal

from chicago_dice import limits
from chicago_dice.errors import NotNowError, TooFastError
from chicago_dice.features.occasion import Occasion
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import Signal, SignalAction
from chicago_dice.tables.feature import Feature
from chicago_dice.tables.settings import Settings
from chicago_dice.tables.table_state import TableState

CheerPicture = Literal["heart", "star", "laugh", "wow", "luck"]

# So many seconds' worth of cheers may come at once.
_BURST_SECONDS = 3


class CheerSettings(Settings, frozen=True):
    cheers: bool = True


class Cheered(Signal, frozen=True, tag="cheer"):
    seat: int
    picture: CheerPicture


class Cheer(SignalAction, frozen=True, tag="cheer"):
    picture: CheerPicture

    def signal(self, table: TableState) -> Cheered | None:
        """A guest is not to blame for a full screen, so that cheer is dropped with no refusal."""
        cheers, seat = Cheers.of(table), self.player(table).seat
        if not cheers.settings.cheers or Occasion.of(table).kind != "party":
            raise NotNowError(phrase("Cheers are off at this table."), "no_cheers")
        if not cheers.of_a_seat.admit(seat):
            raise TooFastError(phrase("That was too many changes at once. Wait a moment."))
        return Cheered(seat, self.picture) if cheers.of_the_table.admit() else None


class _Pace:
    """Admits so many a second for each key, and a few more after a pause."""

    def __init__(self, a_second: int) -> None:
        self._gap = 1 / a_second
        # When each key will have its whole burst back.
        self._rested_at: dict[int | None, float] = {}

    def admit(self, key: int | None = None) -> bool:
        now = monotonic()
        owed = max(self._rested_at.get(key, now) - now, 0) + self._gap
        if owed > _BURST_SECONDS:
            return False
        self._rested_at[key] = now + owed
        return True


class Cheers(Feature):
    """Only its setting is in the log."""

    settings: CheerSettings = CheerSettings()

    def __init__(self, table: TableState) -> None:
        super().__init__(table)
        self.of_a_seat = _Pace(limits.CHEERS_A_SECOND_A_SEAT)
        self.of_the_table = _Pace(limits.CHEERS_A_SECOND_A_TABLE)
