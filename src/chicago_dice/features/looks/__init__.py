"""Looks: the picture and the colour that stand beside a player's name."""

from chicago_dice.features.looks.state import ChooseLook, Looks

__all__ = ["ACTIONS", "Looks"]

ACTIONS = (ChooseLook,)
