"""What a bot throws again. The same dice always get the same choice."""

from chicago_dice.chances.coach import best_reroll
from chicago_dice.game.events import Bot
from chicago_dice.game.rules import Faces, Positions, Round


def choose_reroll(bot: Bot, round: Round, dice: Faces, throws_made: int) -> Positions:
    """The bot's move, or `()` if the turn is over or has not begun."""
    best = best_reroll(round, dice, throws_made)
    return _rule_of_thumb(round, dice) if best and bot == "casual" else best


def _rule_of_thumb(round: Round, dice: Faces) -> Positions:
    """One die at a time: the highest if it is over the target, and otherwise the lowest."""
    face = max(dice) if max(dice) > round.target else min(dice)
    return (dice.index(face) + 1,)
