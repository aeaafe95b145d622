"""Who may cheer, and how often."""

from typing import Literal

from chicago_dice import limits
from chicago_dice.allowance import Allowance
from chicago_dice.errors import NotNowError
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
        cheers.of_a_seat.take(seat)
        if cheers.of_the_table.is_spent(None):
            return None
        cheers.of_the_table.spend(None)
        return Cheered(seat, self.picture)


class Cheers(Feature):
    """Only its setting is in the log."""

    settings: CheerSettings = CheerSettings()

    def __init__(self, table: TableState) -> None:
        super().__init__(table)
        too_many = phrase("That was too many changes at once. Wait a moment.")
        self.of_a_seat, self.of_the_table = (
            Allowance(a_second * _BURST_SECONDS, _BURST_SECONDS, too_many)
            for a_second in (limits.CHEERS_A_SECOND_A_SEAT, limits.CHEERS_A_SECOND_A_TABLE)
        )
