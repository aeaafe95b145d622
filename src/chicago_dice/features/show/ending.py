"""A finished game, as its story and its awards see it."""

from typing import NamedTuple

from chicago_dice.game import events as ev
from chicago_dice.game.rules import Rules
from chicago_dice.game.state import GameState

Sheet = tuple[int | None, ...]


class Ending(NamedTuple):
    """`sheets` are the scores, by seat, of the entrants who played a turn."""

    rules: Rules
    sheets: dict[int, Sheet]
    winners: frozenset[int]
    events: list[ev.Event]


def ending_of(state: GameState) -> Ending:
    sheets = {
        player.seat: tuple(player.scores)
        for player in state.progress.entrants()
        if player.scores.count(None) < len(player.scores)
    }
    winners = frozenset(state.progress.winners)
    return Ending(state.terms.rules, sheets, winners, state.standing_events())
