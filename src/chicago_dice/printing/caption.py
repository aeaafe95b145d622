"""Which game a printed sheet is of."""

import datetime
from typing import NamedTuple

import regex

from chicago_dice.phrases import Phrase, phrase

_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")


class Caption(NamedTuple):
    """A table may have no `title`, and a game of format 1 has no `day`."""

    title: str
    code: str
    game: int
    day: datetime.date | None

    def parts(self) -> list[Phrase | str | datetime.date]:
        which = phrase("Game {game} at table {code}", game=self.game, code=self.code)
        return [part for part in (self.title, which, self.day) if part]

    def file_stem(self) -> str:
        """Such as `chicago-Friday-Club-2026-05-01-BCDFG-3`, which any file system takes."""
        day = self.day.isoformat() if self.day else ""
        parts = "chicago", *_WORD.findall(self.title), day, self.code, str(self.game)
        return "-".join(filter(None, parts))


def day_of(seconds: float | None, minutes_east: int) -> datetime.date | None:
    zone = datetime.timezone(datetime.timedelta(minutes=minutes_east))
    return None if seconds is None else datetime.datetime.fromtimestamp(seconds, zone).date()
