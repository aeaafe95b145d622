"""The evening: a table's games taken together, with standings, a title and a champion."""

from chicago_dice.features.evening.actions import CallOff, Crown, Plan, Strike
from chicago_dice.features.evening.state import Evening

__all__ = ["ACTIONS", "CallOff", "Crown", "Evening", "Strike"]

ACTIONS = (Crown, Strike, CallOff, Plan)
