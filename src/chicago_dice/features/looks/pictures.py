"""A player's picture and colour. Until they choose, the seat decides, as it does in seats.js."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

import msgspec

from chicago_dice.tables.feature import Emblem

Picture = Literal[
    "cat", "fish", "rocket", "crown", "ghost", "boat", "rabbit", "bolt", "mushroom", "heart",
    "tree", "duck", "moon", "owl", "anchor", "bear", "cactus", "alien", "note", "frog",
    "ice-cream", "butterfly", "car", "apple", "paw", "umbrella", "turtle", "gem", "flower", "key",
    "castle",
]  # fmt: skip
PICTURES: tuple[Picture, ...] = get_args(Picture)
COLOURS = 12
# The two numbers share no factor, so this many seats in a row all differ.
LOOKS = len(PICTURES) * COLOURS

Colour = Annotated[int, msgspec.Meta(ge=0, lt=COLOURS)]


class Look(Emblem, frozen=True):
    picture: Picture
    colour: Colour


def usual_look(seat: int) -> Look:
    return Look(PICTURES[(seat - 1) % len(PICTURES)], (seat - 1) % COLOURS)


def looks_for(seat: int) -> Iterator[Look]:
    """Every look, beginning with the seat's usual picture in each colour."""
    for step in range(len(PICTURES)):
        picture = usual_look(seat + step).picture
        yield from (Look(picture, (seat - 1 + shade) % COLOURS) for shade in range(COLOURS))
