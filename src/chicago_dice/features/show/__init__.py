"""The show: stakes, moments, the story and awards. It is data only, with no words."""

from chicago_dice.features.show.state import Show

__all__ = ["Show"]
