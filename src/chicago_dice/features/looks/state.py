"""Choosing a look. No two players look alike, unless the table has more seats than looks."""

from collections.abc import Iterator

from chicago_dice.errors import NotNowError
from chicago_dice.features.looks.pictures import (
    LOOKS,
    Colour,
    Look,
    Picture,
    looks_for,
    usual_look,
)
from chicago_dice.game.events import Joined
from chicago_dice.game.score_sheet import Player
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import SeatAction, no_change
from chicago_dice.tables.feature import Emblem, Feature
from chicago_dice.tables.notes import Entry, Note
from chicago_dice.tables.table_state import TableState


class LookChosen(Note, frozen=True, tag="look"):
    seat: int
    look: Look


class ChooseLook(SeatAction, frozen=True, tag="look"):
    picture: Picture
    colour: Colour

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        look = Look(self.picture, self.colour)
        if look == _look_of(table, self.player(table).seat):
            raise no_change()
        if wearer := _wearers(table).get(look):
            words = phrase(
                "{name} looks like that already. Choose another picture or colour.",
                name=wearer.name,
            )
            raise NotNowError(words, "look_taken")
        yield LookChosen(self.seat, look)


class Looks(Feature):
    """A look that is not the seat's usual one is its emblem."""

    NOTES = (LookChosen,)

    def fold(self, entry: Entry) -> None:
        if isinstance(entry, LookChosen):
            self.table.emblems[entry.seat] = entry.look

    def follow_up(self, entry: Entry) -> list[Entry]:
        """A newcomer whose usual look somebody has chosen gets the nearest that is free."""
        if not isinstance(entry, Joined) or entry.seat > LOOKS:
            return []
        if usual_look(entry.seat) not in self.table.emblems.values():
            return []
        worn = _wearers(self.table)
        return [LookChosen(entry.seat, next(x for x in looks_for(entry.seat) if x not in worn))]

    def recap(self) -> list[Note]:
        emblems = self.table.emblems.items()
        return [LookChosen(seat, look) for seat, look in emblems if isinstance(look, Look)]


def _look_of(table: TableState, seat: int) -> Emblem:
    return table.emblems.get(seat) or usual_look(seat)


def _wearers(table: TableState) -> dict[Emblem, Player]:
    """The removed keep their looks, since they may come back."""
    seats = table.game.sheet.by_seat
    if len(seats) > LOOKS:
        return {}
    return {_look_of(table, seat): player for seat, player in seats.items()}
