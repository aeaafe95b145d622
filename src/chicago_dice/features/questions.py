"""A question that is put to the players. It opens, closes and is revealed.

The feature that asks it keeps the answers in notes of its own, and moves it from stage to stage.
"""

from collections import Counter
from collections.abc import Hashable
from typing import Generic, Literal, TypeVar

from chicago_dice.errors import NotNowError
from chicago_dice.phrases import phrase

A = TypeVar("A", bound=Hashable)

# While it is open, answers are secret and can be changed. Once it is closed, everybody may see how
# many gave each answer. Once it is revealed, everybody may see the truth as well.
Stage = Literal["open", "closed", "revealed"]


class Question(Generic[A]):
    """Taking an answer costs the same however many have answered."""

    def __init__(self) -> None:
        self.stage: Stage = "open"
        # By seat.
        self.answers: dict[int, A] = {}
        self._counts: Counter[A] = Counter()

    def take(self, seat: int, answer: A) -> None:
        """Keeps an answer in place of the seat's earlier one, whatever the stage."""
        if seat in self.answers:
            self._counts[self.answers.pop(seat)] -= 1
        self.answers[seat] = answer
        self._counts[answer] += 1

    def shown_counts(self) -> Counter[A]:
        """How many gave each answer. It is empty while that is still a secret."""
        return Counter() if self.stage == "open" else self._counts.copy()


def too_late() -> NotNowError:
    """The refusal of an answer to a question that is not open."""
    return NotNowError(phrase("That question is closed."), "question_closed")
