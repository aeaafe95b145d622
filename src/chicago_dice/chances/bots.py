"""The bots' strategies. The perfect bot's is the coach."""

from chicago_dice.chances.coach import best_reroll
from chicago_dice.chances.strategies import Turn
from chicago_dice.game.events import Bot
from chicago_dice.game.rules import Faces, Positions, Round, may_reroll


def casual(turn: Turn) -> Positions:
    """Throws one die again: the highest if it is over the target, and otherwise the lowest."""
    face = max(turn.dice) if max(turn.dice) > turn.target else min(turn.dice)
    return (turn.dice.index(face) + 1,)


def choose_reroll(bot: Bot, round: Round, dice: Faces, throws_made: int) -> Positions:
    """The bot's move, or `()` if the turn is over or has not begun."""
    best = best_reroll(round, dice, throws_made)
    if bot == "perfect" or not best:
        return best
    # Who is playing, and the round's number, make no difference to a bot.
    return casual(Turn("", 1, round.target, throws_made + 1, dice, may_reroll(round, throws_made)))
