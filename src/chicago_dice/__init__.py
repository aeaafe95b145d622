"""The dice game Chicago (Rotation) and its variant Point!: play it, and read its exact odds.

>>> Game(["Ann", "Bo", "Cy"], seed="party").play().totals
{'Ann': 15, 'Bo': 15, 'Cy': 12}
>>> odds("point").mean
Fraction(248087, 5832)

The names in `__all__` are the whole public library. Every submodule is private.
"""

from chicago_dice.chances.coach import advise
from chicago_dice.chances.exact import odds
from chicago_dice.chances.simulation import simulate
from chicago_dice.chances.strategies import Turn
from chicago_dice.errors import (
    ChicagoError,
    IllegalError,
    MalformedError,
    NotNowError,
    TooLargeError,
)
from chicago_dice.game.rules import Round, Rules
from chicago_dice.library import Game

__all__ = [
    "ChicagoError",
    "Game",
    "IllegalError",
    "MalformedError",
    "NotNowError",
    "Round",
    "Rules",
    "TooLargeError",
    "Turn",
    "advise",
    "odds",
    "simulate",
]
