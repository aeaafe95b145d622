"""The turn timer and the bots: when each open turn falls due."""

import time
from collections.abc import Collection, Iterable, Iterator

from chicago_dice.game.progress import Turn
from chicago_dice.tables.actions import OpenAction
from chicago_dice.tables.actions.playing import throw_for
from chicago_dice.tables.notes import Entry
from chicago_dice.tables.table_state import TableState

# Long enough to watch a bot's dice land and to read them.
BOT_SECONDS = 1.5
# Between the throws of a turn whose time has run out, so that the player can still step in.
STEP_IN_SECONDS = 3


class ThrowDue(OpenAction, frozen=True):
    """Throws for the turns that are still awaited. Another server may have been quicker."""

    turns: list[Turn]

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        progress = table.game.progress
        for turn in self.turns:
            if progress.turns.get(turn.seat) != turn or table.held:
                continue
            if _plays_itself(table, turn.seat):
                yield throw_for(table, turn.seat)
            elif table.allowance and progress.awaits(turn.seat) and table.is_timed(turn.seat):
                yield throw_for(table, turn.seat)
                if (rest := progress.turns.get(turn.seat)) and rest.round == turn.round:
                    table.timed_out[turn.seat] = rest


class TurnTimers:
    """Deadlines live in memory only: a table that is loaded, or woken, grants full turns."""

    def __init__(self) -> None:
        self._due: dict[int, tuple[Turn, float, float]] = {}
        self._granted_for: object = None
        self._game = 0

    def forget(self) -> None:
        """Drops every deadline. The next `note` grants them anew."""
        self._due.clear()
        self._granted_for = None

    def note(self, table: TableState, changed: Iterable[int]) -> None:
        if table.held:
            self.forget()
            return
        turns, seconds = table.game.progress.turns, table.allowance
        if self._granted_for != (table.game, seconds):
            self._due.clear()
            self._granted_for, self._game, changed = (table.game, seconds), table.game_number, turns
        for seat in changed:
            turn = turns.get(seat)
            allowed = _allowance(table, turn, seconds) if turn else 0
            if turn is None or not allowed:
                self._due.pop(seat, None)
            elif seat not in self._due or self._due[seat][::2] != (turn, allowed):
                self._due[seat] = turn, time.monotonic() + allowed, allowed

    def take_due(self) -> ThrowDue | None:
        """The turns that have run out. Should one stay open, it falls due again later."""
        now = time.monotonic()
        due = [(turn, allowed) for turn, deadline, allowed in self._due.values() if deadline <= now]
        for turn, allowed in due:
            self._due[turn.seat] = turn, now + allowed, allowed
        return ThrowDue([turn for turn, _ in due], game=self._game) if due else None

    def seconds_left(self, seats: Collection[int] | None) -> dict[int, float]:
        now = time.monotonic()
        return {
            seat: round(max(self._due[seat][1] - now, 0), 1)
            for seat in (self._due if seats is None else seats)
            if seat in self._due
        }


def _plays_itself(table: TableState, seat: int) -> bool:
    return seat in table.autoplay or table.game.sheet.player(seat).bot is not None


def _allowance(table: TableState, turn: Turn, seconds: float) -> float:
    if _plays_itself(table, turn.seat):
        return BOT_SECONDS
    if not table.is_timed(turn.seat):
        return 0
    return min(seconds, STEP_IN_SECONDS) if table.timed_out.get(turn.seat) == turn else seconds
