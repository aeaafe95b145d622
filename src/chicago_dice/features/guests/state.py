"""What a table knows of its guests, and what its screens are told."""

from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec

from chicago_dice.features.guests.change_limit import ChangeLimit
from chicago_dice.features.guests.notes import Claimed, Declined, Excused, Withdrew
from chicago_dice.features.occasion import Occasion
from chicago_dice.game.events import Left
from chicago_dice.game.score_sheet import Player
from chicago_dice.tables.actions import Action, SeatAction
from chicago_dice.tables.feature import NOT_FOR_PHONES, Feature
from chicago_dice.tables.notes import HOST, Dealt, Entry, Keyed, Note
from chicago_dice.tables.settings import PUBLIC, Settings, usual_turn_seconds
from chicago_dice.tables.table_state import TableState

# How a guest comes by a name.
Names = Literal["typed", "listed", "made-up"]

# The turn order is listed anew after every throw, which a larger table has no time for.
_LONGEST_TURN_ORDER = 200


class GuestSettings(Settings, frozen=True):
    names: Annotated[Names, PUBLIC] = "typed"
    filter_names: Annotated[bool, PUBLIC] = False
    # The turn timer is to start with the first phone. Once a timer has run, this is off.
    timer_for_phones: bool = False


class ClaimView(msgspec.Struct, frozen=True):
    claim: int
    seat: int
    name: str
    removed: bool


class GuestsView(msgspec.Struct, frozen=True, gc=False):
    # How many are there. In the lobby, a name on a list is not yet a person in the room.
    ready: int
    claims: Annotated[list[ClaimView], NOT_FOR_PHONES]
    # The seats that take turns, in playing order, from which a phone tells how long it must wait.
    turn_order: list[int]


class GuestMarks(msgspec.Struct, frozen=True, omit_defaults=True):
    # They are removed because they left the lobby themselves.
    withdrawn: bool = False


class Guests(Feature):
    NOTES = (Claimed, Declined, Excused, Withdrew)
    settings: GuestSettings = GuestSettings()

    def __init__(self, table: TableState) -> None:
        super().__init__(table)
        # By seat, the oldest first.
        self.claims: dict[int, Claimed] = {}
        # Those who, when they were last marked away, were so for having no device.
        self.excused: set[int] = set()
        self._withdrawn: set[int] = set()
        self._limit = ChangeLimit()

    def missing(self) -> list[Player]:
        """Those who have no device, and whom the game would wait for."""
        players, devices = self.table.game.sheet.in_order, self.table.tokens.devices
        return [p for p in players if p.seat not in devices and p.present and not p.bot]

    def check(self, action: Action, caller: int | None, entry: Entry) -> None:
        if isinstance(entry, Claimed) or (caller != HOST and isinstance(action, SeatAction)):
            self._limit.admit(entry)

    def fold(self, entry: Entry) -> None:
        self._limit.count(entry)
        if not isinstance(entry, Note):
            if self.excused and isinstance(entry, Left):
                self.excused.discard(entry.seat)
            return
        if isinstance(entry, Keyed | Claimed | Declined | Withdrew):
            self.claims.pop(entry.seat, None)
        if isinstance(entry, Claimed):
            self.claims[entry.seat] = entry
        elif isinstance(entry, Withdrew):
            self.table.tokens.take_back(entry.seat)
            self._withdrawn.add(entry.seat)
        elif isinstance(entry, Keyed):
            self._withdrawn.discard(entry.seat)
        elif isinstance(entry, Excused):
            self.excused.update(entry.seats)
        elif isinstance(entry, Dealt):
            self._limit = ChangeLimit()
        if self.table.settings.turn_seconds:
            self.settings = self.settings.changed({"timer_for_phones": False})
        self._spare_untapped_names()

    def _spare_untapped_names(self) -> None:
        """A listed name that nobody has tapped is not in the room, unless all share one device.

        At the tables of other programs, which name no occasion, the timer throws for everybody.
        """
        table = self.table
        is_ours = Occasion.of(table).settings.occasion != "unknown"
        spares = is_ours and self.settings.names == "listed" and table.tokens.devices
        if table.times_only_devices != bool(spares):
            table.times_only_devices = bool(spares)
            # A recap is folded before its game has begun.
            table.touch(table.game.progress.turns if table.game_number else ())

    def follow_up(self, entry: Entry) -> list[Entry]:
        table = self.table
        is_phone = isinstance(entry, Keyed) and entry.seat != HOST
        if not (is_phone and self.settings.timer_for_phones) or table.terms.real_dice:
            return []
        return [table.feature_set.configured(turn_seconds=usual_turn_seconds(table.terms))]

    def recap(self) -> Iterator[Note]:
        yield from map(Withdrew, sorted(self._withdrawn))
        yield from self.claims.values()
        if away := [seat for seat in self.excused if self.table.game.sheet.player(seat).away]:
            yield Excused(tuple(sorted(away)))

    def view(self) -> GuestsView:
        game, claims = self.table.game, []
        for asked in sorted(self.claims.values(), key=lambda asked: asked.claim):
            player = game.sheet.player(asked.seat)
            claims.append(ClaimView(asked.claim, asked.seat, player.name, player.removed))
        on_a_list = self.settings.names == "listed" and game.progress.status == "lobby"
        missing = len(self.missing()) if on_a_list else 0
        return GuestsView(game.sheet.present_count - missing, claims, self._turn_order())

    def _turn_order(self) -> list[int]:
        sheet, progress = self.table.game.sheet, self.table.game.progress
        in_turn = progress.round and self.table.terms.order != "together"
        if not (in_turn and self.table.tokens.devices) or len(sheet.by_seat) > _LONGEST_TURN_ORDER:
            return []
        if progress.contenders:
            return [player.seat for player in sheet.in_order if player.seat in progress.contenders]
        return [p.seat for p in sheet.in_order if p.present and p.seat not in progress.behind]

    def marks(self, player: Player) -> GuestMarks | None:
        return GuestMarks(True) if player.removed and player.seat in self._withdrawn else None


def guest_settings(table: TableState) -> GuestSettings:
    return Guests.of(table).settings
