"""What a host decides about an evening: which games count, and when it ends."""

from collections.abc import Iterator

from chicago_dice.errors import NotNowError
from chicago_dice.features.evening.notes import Crowned, Struck
from chicago_dice.features.evening.scores import scores_in
from chicago_dice.features.evening.state import Evening
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import Action, no_change
from chicago_dice.tables.archive import no_such_game
from chicago_dice.tables.notes import Entry
from chicago_dice.tables.table_state import TableState


class Crown(Action, frozen=True, tag="crown"):
    """Host, between games: ends the evening, or takes that back. Another game resumes it."""

    on: bool = True

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        if table.game.progress.status not in ("lobby", "finished"):
            raise NotNowError(phrase("The evening can end only between games."), "not_over")
        evening = Evening.of(table)
        if not (games := evening.sums().games):
            raise NotNowError(phrase("No game has been played at this table yet."), "not_started")
        if self.on == evening.has_ended_after(games):
            raise no_change()
        yield Crowned(games if self.on else None)


class Strike(Action, frozen=True, tag="strike"):
    """Host: a finished game no longer counts for the evening; or unless `struck`, counts again."""

    public = True
    number: int
    struck: bool = True

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        if not 1 <= self.number <= table.game_number:
            raise no_such_game(self.number)
        is_latest = self.number == table.game_number
        if is_latest and table.game.progress.status != "finished":
            raise NotNowError(phrase("The game is not over yet."), "not_over")
        if self.struck == (self.number in Evening.of(table).struck):
            raise no_change()
        scores = None if is_latest else scores_in(table.archive.table_after(self.number).game)
        yield Struck(self.number, self.struck, scores)
