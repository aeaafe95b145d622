"""Cheers: pictures that the guests of a party send to float up the TV. None is ever stored."""

from chicago_dice.features.cheers.state import Cheer, Cheers

__all__ = ["ACTIONS", "Cheers"]

ACTIONS = (Cheer,)
