"""What a table agrees on before the first throw."""

from dataclasses import dataclass
from typing import Literal

from chicago_dice.game.rules import Rules

Order = Literal["clockwise", "straight", "together"]
Ties = Literal["share", "playoff"]
Latecomers = Literal["current", "catch-up"]


@dataclass(frozen=True, slots=True)
class Terms:
    rules: Rules
    order: Order = "clockwise"
    ties: Ties = "share"
    latecomers: Latecomers = "current"
    real_dice: bool = False
