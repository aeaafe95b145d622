"""What a host decides about an evening: which games are played, which count, and when it ends."""

from collections.abc import Iterator

from chicago_dice.errors import NotNowError
from chicago_dice.features.evening import programme
from chicago_dice.features.evening.notes import CalledOff, Crowned, Planned, Struck
from chicago_dice.features.evening.scores import scores_in
from chicago_dice.features.evening.state import Evening
from chicago_dice.game import referee
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import Action, no_change
from chicago_dice.tables.actions.hosting import configure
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
        if evening.awaits_champion:
            yield Planned(None)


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


class CallOff(Action, frozen=True, tag="call-off"):
    """Host: ends the game and strikes it out in one step, so that no screen cheers a winner."""

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        yield referee.end(table.game)
        yield CalledOff(table.game_number, struck=True)


class Plan(Action, frozen=True, tag="programme"):
    """Host, in the lobby: begins a ready-made evening, or goes back to what was set before it."""

    on: bool = True

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        if table.game.progress.status != "lobby":
            message = phrase("The rules can change only before the start.")
            raise NotNowError(message, "already_started")
        evening = Evening.of(table)
        if self.on == (evening.games_done() is not None):
            raise no_change()
        rules, scoring = (programme.GAMES[0], "places") if self.on else evening.before_programme
        new_terms = programme.change_to(table, rules)
        yield Planned(0 if self.on else None)
        yield from new_terms
        yield from configure(table, {"scoring": scoring})
