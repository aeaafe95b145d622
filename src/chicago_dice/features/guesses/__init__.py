"""Guesses: a side game for those who wait. How many players will hit the next round's target?"""

from chicago_dice.features.guesses.actions import Guess, RecallGuesses
from chicago_dice.features.guesses.state import Guesses

__all__ = ["ACTIONS", "Guesses"]

ACTIONS = (Guess, RecallGuesses)
