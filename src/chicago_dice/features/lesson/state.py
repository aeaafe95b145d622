"""The teacher's controls: a wait after each round, and the lesson on the TV."""

from collections.abc import Iterator

from chicago_dice.errors import NotNowError
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import Action
from chicago_dice.tables.feature import Feature
from chicago_dice.tables.notes import Configured, Dealt, Entry, Note
from chicago_dice.tables.settings import Settings
from chicago_dice.tables.table_state import TableState


class LessonSettings(Settings, frozen=True):
    # The table waits for the host after each round.
    waits: bool = False
    # The TV shows the lesson, until the game goes on.
    lesson_on_tv: bool = False


class WentOn(Note, frozen=True, tag="go-on"):
    """The table is done waiting after its first so many rounds."""

    past_rounds: int


class TeachingInFormat2(Note, frozen=True, tag="teaching"):
    waits: bool = False
    past_rounds: int = 0
    on_tv: bool = False


class GoOn(Action, frozen=True, tag="go-on"):
    """Host: ends the wait before this round, and gives the TV back to the game."""

    round: int

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        progress = table.game.progress
        if not table.held or self.round != progress.round:
            raise NotNowError(phrase("The table is not waiting for that round."), "no_change")
        yield WentOn(progress.past_rounds)
        if Lesson.of(table).settings.lesson_on_tv:
            yield table.feature_set.configured(lesson_on_tv=False)


class Lesson(Feature):
    NOTES = (WentOn, TeachingInFormat2)
    settings: LessonSettings = LessonSettings()

    def __init__(self, table: TableState) -> None:
        super().__init__(table)
        self._went_on_after = 0

    def fold(self, entry: Entry) -> None:
        if not isinstance(entry, Note):
            return
        match entry:
            case WentOn(past_rounds):
                self._went_on_after = past_rounds
            case TeachingInFormat2(waits, past_rounds, on_tv):
                self._went_on_after = past_rounds
                self.settings = self.settings.changed({"waits": waits, "lesson_on_tv": on_tv})
            case Dealt():
                self._went_on_after = 0
                self.settings = self.settings.changed({"lesson_on_tv": False})
        self.table.stop_after = self._went_on_after + 1 if self.settings.waits else None

    def follow_up(self, entry: Entry) -> list[Entry]:
        """A wait that is turned on begins with the end of the round being played."""
        if isinstance(entry, Configured) and entry.changes().get("waits"):
            return [WentOn(self.table.game.progress.past_rounds)]
        return []
