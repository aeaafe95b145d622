"""Follows one game, and keeps what the screens are told about it."""

from typing import Annotated, NamedTuple

import msgspec

from chicago_dice.features.show.awards import Award, Title, give_awards
from chicago_dice.features.show.ending import ending_of
from chicago_dice.features.show.moments import Moment, RoundReport, moments_of, report_on
from chicago_dice.features.show.stakes import Stake, stake_of, stakes_now
from chicago_dice.features.show.story import StoryLine, story_of
from chicago_dice.game import events as ev
from chicago_dice.game.score_sheet import Player
from chicago_dice.tables.feature import NOT_FOR_PHONES, Feature, Remarks
from chicago_dice.tables.notes import Entry, Note
from chicago_dice.tables.table_state import TableState


class ShowRemarks(Remarks, frozen=True):
    # What a hit would have done, as the game stood before the throw.
    stake: Stake | None = None
    # The greatest first.
    moments: tuple[Moment, ...] = ()

    @property
    def tension(self) -> int:
        return self.stake.tension if self.stake else 0


class Finale(msgspec.Struct, frozen=True):
    story: list[StoryLine]
    titles: list[Title]


class ShowView(msgspec.Struct, frozen=True, gc=False):
    stakes: Annotated[list[Stake], NOT_FOR_PHONES]
    # The report on the round before the one that the table is on.
    last_round: Annotated[RoundReport | None, NOT_FOR_PHONES]
    finale: Annotated[Finale | None, NOT_FOR_PHONES]


class ShowMarks(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    # Once the game is over, everybody who played a turn in it has one.
    award: Award | None = None


class _Ceremony(NamedTuple):
    upheavals: int
    finale: Finale
    awards: dict[int, Award]


class Show(Feature):
    """What visits every seat is worked out when it is first asked for, once a round or a game."""

    FOLLOWS_PLAY = True

    def __init__(self, table: TableState) -> None:
        super().__init__(table)
        self._report: RoundReport | None = None
        self._ceremony: _Ceremony | None = None

    def fold(self, entry: Entry) -> None:
        if isinstance(entry, (ev.Thrown, ev.Marked)):
            game = self.table.game
            turn = game.progress.turns.get(entry.seat)
            stake = stake_of(game, turn) if turn else None
            remarks = ShowRemarks(stake, moments_of(game, entry, stake))
            self.table.latest[entry.seat].remarks = remarks
        if self._report and not isinstance(entry, Note) and self._outdates(self._report, entry):
            self._report = None

    def view(self) -> ShowView:
        ceremony = self._held_ceremony()
        finale = ceremony.finale if ceremony else None
        return ShowView(stakes_now(self.table.game), self._last_round(), finale)

    def marks(self, player: Player) -> ShowMarks | None:
        ceremony = self._held_ceremony()
        return ShowMarks(ceremony.awards.get(player.seat)) if ceremony else None

    def _outdates(self, report: RoundReport, event: ev.Event) -> bool:
        if isinstance(event, ev.Play):
            return event.round <= report.round
        if isinstance(event, ev.Joined):
            return self.table.game.sheet.listed_count < 2
        return not isinstance(event, ev.Renamed | ev.Left)

    def _last_round(self) -> RoundReport | None:
        game = self.table.game
        round = (game.progress.round or 0) - 1
        if game.terms.order == "straight" or not 1 <= round <= len(game.terms.rules.rounds):
            return None
        if self._report is None or self._report.round != round:
            self._report = report_on(game, round)
        return self._report

    def _held_ceremony(self) -> _Ceremony | None:
        table = self.table
        if table.game.progress.status != "finished":
            return None
        if self._ceremony is None or self._ceremony.upheavals != table.upheavals:
            ending = ending_of(table.game)
            titles, awards = give_awards(ending)
            self._ceremony = _Ceremony(table.upheavals, Finale(story_of(ending), titles), awards)
        return self._ceremony
