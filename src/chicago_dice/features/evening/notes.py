"""What the log keeps about an evening."""

import msgspec

from chicago_dice.features.evening.scores import Score, Scores
from chicago_dice.tables.notes import Note


class Crowned(Note, frozen=True, tag="crown"):
    """The evening has ended after so many games, until another is dealt or counts."""

    games: int | None


class Struck(Note, frozen=True, tag="strike"):
    """A game no longer counts, or counts again. An earlier game's `scores` come with it."""

    number: int
    struck: bool
    scores: Scores | None = None


class CalledOff(Struck, frozen=True, tag="called-off"):
    """The game was struck out as it was ended, so undoing that end counts it again."""


class Planned(Note, frozen=True, tag="programme"):
    """So many games of a ready-made evening were `done` before this one; or there is none."""

    done: int | None


class Counted(Note, frozen=True, tag="counted"):
    """In a recap: how many `games` count, which are `struck`, and the `latest` one's scores."""

    games: int
    struck: tuple[int, ...]
    latest: Scores


class Scored(Note, frozen=True, tag="score"):
    """In a recap: what a seat has gathered so far."""

    seat: int
    score: Score


class TitledInFormat2(Note, frozen=True, tag="title"):
    title: str


class SummedInFormat2(Note, frozen=True, tag="evening"):
    """These sums lack `beaten` and may have wins too many, so the games are counted again."""

    kept: msgspec.Raw
