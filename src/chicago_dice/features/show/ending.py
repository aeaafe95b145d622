"""A finished game, as its story and its awards see it."""

from typing import NamedTuple

from chicago_dice.game import events as ev
from chicago_dice.game.rules import Rules
from chicago_dice.game.state import GameState

Sheet = tuple[int | None, ...]


class Ending(NamedTuple):
    """`sheets` are the scores, by seat, of the entrants who played a turn. `arrivals`
    has the round in which each of them came to the game."""

    rules: Rules
    sheets: dict[int, Sheet]
    winners: frozenset[int]
    events: list[ev.Event]
    arrivals: dict[int, int]


def ending_of(state: GameState) -> Ending:
    sheets = {
        player.seat: tuple(player.scores)
        for player in state.progress.entrants()
        if player.scores.count(None) < len(player.scores)
    }
    winners = frozenset(state.progress.winners)
    events = state.standing_events()
    joined = {} if state.terms.order == "straight" else _rounds_at_joining(events)
    arrivals = {
        seat: max(joined.get(seat, 1), _first_played(sheet)) for seat, sheet in sheets.items()
    }
    return Ending(state.terms.rules, sheets, winners, events, arrivals)


def _first_played(sheet: Sheet) -> int:
    return next(round for round, score in enumerate(sheet, 1) if score is not None)


def _rounds_at_joining(events: list[ev.Event]) -> dict[int, int]:
    """The sheet of a latecomer who has caught up does not show when they came."""
    round, rounds = 1, {}
    for event in events:
        if isinstance(event, ev.Play | ev.Tallied):
            round = max(round, event.round)
        elif isinstance(event, ev.Joined):
            rounds[event.seat] = round
    return rounds
