"""A table's evening: the sum of its games, in a size that does not depend on their number."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Annotated, NamedTuple, Self

from chicago_dice.errors import IllegalError
from chicago_dice.features.evening import notes
from chicago_dice.features.evening.scores import Scores, Scoring, added, scores_in
from chicago_dice.features.evening.view import (
    NO_EVENING,
    EveningMarks,
    EveningView,
    Leader,
    Rank,
    leader,
    ranks_of,
    team_places,
)
from chicago_dice.features.guests.notes import Withdrew
from chicago_dice.game import seating
from chicago_dice.game.names import clean_name
from chicago_dice.game.score_sheet import Player
from chicago_dice.game.terms import Terms
from chicago_dice.phrases import phrase
from chicago_dice.tables.archive import DamagedError
from chicago_dice.tables.feature import Feature
from chicago_dice.tables.notes import Configured, Dealt, Entry, Note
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
        *(notes.Crowned, notes.Struck, notes.Counted, notes.Scored),
        *(notes.TitledInFormat2, notes.SummedInFormat2),
    )
    settings: EveningSettings = EveningSettings()

    def __init__(self, table: TableState) -> None:
        super().__init__(table)
        self.struck: set[int] = set()
        self._earlier = Sums(0, {}, {})
        self._crowned_after: int | None = None
        self._ranked: tuple[int, int, dict[int, Rank]] | None = None

    def sums(self) -> Sums:
        """Of all the games that count, this one too."""
        is_struck = self.table.game_number in self.struck
        return self._earlier.plus(None if is_struck else scores_in(self.table.game))

    def has_ended_after(self, games: int) -> bool:
        return self._crowned_after == games and self.table.game.progress.round is None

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
                if scores is not None:
                    sign, earlier = -1 if struck else 1, self._earlier
                    self._earlier = Sums(
                        earlier.games + sign, added(earlier.scores, scores, sign), {}
                    )
                self.table.touch_everyone()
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
        """A guest who leaves for good frees their name, unless it stands in the standings."""
        if isinstance(entry, Withdrew) and entry.seat not in self._earlier.scores:
            return [seating.free_name(self.table.game, entry.seat)]
        return []

    def recap(self) -> Iterator[Note]:
        sums = self.sums()
        yield notes.Counted(sums.games, tuple(sorted(self.struck)), sums.latest)
        yield from (notes.Scored(seat, score) for seat, score in sorted(sums.scores.items()))

    def view(self) -> EveningView:
        table, (games, ranks) = self.table, self._ranks()
        struck = table.game_number in self.struck
        if not ranks:
            return EveningView(struck=True) if struck else NO_EVENING
        steps = []
        if self.has_ended_after(games):
            players = map(table.game.sheet.player, ranks)
            steps = podium(
                table, players, lambda p: ranks[p.seat].place, lambda p: ranks[p.seat].merit
            )
        teams = team_places(table, {seat: (r.merit, r.games) for seat, r in ranks.items()})
        return EveningView(
            games, len(ranks), self.leaders(_LEADERS), teams[:_LEADERS], steps, struck
        )

    def marks(self, player: Player) -> EveningMarks | None:
        rank = self._ranks()[1].get(player.seat)
        return EveningMarks(rank) if rank else None

    def _ranks(self) -> tuple[int, dict[int, Rank]]:
        """The games and the ranks to show: none in a table's first game, or while one runs."""
        table = self.table
        if table.game_number == 1 or table.game.progress.round:
            return 0, {}
        if self._ranked is None or self._ranked[0] != table.upheavals:
            games, scores, latest = self.sums()
            self._ranked = table.upheavals, games, ranks_of(scores, latest, self.settings.scoring)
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
