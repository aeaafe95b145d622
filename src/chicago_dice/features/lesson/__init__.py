"""The lesson: a plan that a class follows, and what a table's own throws show about chance."""

from chicago_dice.features.lesson.answering import AnswerTask
from chicago_dice.features.lesson.state import Lesson
from chicago_dice.features.lesson.teaching import CountHands, GoOn, TurnSlide

__all__ = ["ACTIONS", "Lesson"]

ACTIONS = (TurnSlide, AnswerTask, CountHands, GoOn)
