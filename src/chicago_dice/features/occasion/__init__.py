"""The occasion: what a table was opened for. The screens show only what it needs."""

from typing import Literal

import msgspec

from chicago_dice.tables.feature import Feature
from chicago_dice.tables.settings import Settings

# One device, a party with phones, a class, or a room with real dice.
Kind = Literal["device", "party", "class", "room"]


class OccasionSettings(Settings, frozen=True):
    # Our own pages say it as they open a table. Other programs and older releases do not.
    occasion: Literal[Kind, "unknown"] = "unknown"


class OccasionView(msgspec.Struct, frozen=True, gc=False):
    kind: Kind


class Occasion(Feature):
    settings: OccasionSettings = OccasionSettings()

    @property
    def kind(self) -> Kind:
        """A table on one device becomes a party once a phone has joined it."""
        if self.settings.occasion not in ("device", "unknown"):
            return self.settings.occasion
        return "party" if self.table.tokens.devices else "device"

    def view(self) -> OccasionView:
        return OccasionView(self.kind)
