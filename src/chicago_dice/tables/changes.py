"""What has happened at a table since somebody last looked. The rules keep no track of it."""

from collections import deque
from functools import partial

import msgspec

from chicago_dice.game import events as ev
from chicago_dice.game.state import GameState
from chicago_dice.tables.feature import Remarks

PLAYS_A_MESSAGE = 60


class Played(msgspec.Struct, eq=False):
    event: ev.Play
    remarks: Remarks | None = None


class Changes(msgspec.Struct):
    """Its size does not grow with the number of changes. `seats` may look different now."""

    seats: set[int] = set()
    plays: deque[Played] = msgspec.field(default_factory=partial(deque, maxlen=PLAYS_A_MESSAGE))
    # All who played, also those for whom `plays` had no more room.
    players: set[int] = set()
    reordered: bool = False
    # Whether all were plain misses. Most throws are, and they change little of the view.
    only_misses: bool = True
    # The round that was last entered at once.
    tallied: int | None = None

    def add(self, later: "Changes") -> None:
        self.seats |= later.seats
        self.plays += later.plays
        self.players |= later.players
        self.only_misses &= later.only_misses
        self.reordered |= later.reordered
        self.tallied = later.tallied or self.tallied


def is_plain_miss(game: GameState, event: ev.Event) -> bool:
    """Whether an event that is about to be applied is a miss with digital dice, by a player who
    is not catching up. The host cannot undo it, and it leaves the order of turns as it was."""
    if not isinstance(event, ev.Thrown) or event.hit or game.terms.real_dice:
        return False
    return event.seat not in game.progress.behind


def apply(game: GameState, event: ev.Event) -> list[int] | None:
    """Applies an event, and gives the seats that it may have changed, or None for all of them.

    Most events change their own seat and pass the dice. Only so can a throw cost a crowd no more
    than it costs a few.
    """
    stage = _stage_of(game)
    may_upset_playoff = game.progress.status == "playoff" and game.progress.behind
    game.apply(event)
    progress, seats = game.progress, ev.seats_in(event)
    restores = isinstance(event, ev.Returned) and event.restore
    if not seats or stage != _stage_of(game) or may_upset_playoff:
        return None
    corrects = isinstance(event, ev.Corrected) and progress.status != "playing"
    if restores or corrects or (progress.status == "finished" and isinstance(event, ev.Play)):
        return None
    return [*seats, progress.thrower.seat] if progress.thrower else [*seats]


def _stage_of(game: GameState) -> tuple[str, int | None, bool]:
    """Its status, its round, and whether it waits only for those who are catching up."""
    progress = game.progress
    round = progress.past_rounds if progress.status == "playing" else progress.round
    return progress.status, round, bool(progress.behind) and not progress.owing
