"""What a host works with: what may be done next, and what Undo would take back."""

from typing import Annotated, Literal

import msgspec

from chicago_dice.game import events as ev
from chicago_dice.game.state import GameState
from chicago_dice.tables.feature import NOT_FOR_PHONES
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.view.seats import Named, has_common_round, named

HostMove = Literal["start", "shuffle", "tally", "end", "rematch"]


class Undoable(msgspec.Struct, frozen=True):
    """`hits` are the seats that a tally ticked."""

    kind: Literal["throw", "stand", "mark", "tally", "correction", "end"]
    round: int | None = None
    player: Named | None = None
    hit: bool = False
    hits: tuple[int, ...] = ()


class Correction(msgspec.Struct, frozen=True):
    player: Named
    round: int
    before: int | None
    after: int


class HostView(msgspec.Struct, frozen=True):
    may: Annotated[list[HostMove], NOT_FOR_PHONES]
    undo: Annotated[Undoable | None, NOT_FOR_PHONES]
    # The latest entry, if it is one.
    correction: Annotated[Correction | None, NOT_FOR_PHONES]


def host_view(table: TableState) -> HostView:
    undo = _undoable(table) if table.terms.real_dice else None
    return HostView(_host_moves(table.game), undo, _correction(table))


def _host_moves(game: GameState) -> list[HostMove]:
    progress, listed = game.progress, game.sheet.listed_count
    if progress.status == "lobby":
        return ["start", "shuffle"] if listed > 1 else ["start"] if listed else []
    if progress.status == "finished":
        return ["rematch"] if listed else []
    if game.terms.real_dice and has_common_round(game) and not all(p.bot for p in progress.owing):
        return ["tally", "end"]
    return ["end"]


def _undoable(table: TableState) -> Undoable | None:
    def who(seat: int) -> Named:
        return named(table, table.game.sheet.player(seat))

    match table.game.entry_to_undo():
        case ev.Thrown(seat, round, hit=hit):
            return Undoable("throw", round, who(seat), hit)
        case ev.Stood(seat, round):
            return Undoable("stand", round, who(seat))
        case ev.Marked(seat, round, hit):
            return Undoable("mark", round, who(seat), hit)
        case ev.Tallied(round, hits):
            return Undoable("tally", round, hits=hits)
        case ev.Corrected(seat, round, hit):
            return Undoable("correction", round, who(seat), hit)
        case ev.Ended():
            return Undoable("end")
    return None


def _correction(table: TableState) -> Correction | None:
    if table.corrected is None:
        return None
    entry, before = table.corrected
    if table.game.entry_to_undo() is not entry:
        return None
    player = named(table, table.game.sheet.player(entry.seat))
    return Correction(player, entry.round, before, entry.points)
