"""What a host can set. A setting is one field of a `Settings`, here or in a feature.

That field is all there is to write. The `configure` action takes it, the log and each recap keep
it, and every screen finds it in the `settings` part of its view.
"""

import ipaddress
from collections.abc import Mapping
from typing import Annotated, Self

import msgspec

from chicago_dice import limits
from chicago_dice.errors import IllegalError, MalformedError
from chicago_dice.game.terms import Terms
from chicago_dice.phrases import phrase, plural

# Marks a setting that the API promises. The others are private to our own pages.
PUBLIC = "public"


class Settings(msgspec.Struct, frozen=True):
    """Each field needs a default, and cannot be None."""

    def changed(self, given: Mapping[str, object]) -> Self:
        """With those of the given values that are its own."""
        own = {name: given[name] for name in self.__struct_fields__ if name in given}
        return msgspec.structs.replace(self, **own) if own else self

    def checked(self, terms: Terms) -> Self:
        """These settings as they are to be kept, or a refusal."""
        return self


class TableSettings(Settings, frozen=True):
    turn_seconds: Annotated[float, PUBLIC] = 0
    paused: Annotated[bool, PUBLIC] = False
    locked: Annotated[bool, PUBLIC] = False
    coach: Annotated[bool, PUBLIC] = True
    # The one in the QR code, if the host has picked one.
    address: Annotated[str, PUBLIC] = ""

    def checked(self, terms: Terms) -> Self:
        if not 0 <= self.turn_seconds <= limits.TURN_SECONDS:
            raise IllegalError(
                plural(
                    "A turn lasts up to {count} second; 0 means no timer.",
                    "A turn lasts up to {count} seconds; 0 means no timer.",
                    limits.TURN_SECONDS,
                )
            )
        if self.turn_seconds and terms.real_dice:
            raise IllegalError(
                phrase("There is no turn timer with real dice: nobody could throw them.")
            )
        try:
            ipaddress.ip_address(self.address or "::")
        except ValueError:
            raise MalformedError(
                phrase("The address must be one of the server's IP addresses.")
            ) from None
        return self


def usual_turn_seconds(terms: Terms) -> int:
    return 30 if any(each.rerolls for each in terms.rules.rounds) else 15
