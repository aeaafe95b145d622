"""A table's evening: the sum of its games, in a size that does not depend on their number."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Annotated, NamedTuple, Self

import msgspec

from chicago_dice.errors import IllegalError
from chicago_dice.features.evening import notes, programme
from chicago_dice.features.evening.programme import ProgrammeView
from chicago_dice.features.evening.scores import Scores, Scoring, added, scores_in
from chicago_dice.features.evening.view import (
    EveningMarks,
    EveningView,
    Leader,
    Rank,
    leader,
    ranks_of,
    team_places,
)
from chicago_dice.features.guests.notes import Withdrew
from chicago_dice.features.teams.places import decimals_for
from chicago_dice.game import events as ev
from chicago_dice.game import seating
from chicago_dice.game.names import clean_name
from chicago_dice.game.rules import Rules
from chicago_dice.game.score_sheet import Player
from chicago_dice.game.terms import Terms
from chicago_dice.phrases import phrase
from chicago_dice.tables.archive import DamagedError
from chicago_dice.tables.feature import Feature
from chicago_dice.tables.notes import Configured, Dealt, Entry, Note, Opened
from chicago_dice.tables.settings import PUBLIC, Settings
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.view.results import podium

_LEADERS = 10


class EveningSettings(Settings, frozen=True):
    scoring: Annotated[Scoring, PUBLIC] = "points"
    title: str = ""

    def checked(self, terms: Terms) -> Self:
        """A title is held to the rules for a player's name. A blank one takes it away."""
        try:
            return self.changed({"title": clean_name(self.title) if self.title.strip() else ""})
        except IllegalError as refusal:
            message = phrase("A title is written like a name. {reason}", reason=refusal.message)
            raise IllegalError(message, refusal.code) from None


class Sums(NamedTuple):
    """The `scores` of so many `games`, and those of the `latest` of them alone."""

    games: int
    scores: Scores
    latest: Scores

    def plus(self, scores: Scores | None) -> "Sums":
        return self if scores is None else Sums(self.games + 1, added(self.scores, scores), scores)


class Evening(Feature):
    NOTES = (
        *(notes.Crowned, notes.Struck, notes.CalledOff, notes.Planned, notes.Counted, notes.Scored),
        *(notes.TitledInFormat2, notes.SummedInFormat2),
    )
    settings: EveningSettings = EveningSettings()
    before_programme: tuple[Rules, Scoring]

    def __init__(self, table: TableState) -> None:
        super().__init__(table)
        self.struck: set[int] = set()
        self._earlier = Sums(0, {}, {})
        self._crowned_after: int | None = None
        self._called_off = False
        self._done_before: int | None = None
        self._ranked: tuple[int, int, dict[int, Rank]] | None = None

    def sums(self) -> Sums:
        """Of all the games that count, this one too."""
        is_struck = self.table.game_number in self.struck
        return self._earlier.plus(None if is_struck else scores_in(self.table.game))

    def has_ended_after(self, games: int) -> bool:
        return self._crowned_after == games and self.table.game.progress.round is None

    def games_done(self) -> int | None:
        """Of a ready-made evening, if one is on. A game that does not count is played again."""
        game = self.table.game
        if self._done_before is None or game.progress.status != "finished":
            return self._done_before
        was_played = any(player.has_played for player in game.sheet.in_order)
        return self._done_before + (was_played and self.table.game_number not in self.struck)

    @property
    def awaits_champion(self) -> bool:
        return self.games_done() == len(programme.GAMES)

    def leaders(self, most: int | None = None) -> list[Leader]:
        return [leader(self.table, *each) for each in islice(self._ranks()[1].items(), most)]

    def fold(self, entry: Entry) -> None:
        if not isinstance(entry, Note):
            return
        match entry:
            case notes.Crowned(games):
                self._crowned_after = games
            case notes.Struck(number, struck, scores):
                (self.struck.add if struck else self.struck.discard)(number)
                if number == self.table.game_number:
                    self._called_off = isinstance(entry, notes.CalledOff)
                if scores is not None:
                    sign, earlier = -1 if struck else 1, self._earlier
                    self._earlier = Sums(
                        earlier.games + sign, added(earlier.scores, scores, sign), {}
                    )
                self.table.touch_everyone()
            case notes.Planned(done):
                self._done_before = done
                self.before_programme = self.table.terms.rules, self.settings.scoring
                self.table.touch_everyone()
            case Opened(rules) if self._done_before is not None:
                if rules != programme.SPELLINGS[self._done_before]:
                    self._done_before = None
            case notes.Counted(games, struck_games, latest):
                self._earlier, self.struck = Sums(games, {}, latest), set(struck_games)
                self.table.touch(latest)
            case notes.Scored(seat, score):
                self._earlier.scores[seat] = score
            case notes.TitledInFormat2(title):
                self.settings = self.settings.changed({"title": title})
            case Dealt(game, seating=None) if game > 1:
                self.table.chores.append(self._count_earlier_games)
            case Configured() if "scoring" in entry.changes():
                self.table.touch_everyone()

    def follow_up(self, entry: Entry) -> list[Entry]:
        table = self.table
        # A guest who leaves for good frees their name, unless it stands in the standings.
        if isinstance(entry, Withdrew) and entry.seat not in self._earlier.scores:
            return [seating.free_name(table.game, entry.seat)]
        if isinstance(entry, Dealt) and self._done_before is not None:
            return programme.change_to(table, programme.GAMES[self._done_before])
        if self._called_off and isinstance(entry, ev.Undone) and table.game.progress.round:
            return [notes.Struck(table.game_number, struck=False)]
        return []

    def recap(self) -> Iterator[Note]:
        sums = self.sums()
        yield notes.Counted(sums.games, tuple(sorted(self.struck)), sums.latest)
        yield from (notes.Scored(seat, score) for seat, score in sorted(sums.scores.items()))
        if (done := self.games_done()) is not None and not self.awaits_champion:
            yield notes.Planned(done)

    def view(self) -> EveningView:
        table, (games, ranks) = self.table, self._ranks()
        done, players = self.games_done(), table.game.sheet.listed_count
        is_choosing = table.game.progress.status == "lobby" and players > 1
        together = table.terms.order == "together"
        view = EveningView(
            games,
            struck=table.game_number in self.struck,
            scoring=self.settings.scoring,
            programme=None if done is None else ProgrammeView(programme.SPELLINGS, done),
            minutes=programme.minutes_for(players, together=together) if is_choosing else 0,
        )
        if not ranks:
            return view
        steps = []
        if self.has_ended_after(games):
            ranking = map(table.game.sheet.player, ranks)
            steps = podium(
                table, ranking, lambda p: ranks[p.seat].place, lambda p: ranks[p.seat].merit
            )
        teams = team_places(table, {seat: (r.merit, r.games) for seat, r in ranks.items()})
        return msgspec.structs.replace(
            view,
            count=len(ranks),
            leaders=self.leaders(_LEADERS),
            teams=teams[:_LEADERS],
            decimals=decimals_for(team.average for team in teams[:_LEADERS]),
            podium=steps,
        )

    def marks(self, player: Player) -> EveningMarks | None:
        rank = self._ranks()[1].get(player.seat)
        return EveningMarks(rank) if rank else None

    def _ranks(self) -> tuple[int, dict[int, Rank]]:
        """The games and the ranks to show: none in a table's first game, or while one runs.

        After the finale of a ready-made evening, the ranks would give the champion away.
        """
        table = self.table
        if table.game_number == 1 or table.game.progress.round:
            return 0, {}
        if self._ranked is None or self._ranked[0] != table.upheavals:
            games, scores, latest = self.sums()
            ranks = {} if self.awaits_champion else ranks_of(scores, latest, self.settings.scoring)
            self._ranked = table.upheavals, games, ranks
        return self._ranked[1:]

    def _count_earlier_games(self) -> None:
        """A table of format 1 or 2 needs this each time that it is loaded, until its next rematch.

        A game that is damaged counts for nothing, so that it costs no more than itself.
        """
        sums = Sums(0, {}, {})
        for number in range(1, self.table.game_number):
            with suppress(DamagedError):
                if number not in self.struck:
                    sums = sums.plus(scores_in(self.table.archive.table_after(number).game))
        self._earlier = sums._replace(latest={}) if self.struck else sums
        self.table.touch_everyone()
