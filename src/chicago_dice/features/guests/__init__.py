"""Guests: how they get a seat, the names that they may have, and how they get a seat back."""

from chicago_dice.features.guests.attendance import ExcuseMissing, Free, Withdraw
from chicago_dice.features.guests.claims import HandOver, HandOverAll
from chicago_dice.features.guests.naming import Rename
from chicago_dice.features.guests.state import Guests

__all__ = ["ACTIONS", "Guests"]

ACTIONS = (Rename, Withdraw, Free, ExcuseMissing, HandOver, HandOverAll)
