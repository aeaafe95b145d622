"""The lesson: a teacher's controls, and what a table's own throws show about chance."""

from chicago_dice.features.lesson.state import GoOn, Lesson

__all__ = ["ACTIONS", "Lesson"]

ACTIONS = (GoOn,)
