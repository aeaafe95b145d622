"""About how long a game takes. The throws are counted from the rounds; the pace is a guess."""

from chicago_dice.chances.solver import hit_chance
from chicago_dice.game.rules import Round, Rules

# A throw includes a look at the dice. A reroll takes longer, because it has to be chosen.
SECONDS_A_THROW = 5
SECONDS_A_REROLL = 8


def game_seconds(rules: Rules, players: int, *, together: bool) -> float:
    """The players throw one after another, or else `together`, and wait for the longest turn."""
    if together:
        return sum(_seconds(round, players) for round in rules.rounds)
    return players * sum(_seconds(round, 1) for round in rules.rounds)


def _seconds(round: Round, players: int) -> float:
    """The mean length of a round. A reroll adds to it unless all the players have hit by then."""
    cut_short = (
        Round(round.target, round.dice, round.rerolls[:made]) for made in range(len(round.rerolls))
    )
    rerolls = sum(1 - float(hit_chance(so_far)) ** players for so_far in cut_short)
    return SECONDS_A_THROW + SECONDS_A_REROLL * rerolls
