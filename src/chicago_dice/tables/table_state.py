"""A table in memory: the fold of its log."""

import time
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import msgspec

from chicago_dice import limits
from chicago_dice.chances.solver import hit_chance
from chicago_dice.game import events as ev
from chicago_dice.game import seating
from chicago_dice.game.progress import Turn
from chicago_dice.game.rules import playoff_round
from chicago_dice.game.state import GameState, taken_back
from chicago_dice.game.terms import Terms
from chicago_dice.store.log import FOR_ALL_GAMES, NO_GAME, Row, Tail
from chicago_dice.tables import changes, notes
from chicago_dice.tables.feature import Emblem, Feature
from chicago_dice.tables.notes import HOST, Entry, Note
from chicago_dice.tables.settings import TableSettings
from chicago_dice.tables.tokens import Tokens

if TYPE_CHECKING:
    from chicago_dice.tables.archive import Archive
    from chicago_dice.tables.feature_set import FeatureSet

# Rounds of up to so many dice are solved in a few milliseconds, wherever they are first needed.
_FEW_DICE = 3

_encode = msgspec.json.Encoder().encode


class TableState:
    """Empty, at version 0, until it has caught up with a log or a table is opened in it."""

    opened: notes.Opened
    terms: Terms
    game: GameState
    # Reads the earlier games. A table that has not been saved has none.
    archive: "Archive"

    def __init__(self, code: str, feature_set: "FeatureSet") -> None:
        self.code = code
        self.feature_set = feature_set
        self.version = 0
        # Nothing but quiet notes has been written since this version.
        self.quiet_since = 0
        self.active = time.time()
        self.unsaved: list[Row] = []
        self.deal = notes.Dealt(0, None)
        self.departed: dict[int, notes.Departed] = {}
        self._forget_game()

    def _forget_game(self) -> None:
        """Only what the recap holds comes back, so a table that stayed in memory is like one
        that is loaded."""
        self.settings = TableSettings()
        self.tokens = Tokens()
        self.emblems: dict[int, Emblem] = {}
        self.autoplay: set[int] = set()
        # What is left of the turns whose time ran out. Like the deadlines, it is not in the log.
        self.timed_out: dict[int, Turn] = {}
        # A feature may keep the timer from the seats that have no device.
        self.times_only_devices = False
        # The table takes no move beyond this round, until a feature lets it go on.
        self.stop_after: int | None = None
        # Each seat's last play, the most recent last.
        self.latest: dict[int, changes.Played] = {}
        # The latest correction, and what its cell held before.
        self.corrected: tuple[ev.Corrected, int | None] | None = None
        self.changes = changes.Changes()
        # How often every seat has been touched at once. What visits every seat is kept by it.
        self.upheavals = 0
        # Slow work that is done on a runner before anybody reads the table or acts at it.
        self.chores: list[Callable[[], None]] = []
        self.features = {kind: kind(self) for kind in self.feature_set.features}
        self.following_play = [each for each in self.features.values() if each.FOLLOWS_PLAY]

    def dismantle(self) -> None:
        """Call it when the table is dropped. A table and its features refer to each other, and
        would otherwise stay in memory until the next full collection of garbage."""
        self.features, self.following_play = {}, []

    @property
    def game_number(self) -> int:
        return self.deal.game

    @property
    def secret(self) -> bytes | None:
        return bytes.fromhex(self.deal.secret) if self.deal.secret else None

    @property
    def closed(self) -> bool:
        return time.time() - self.active > limits.IDLE_SECONDS

    @property
    def held(self) -> bool:
        """Whether the table waits before the round that is open. The game knows nothing of it."""
        if self.stop_after is None:
            return False
        return self.stop_after <= self.game.progress.past_rounds < len(self.terms.rules.rounds)

    @property
    def allowance(self) -> float:
        """The seconds that a turn gets now, or 0 while no timer runs."""
        return 0 if self.settings.paused or self.held else self.settings.turn_seconds

    def is_timed(self, seat: int) -> bool:
        return not self.times_only_devices or seat in self.tokens.devices

    def owners_of_settings(self) -> list["TableState | Feature"]:
        return [self, *self.features.values()]

    def features_for(self, entry: Entry) -> Iterable[Feature]:
        return self.following_play if isinstance(entry, ev.Play) else self.features.values()

    def touch(self, seats: Iterable[int]) -> None:
        """Has the view look at these seats again."""
        self.changes.seats.update(seats)

    def touch_everyone(self) -> None:
        self.upheavals += 1
        self.touch(self.game.sheet.by_seat)

    def catch_up(self, tail: Tail) -> None:
        if tail.bodies:
            self._fold_saved(tail)
        self.version, self.active = tail.version, tail.active

    def _fold_saved(self, tail: Tail) -> None:
        entries = _still_needed([self.feature_set.read_entry(body) for body in tail.bodies])
        undone = taken_back(entries)
        for place, entry in enumerate(entries):
            if place in undone and not isinstance(entry, Note):
                self.game.pass_over(entry)
            else:
                self._fold(entry)
        if strangers := self.changes.seats.difference(self.game.sheet.by_seat):
            raise ValueError(f"The log names seats that nobody has: {strangers}.")
        if not all(isinstance(entry, notes.QuietNote) for entry in entries):
            self.quiet_since = tail.version

    def write(self, entry: Entry) -> None:
        """Applies what has been decided. Nobody may see it until `unsaved` is committed."""
        self._fold(entry)
        body = _encode(entry).decode()
        if isinstance(entry, notes.Dealt):
            self.unsaved.append(Row(entry.game, body, recap=entry.recap is not None))
        elif isinstance(entry, Note):
            kept_apart = isinstance(entry, notes.Departed)
            self.unsaved.append(Row(FOR_ALL_GAMES if kept_apart else NO_GAME, body))
        else:
            self.unsaved.append(Row(self.game_number, body))
        self.version += 1
        if not isinstance(entry, notes.QuietNote):
            self.quiet_since = self.version
        self.active = time.time()

    def recap(self) -> list[Note]:
        """The notes that are still in force when this game is over."""
        settings: dict[str, Any] = {}
        for owner in self.owners_of_settings():
            settings |= msgspec.structs.asdict(owner.settings)
        return [
            self.opened,
            self.feature_set.configured(**settings),
            *self.tokens.as_notes(),
            *(notes.Automated(seat, on=True) for seat in sorted(self.autoplay)),
            *(note for feature in self.features.values() for note in feature.recap()),
        ]

    def _fold(self, entry: Entry) -> None:
        if isinstance(entry, Note):
            self._fold_note(entry)
            self.changes.only_misses = False
        else:
            self._note_event(entry)
            self.changes.only_misses &= changes.is_plain_miss(self.game, entry)
        for feature in self.features_for(entry):
            feature.fold(entry)
        if isinstance(entry, Note):
            return
        if seats := changes.apply(self.game, entry):
            self.touch(seats)
        else:
            self.touch_everyone()

    def _note_event(self, event: ev.Event) -> None:
        if isinstance(event, ev.Play):
            self.latest.pop(event.seat, None)
            self.latest[event.seat] = played = changes.Played(event)
            self.changes.plays.append(played)
            self.changes.players.add(event.seat)
        elif isinstance(event, ev.Reordered):
            self.changes.reordered = True
        elif isinstance(event, ev.Undone | ev.Tallied | ev.Corrected):
            self.latest.clear()
            self.corrected = self.changes.tallied = None
            if isinstance(event, ev.Tallied) and not event.partial:
                self.changes.tallied = event.round
            if isinstance(event, ev.Corrected):
                self.corrected = event, self.game.sheet.player(event.seat).scores[event.round - 1]

    def _fold_note(self, note: Note) -> None:
        match note:
            case notes.Opened():
                self._agree(note)
            case notes.Dealt():
                self._begin_game(note)
            case notes.Departed(seat):
                self.departed[seat] = note
            case notes.Dated(date):
                self.deal = msgspec.structs.replace(self.deal, date=date)
            case notes.Keyed(seat, digest):
                self.tokens.give(seat, digest)
            case notes.Freed(seat):
                self.tokens.take_back(seat)
            case notes.Automated(seat, on):
                (self.autoplay.add if on else self.autoplay.discard)(seat)
                self.timed_out.pop(seat, None)
            case notes.Configured():
                given = note.changes()
                for owner in self.owners_of_settings():
                    owner.settings = owner.settings.changed(given)
        if (seat := getattr(note, "seat", HOST)) != HOST:
            self.touch([seat])

    def _agree(self, opened: notes.Opened) -> None:
        self.opened, self.terms = opened, opened.terms()
        self.game = GameState(self.terms, self.game.events if self.game_number else ())
        self.touch_everyone()
        if any(round.dice > _FEW_DICE for round in self.terms.rules.rounds):
            self.chores.append(self._solve_rounds)

    def _solve_rounds(self) -> None:
        """Thirty rounds of five dice take the solver a fifth of a second. It remembers them."""
        for round in (*self.terms.rules.rounds, playoff_round(self.terms.rules)):
            hit_chance(round)

    def _begin_game(self, deal: notes.Dealt) -> None:
        kept: list[Entry] = [
            *(self.feature_set.read_recap(deal.recap) if deal.recap else self.recap())
        ]
        events: list[ev.Event] = []
        if deal.seating:
            seats = {seat: ev.Joined(seat, name, bot) for seat, name, bot in deal.seating.seats}
            removed = sorted(self.departed.keys() - seats.keys())
            for gone in map(self.departed.__getitem__, removed):
                seats[gone.number] = ev.Joined(gone.number, gone.name, gone.bot)
                kept += map(self.feature_set.read_entry, gone.notes)
            joined = [seats[seat] for seat in range(1, len(seats) + 1)]
            events = seating.carried_over(
                joined, deal.seating.order, deal.seating.away, (*removed,)
            )
        self.deal = notes.Dealt(0, None)
        self._forget_game()
        for entry in kept:
            self._fold(entry)
        self.game = GameState(self.terms, events)
        # A signal may look at the table at any moment once it has a game's number.
        self.deal = notes.Dealt(deal.game, deal.secret, deal.date)
        self.tokens.hand_overs.clear()
        self.touch_everyone()


def _still_needed(entries: list[Entry]) -> list[Entry]:
    """The latest recap stands for all before it, but for the players who have departed."""
    for place in reversed(range(len(entries))):
        if isinstance(deal := entries[place], notes.Dealt) and deal.recap:
            departed = [each for each in entries[:place] if isinstance(each, notes.Departed)]
            return [*departed, *entries[place:]]
    return entries
