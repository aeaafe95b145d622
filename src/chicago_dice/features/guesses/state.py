"""The question of each round, the guesses, and the stars that they have earned.

Only guesses are written to the log. When a question opens, closes and is revealed follows from the
game's own events, so a table at which nobody guesses has the same log as one without guesses.
"""

from collections import Counter

from chicago_dice.features.guesses.hits import HitCount
from chicago_dice.features.guesses.ranges import Range, chances_of_ranges, stars_for
from chicago_dice.features.guesses.view import (
    GuessesView,
    GuessMarks,
    RoundQuestion,
    guessers_view,
    open_view,
    question_view,
)
from chicago_dice.features.occasion import Occasion
from chicago_dice.features.questions import Question, Stage
from chicago_dice.game import events as ev
from chicago_dice.game.progress import Progress
from chicago_dice.game.rules import Round
from chicago_dice.game.score_sheet import Player
from chicago_dice.tables.feature import Feature
from chicago_dice.tables.notes import Departed, Entry, Opened, QuietNote
from chicago_dice.tables.settings import Settings
from chicago_dice.tables.table_state import TableState

_OFF = GuessesView()


class GuessSettings(Settings, frozen=True):
    # There are guesses only at a party, whatever this says.
    guesses: bool = True


class Guessed(QuietNote, frozen=True, tag="guess"):
    """The ranges were cut for so many `players`. That holds even if an undo comes later."""

    round: int
    hits: Range
    players: int


class HowMany(Question[Range]):
    """A round's question, once somebody has guessed."""

    def __init__(self, rules: Round) -> None:
        super().__init__()
        self.rules = rules
        # How often each seat has guessed.
        self.tries: Counter[int] = Counter()


class Guesses(Feature):
    NOTES = (Guessed,)
    FOLLOWS_PLAY = True
    settings: GuessSettings = GuessSettings()

    def __init__(self, table: TableState) -> None:
        super().__init__(table)
        # By round.
        self.questions: dict[int, HowMany] = {}
        # By round, how many players were present when its question opened.
        self._players: dict[int, int] = {}
        self._hits = HitCount()
        # The game's progress as last seen. An undo replaces it.
        self._progress: Progress | None = None
        # Each is kept with the state of affairs for which it was worked out.
        self._stars: tuple[int, Counter[int]] = -1, Counter()
        self._view: tuple[object, GuessesView] = None, _OFF

    @property
    def on(self) -> bool:
        return self.settings.guesses and Occasion.of(self.table).kind == "party"

    def open_rounds(self) -> list[int]:
        """The rounds about which a guess can be made now."""
        self._follow_game()
        progress, terms = self.table.game.progress, self.table.terms
        if not self.on or terms.order == "straight":
            return []
        first = max(progress.past_rounds, self._hits.begun) + 1
        last = progress.past_rounds + (1 if progress.status == "lobby" else 2)
        rounds = range(first, min(last, len(terms.rules.rounds)) + 1)
        return [round for round in rounds if self.chances(round)]

    def players_in(self, round: int) -> int:
        """Until the start, the first question follows those who come and go."""
        return self._players.get(round, self.table.game.sheet.present_count)

    def chances(self, round: int) -> dict[Range, float]:
        return chances_of_ranges(self.players_in(round), self.table.terms.rules.rounds[round - 1])

    def fold(self, entry: Entry) -> None:
        # A table that is being loaded reads of its departed players before it has a game.
        if isinstance(entry, Departed):
            return
        self._follow_game()
        table = self.table
        if not (isinstance(entry, QuietNote) or (isinstance(entry, ev.Thrown) and not entry.hit)):
            self._view = None, _OFF
        if isinstance(entry, ev.Undoable):
            self._hits.take(entry, table.game.progress.past_rounds, real_dice=table.terms.real_dice)
            if isinstance(entry, ev.Corrected) and entry.round in self.questions:
                table.touch_everyone()
        elif isinstance(entry, Guessed):
            self._take(entry)
        elif isinstance(entry, ev.Undone):
            # Loading skips what was undone, and so cannot know when the other questions opened.
            self._players = {round: self._players[round] for round in self.questions}
        elif isinstance(entry, Opened):
            first = self.questions.get(1)
            if first and (first.rules != table.terms.rules.rounds[0] or entry.order == "straight"):
                self.questions.clear()

    def view(self) -> GuessesView:
        self._follow_game()
        # A miss matters only if it begins or ends a round.
        if self._view[0] != (moment := (self._hits.begun, self.table.upheavals)):
            self._view = moment, self._make_view() if self.on else _OFF
        return self._view[1]

    def marks(self, player: Player) -> GuessMarks | None:
        stars = self._stars_by_seat()[player.seat] if self.questions else 0
        return GuessMarks(stars) if stars else None

    def _take(self, guess: Guessed) -> None:
        if guess.round not in self.questions:
            self.questions[guess.round] = HowMany(self.table.terms.rules.rounds[guess.round - 1])
        if self.table.game.progress.status != "lobby":
            self._players[guess.round] = guess.players
        self.questions[guess.round].take(guess.seat, guess.hits)
        self.questions[guess.round].tries[guess.seat] += 1

    def _follow_game(self) -> None:
        """Takes in what the last event did. `fold` sees an event only before it is applied."""
        game = self.table.game
        if self._progress is not game.progress:
            self._progress, self._hits = game.progress, self._hits.after_undo(game)
        if game.progress.status == "playing":
            past = game.progress.past_rounds
            self._players.setdefault(past + 1, game.sheet.present_count)
            self._players.setdefault(past + 2, game.sheet.present_count)

    def _rounds_over(self) -> int:
        """A round that the host cut short earns nobody stars."""
        self._follow_game()
        ended_after = self._hits.ended_after
        return self.table.game.progress.past_rounds if ended_after is None else ended_after

    def _stars_by_seat(self) -> Counter[int]:
        """Visits every guess, so it is worked out only after every seat has been touched."""
        if self._stars[0] != self.table.upheavals:
            stars: Counter[int] = Counter()
            for round in range(1, self._rounds_over() + 1):
                if round in self.questions:
                    stars.update(self._earned_in(round))
            self._stars = self.table.upheavals, stars
        return self._stars[1]

    def _earned_in(self, round: int) -> dict[int, int]:
        hits, guesses = self._hits.in_round(round), self.questions[round].answers
        for right, chance in self.chances(round).items():
            if right.holds(hits):
                seats = (seat for seat, guess in guesses.items() if guess == right)
                return dict.fromkeys(seats, stars_for(chance))
        return {}

    def _make_view(self) -> GuessesView:
        table, over = self.table, self._rounds_over()
        is_finished = table.game.progress.status == "finished"
        has_closed = self._hits.begun > over and not is_finished
        closed = self._shown(over + 1, "closed") if has_closed else None
        revealed = self._shown(over, "revealed")
        return GuessesView(
            on=True,
            open=[open_view(round, self.chances(round)) for round in self.open_rounds()],
            closed=closed,
            hits=self._hits.in_round(over + 1) if closed else 0,
            revealed=revealed,
            outcome=self._hits.in_round(over) if revealed else 0,
            guessers=guessers_view(table, self._stars_by_seat()) if is_finished else None,
        )

    def _shown(self, round: int, stage: Stage) -> RoundQuestion | None:
        if (question := self.questions.get(round)) is None:
            return None
        question.stage = stage
        view = question_view(self.table, round, self.chances(round), question)
        return view if any(each.count for each in view.ranges) else None
