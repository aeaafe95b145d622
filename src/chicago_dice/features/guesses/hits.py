"""How many have hit in each round, leaving out the turns that were made up later."""

from collections import defaultdict

from chicago_dice.game import events as ev
from chicago_dice.game.state import GameState


class HitCount:
    """The score sheet cannot tell this: it does not know when a cell was filled."""

    def __init__(self) -> None:
        # The latest round that has had a throw or an entry.
        self.begun = 0
        # How many rounds were over when the host ended the game.
        self.ended_after: int | None = None
        self._hitters: defaultdict[int, set[int]] = defaultdict(set)
        self._made_up: set[tuple[int, int]] = set()
        # What an undo may take back, each with how many rounds were over when it came.
        self._undoable: list[tuple[ev.Undoable, int]] = []

    def in_round(self, round: int) -> int:
        return len(self._hitters.get(round, ()))

    def take(self, event: ev.Undoable, past_rounds: int, *, real_dice: bool) -> None:
        if real_dice:
            self._undoable.append((event, past_rounds))
        if isinstance(event, ev.Ended):
            self.ended_after = past_rounds
        elif isinstance(event, ev.Corrected):
            if (event.seat, event.round) not in self._made_up:
                hitters = self._hitters[event.round]
                (hitters.add if event.hit else hitters.discard)(event.seat)
        elif isinstance(event, ev.Tallied):
            self.begun = event.round
            self._hitters[event.round].update(event.hits)
        elif event.round <= past_rounds:
            self._made_up.add((event.seat, event.round))
        else:
            self.begun = event.round
            if not isinstance(event, ev.Stood) and event.hit:
                self._hitters[event.round].add(event.seat)

    def after_undo(self, game: GameState) -> "HitCount":
        """A new count, of only those entries that still stand."""
        standing, count = set(map(id, game.standing_events())), HitCount()
        for event, past_rounds in self._undoable:
            if id(event) in standing:
                count.take(event, past_rounds, real_dice=True)
        return count
