"""A game is the fold of its events. Applying one never judges it and never throws dice."""

from collections.abc import Iterable
from typing import assert_never

from chicago_dice.game import events as ev
from chicago_dice.game.progress import Progress
from chicago_dice.game.rules import may_reroll
from chicago_dice.game.score_sheet import Player, ScoreSheet
from chicago_dice.game.terms import Terms


def taken_back(lines: Iterable[object]) -> set[int]:
    """The places of the entries that an undo among these same lines takes back."""
    standing: list[int] = []
    undone: set[int] = set()
    for place, line in enumerate(lines):
        if isinstance(line, ev.Undoable):
            standing.append(place)
        elif isinstance(line, ev.Undone):
            undone.update(standing[line.span])
            del standing[line.span]
    return undone


class GameState:
    """One game. Change `sheet` and `progress` only through `apply`. An undo replaces both."""

    sheet: ScoreSheet
    progress: Progress

    def __init__(self, terms: Terms, events: Iterable[ev.Event] = ()) -> None:
        self.terms = terms
        self.events: list[ev.Event] = []
        # The entries that have not been taken back, as indexes into `events`.
        self._entries: list[int] = []
        self._undone: set[int] = set()
        self._refold()
        events = list(events)
        doomed = taken_back(events) if terms.real_dice else ()
        for place, event in enumerate(events):
            (self.pass_over if place in doomed else self.apply)(event)

    def entries_to_undo(self) -> int:
        """How many entries lead back to, and include, the latest by a person. 0 without one."""
        for count, index in enumerate(reversed(self._entries), 1):
            entry = self.events[index]
            if not (isinstance(entry, ev.Thrown) and self.sheet.player(entry.seat).bot):
                return count
        return 0

    def entry_to_undo(self) -> ev.Event | None:
        """The latest entry by a person that still stands."""
        place = self.place_to_undo()
        return None if place is None else self.events[place]

    def place_to_undo(self) -> int | None:
        """Where in `events` the latest entry by a person is that still stands."""
        count = self.entries_to_undo()
        return self._entries[-count] if count else None

    def stands(self, place: int) -> bool:
        """Whether the event at this place in `events` has not been taken back."""
        return place not in self._undone

    def place_before(self, later_entries: int) -> int | None:
        """Where in `events` the standing entry is that has so many others after it."""
        in_range = 0 <= later_entries < len(self._entries)
        return self._entries[-1 - later_entries] if in_range else None

    def standing_events(self) -> list[ev.Event]:
        """The events without the undos and what they took back."""
        return [
            event
            for index, event in enumerate(self.events)
            if index not in self._undone and not isinstance(event, ev.Undone)
        ]

    def apply(self, event: ev.Event) -> None:
        if isinstance(event, ev.Undoable):
            self._entries.append(len(self.events))
        self.events.append(event)
        if isinstance(event, ev.Undone):
            self._undo(event.span)
        else:
            self._fold(event)

    def pass_over(self, entry: ev.Event) -> None:
        """Takes in an entry without folding it. The undo that takes it back must follow.

        That undo then has nothing to fold again, so loading does not grow with the undos.
        """
        self._entries.append(len(self.events))
        self._undone.add(len(self.events))
        self.events.append(entry)

    def _undo(self, span: slice) -> None:
        """Leaves the game as if those entries had never been made, whatever has happened since."""
        were_folded = set(self._entries[span]) - self._undone
        del self._entries[span]
        if were_folded:
            self._undone |= were_folded
            self._refold()

    def _refold(self) -> None:
        self.sheet = ScoreSheet(len(self.terms.rules.rounds))
        self.progress = Progress(self.terms, self.sheet)
        for event in self.standing_events():
            self._fold(event)

    def _fold(self, event: ev.Event) -> None:
        sheet, progress = self.sheet, self.progress
        match event:
            case ev.Thrown(seat, round, throw, dice, hit, points):
                if hit or not may_reroll(progress.round_rules(round), throw):
                    progress.score(sheet.player(seat), round, hit, points)
                else:
                    progress.lay_dice(sheet.player(seat), round, throw, dice)
            case ev.Stood(seat, round):
                progress.score(sheet.player(seat), round, False, 0)
            case ev.Marked(seat, round, hit, points):
                progress.score(sheet.player(seat), round, hit, points)
            case ev.Tallied(round, hits, misses, points):
                for seat in hits:
                    progress.score(sheet.player(seat), round, True, points)
                for seat in misses:
                    progress.score(sheet.player(seat), round, False, 0)
            case ev.Corrected(seat, round, _, points):
                self._correct(sheet.player(seat), round, points)
            case ev.Undone():
                raise AssertionError("An undo is not folded: it takes back what was.")
            case ev.Joined(seat, name, bot):
                progress.admit(sheet.seat(seat, name, bot))
            case ev.Left(seat):
                progress.send_away(sheet.player(seat))
            case ev.Removed(seat, earlier):
                progress.remove(sheet.player(seat), for_good=earlier)
            case ev.Returned(seat, restore=True) if seat in progress.removals:
                progress.restore(sheet.player(seat))
            case ev.Returned(seat, make_up):
                self._welcome_back(sheet.player(seat), make_up)
            case ev.Renamed(seat, name):
                sheet.rename(sheet.player(seat), name)
            case ev.Reordered(seats):
                sheet.reorder(seats)
            case ev.Started():
                progress.start()
            case ev.Ended():
                progress.end()
            case _:
                assert_never(event)
        progress.move_on()

    def _correct(self, player: Player, round: int, points: int) -> None:
        """A correction that changes who leads changes the result, and discards a playoff."""
        settled = self.progress.status != "playing"
        before = self.progress.leaders() if settled else []
        self.sheet.write(player, round, points)
        if settled and self.progress.leaders() != before:
            self.progress.discard_result()

    def _welcome_back(self, player: Player, make_up: bool) -> None:
        self.progress.admit(player, make_up=make_up)
        # Someone let back in with more points than the playoff's players has simply won.
        if self.progress.status == "playoff" and self.progress.leaders() == [player]:
            self.progress.discard_result()
