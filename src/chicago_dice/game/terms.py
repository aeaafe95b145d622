"""What a table agrees on before the first throw."""

from dataclasses import dataclass
from typing import Literal, get_args

from chicago_dice.errors import IllegalError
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

    def __post_init__(self) -> None:
        for option, choices in (("order", Order), ("ties", Ties), ("latecomers", Latecomers)):
            if (value := getattr(self, option)) not in get_args(choices):
                allowed = " or ".join(map(repr, get_args(choices)))
                raise IllegalError(f"The choice for {option} is {allowed}, not {value!r}.")
