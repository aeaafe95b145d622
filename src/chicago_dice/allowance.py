"""Limits how often something may be done, such as opening a table or cheering."""

from collections.abc import Hashable
from time import monotonic

from chicago_dice.errors import TooFastError
from chicago_dice.phrases import Phrase

_MOST_REMEMBERED = 50_000


class Allowance:
    """So many `times` in so many `seconds` for each asker: all at once, and regained evenly."""

    def __init__(self, times: int, seconds: float, refusal: Phrase) -> None:
        self._cost = seconds / times
        self._seconds = seconds
        self._refusal = refusal
        # When each asker will have the whole allowance back; the longest quiet comes first.
        self._whole_at: dict[Hashable, float] = {}

    def take(self, asker: Hashable) -> None:
        if self.is_spent(asker):
            raise self.refusal()
        self.spend(asker)

    def is_spent(self, asker: Hashable) -> bool:
        return self._whole_at.get(asker, 0) + self._cost > monotonic() + self._seconds + 0.001

    def refusal(self) -> TooFastError:
        return TooFastError(self._refusal)

    def spend(self, asker: Hashable) -> None:
        now = monotonic()
        owed_until = max(self._whole_at.pop(asker, now), now) + self._cost
        self._whole_at[asker] = min(owed_until, now + self._seconds)
        while (
            self._whole_at[oldest := next(iter(self._whole_at))] < now
            or len(self._whole_at) > _MOST_REMEMBERED
        ):
            del self._whole_at[oldest]
