"""Where a lesson stands, what the class has answered, and what the table's throws have shown."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, Self

import msgspec

from chicago_dice.errors import IllegalError
from chicago_dice.features.evening.notes import Planned
from chicago_dice.features.lesson import notes
from chicago_dice.features.lesson.plan import CHANCES_FROM, PLACES, RULES, SLIDES, Reply, Slide
from chicago_dice.features.lesson.seen import Seen, seen_in, seen_on_sheet
from chicago_dice.features.questions import Question
from chicago_dice.game.terms import Terms
from chicago_dice.phrases import Phrase, phrase
from chicago_dice.tables.actions import Action
from chicago_dice.tables.archive import DamagedError
from chicago_dice.tables.feature import Feature
from chicago_dice.tables.notes import Configured, Dealt, Entry, Note, Opened
from chicago_dice.tables.settings import Settings
from chicago_dice.tables.table_state import TableState

_OWN_TABLE = phrase(
    "A lesson has a table of its own, for plain Chicago with all throwing together."
)


class LessonSettings(Settings, frozen=True):
    # The table follows the lesson's plan. It is set as the table opens.
    follows_plan: bool = False
    # The table waits for the host after each round.
    waits: bool = False
    # The TV shows the charts, until the game goes on.
    lesson_on_tv: bool = False

    def checked(self, terms: Terms) -> Self:
        if self.follows_plan and (terms.rules, terms.order) != (RULES, "together"):
            raise IllegalError(_OWN_TABLE)
        return self


class LessonView(msgspec.Struct, frozen=True, gc=False):
    """Anybody can watch a table, so this holds no answer. Each screen fetches its own slide."""

    # The slide's name, or None at a table that does not follow the plan.
    slide: str | None = None
    shows: Literal["game", "task", "chart"] = "game"
    # No screen may show a chance or an expected line.
    hides_chances: bool = False


_NO_LESSON = LessonView()


class Lesson(Feature):
    NOTES = (
        *(notes.Turned, notes.Replied, notes.HandsCounted),
        *(notes.WentOn, notes.SeenSoFar, notes.TeachingInFormat2),
    )
    settings: LessonSettings = LessonSettings()

    def __init__(self, table: TableState) -> None:
        super().__init__(table)
        self.place = 0
        # Each by the name of its task.
        self.questions: defaultdict[str, Question[Reply]] = defaultdict(Question)
        self.hands: dict[str, tuple[int, ...]] = {}
        # The slide that has shown a task's truth. An answer to it can then no longer be changed.
        self.revealed: dict[str, str] = {}
        self.earlier_games = Seen()
        self._first_game: Seen | None = None
        self._went_on_after = 0

    @property
    def slide(self) -> Slide | None:
        return SLIDES[self.place] if self.settings.follows_plan else None

    @property
    def hides_chances(self) -> bool:
        return self.settings.follows_plan and self.place < CHANCES_FROM

    @property
    def has_rounds_to_play(self) -> bool:
        """Whether this is a slide of play that has yet to reach its stop."""
        is_running = self.table.game.progress.round is not None
        return bool(self.slide and self.slide.kind == "play" and is_running and not self.table.held)

    def first_game(self) -> Seen:
        """The game that the predictions are about."""
        return self._first_game or seen_on_sheet(self.table.game)

    def check(self, action: Action, caller: int | None, entry: Entry) -> None:
        # The table that is being opened has no settings yet, and so no slide.
        changes_terms = self.slide and isinstance(entry, Opened | Planned)
        if changes_terms or (isinstance(entry, Configured) and "follows_plan" in entry.changes()):
            raise IllegalError(_OWN_TABLE)

    def fold(self, entry: Entry) -> None:
        if not isinstance(entry, Note):
            return
        match entry:
            case notes.Turned(name):
                self._turn_to(PLACES[name])
            case notes.Replied(seat, task, reply):
                self.questions[task].take(seat, reply)
            case notes.HandsCounted(task, counts):
                self.hands[task] = counts
            case notes.SeenSoFar(seen, first):
                self.earlier_games, self._first_game = seen, first
            case notes.WentOn(past_rounds):
                self._went_on_after = past_rounds
            case notes.TeachingInFormat2(waits, past_rounds, on_tv):
                self._went_on_after = past_rounds
                self.settings = self.settings.changed({"waits": waits, "lesson_on_tv": on_tv})
            case Dealt(game, seating=seating):
                self._went_on_after = 0
                self.settings = self.settings.changed({"lesson_on_tv": False})
                if game > 1 and seating is None:
                    self.table.chores.append(self._count_earlier_games)
        self.table.stop_after = self._stop()

    def follow_up(self, entry: Entry) -> list[Entry]:
        """A wait that is turned on begins with the end of the round being played."""
        if isinstance(entry, Configured) and entry.changes().get("waits"):
            return [notes.WentOn(self.table.game.progress.past_rounds)]
        return []

    def recap(self) -> Iterator[Note]:
        table, slide = self.table, self.slide
        if not table.game_number:
            return
        seen = self.earlier_games + seen_in(table.game)
        yield notes.SeenSoFar(seen, self.first_game() if slide else None)
        if slide:
            for task, question in self.questions.items():
                yield from (notes.Replied(seat, task, r) for seat, r in question.answers.items())
            yield from (notes.HandsCounted(*each) for each in self.hands.items())
            yield from map(notes.Turned, [*self.revealed.values(), slide.name])

    def view(self) -> LessonView:
        if not (slide := self.slide):
            return _NO_LESSON
        shows: Literal["game", "task", "chart"] = (
            "task" if slide.task else "chart" if slide.kind == "chart" else "game"
        )
        return LessonView(slide.name, shows, self.hides_chances)

    def _turn_to(self, place: int) -> None:
        self.place, slide = place, SLIDES[place]
        if slide.task:
            self.questions[slide.task.name].stage = slide.stage
            if slide.stage == "revealed":
                self.revealed[slide.task.name] = slide.name

    def _stop(self) -> int | None:
        """In a lesson, the dice rest except on a slide of play for this game, and after the end."""
        if (slide := self.slide) and slide.kind != "end":
            return slide.until if slide.game == min(self.table.game_number, 2) else 0
        return self._went_on_after + 1 if self.settings.waits else None

    def _count_earlier_games(self) -> None:
        """A table of format 1 or 2 needs this whenever it is loaded, until its next rematch."""
        seen = Seen()
        for number in range(1, self.table.game_number):
            with suppress(DamagedError):
                seen += seen_in(self.table.archive.table_after(number).game)
        self.earlier_games = seen


def earlier_games(table: TableState) -> Seen:
    return Lesson.of(table).earlier_games


def about_charts(table: TableState) -> tuple[bool, Phrase | None]:
    """Whether it is too soon to show them, and what the slide asks about them."""
    lesson = Lesson.of(table)
    slide = lesson.slide
    return lesson.hides_chances, slide.words if slide and slide.kind == "chart" else None
