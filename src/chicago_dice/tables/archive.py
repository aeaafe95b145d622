"""A table's earlier games. They are not kept in memory, but read from its log when asked for."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import msgspec

from chicago_dice.errors import NotFoundError, NotYoursError, StoreError
from chicago_dice.phrases import phrase
from chicago_dice.store.log import Log, Tail
from chicago_dice.tables import notes
from chicago_dice.tables.feature_set import FeatureSet
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.tokens import digest_of


class DamagedError(StoreError):
    """What is stored of a table cannot be folded."""

    code = "damaged_table"

    def __init__(self, code: str) -> None:
        super().__init__(
            phrase(
                "What is saved of table {code} is damaged, or has rules that this release does"
                " not know. Its host can delete it.",
                code=code,
            )
        )


def no_such_game(game: int) -> NotFoundError:
    return NotFoundError(phrase("This table has no game {game}.", game=str(game)), "no_such_game")


class Archive:
    """Every method blocks."""

    def __init__(self, code: str, log: Log, feature_set: FeatureSet) -> None:
        self._code = code
        self._log = log
        self._feature_set = feature_set

    def empty_table(self) -> TableState:
        table = TableState(self._code, self._feature_set)
        table.archive = self
        return table

    def table_after(self, game: int) -> TableState:
        """The table as an earlier game left it. Its chores are not done."""
        bodies = self._log.earlier_game(self._code, game)
        table = self.empty_table()
        try:
            first = next(self._deals(bodies), None)
            if not (first and first.game == game and first.recap):
                bodies = self._log.earlier_game(self._code, game, from_the_start=True)
            # Before format 3, the next game's deal came before any of its own entries.
            if any(deal.game > game for deal in self._deals(bodies[-1:])):
                bodies.pop()
            table.catch_up(Tail(1, 0, bodies))
        except StoreError:
            raise
        except Exception as error:
            raise DamagedError(self._code) from error
        return table

    def require_host(self, token: str | None) -> None:
        """Looks for the token among the notes of a damaged table that can still be read."""
        key = notes.Keyed(notes.HOST, digest_of(token or ""))
        for body in self._log.notes(self._code):
            with suppress(ValueError, msgspec.DecodeError):
                if self._feature_set.read_entry(body) == key:
                    return
        raise NotYoursError(phrase("Only the host can do that."))

    def _deals(self, bodies: Iterable[str]) -> Iterator[notes.Dealt]:
        entries = map(self._feature_set.read_entry, bodies)
        return (entry for entry in entries if isinstance(entry, notes.Dealt))
