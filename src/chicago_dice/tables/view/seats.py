"""One seat as the screens see it: who they are, how they stand, and what they threw."""

from functools import cache
from itertools import combinations
from typing import Any, Literal

import msgspec

from chicago_dice.chances.solver import hit_chance
from chicago_dice.game import events as ev
from chicago_dice.game.progress import Progress, Turn
from chicago_dice.game.rules import Faces, Positions
from chicago_dice.game.score_sheet import Player
from chicago_dice.game.scorekeeper import correctable_rounds
from chicago_dice.game.state import GameState
from chicago_dice.tables.changes import Played
from chicago_dice.tables.feature import Emblem
from chicago_dice.tables.table_state import TableState

InPlayoff = Literal["in", "hit", "missed", "out"]


class Named(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    seat: int
    name: str
    bot: ev.Bot | None = None
    emblem: Emblem | None = None


class OpenTurn(msgspec.Struct, omit_defaults=True, gc=False):
    """A `Turn`, without its seat and without what every turn begins with."""

    round: int
    target: int
    throw: int = 1
    dice: Faces = ()
    may_reroll: int = 0


class Marks(msgspec.Struct, omit_defaults=True, gc=False):
    """What the table knows of a seat beyond its row. What does not apply is left out."""

    turn: OpenTurn | None = None
    # With real dice: they are present and level, and have yet to finish the table's round.
    owes: bool = False
    # Their open turn makes up a round that they missed, and the table does not wait for it.
    behind: bool = False
    unhurried: bool = False
    # No timer runs for their open turn.
    untimed: bool = False
    # They may throw again, but no die can hit.
    hopeless: bool = False
    # How a playoff has gone for them: "in" have yet to play its round. A contender is not "out".
    playoff: InPlayoff | None = None
    contender: bool = False
    won: bool = False
    # They have no place in this game: they were removed before its end, or came after it.
    unplaced: bool = False
    # The table throws for them: by request, or for the rest of a turn whose time ran out.
    autoplay: bool = False
    # The rounds of their row that the host can correct.
    correctable: tuple[int, ...] = ()
    # How often the seat has been taken from a device in this game.
    hand_overs: int = 0
    emblem: Emblem | None = None


class PlayView(msgspec.Struct, omit_defaults=True, gc=False):
    """A throw; or without `dice`, a stand or a mark. `pair` counts, or on a miss came closest.

    While there are `throws_left`, the turn goes on and is not a miss yet.
    """

    seat: int
    round: int
    # A screen of the whole table has the name and the emblem in the seat's row.
    name: str = ""
    hit: bool = False
    points: int = 0
    throw: int = 0
    dice: Faces = ()
    reroll: Positions = ()
    pair: Positions = ()
    throws_left: int = 0
    stood: bool = False
    emblem: Emblem | None = None


def named(table: TableState, player: Player) -> Named:
    return Named(player.seat, player.name, player.bot, table.emblems.get(player.seat))


def marks(table: TableState, player: Player, winners: frozenset[int]) -> Marks:
    progress, seat = table.game.progress, player.seat
    found = Marks(
        won=seat in winners,
        unplaced=not progress.is_entrant(player),
        autoplay=seat in table.autoplay,
        hand_overs=table.tokens.hand_overs.get(seat, 0),
        emblem=table.emblems.get(seat),
    )
    if turn := progress.turns.get(seat):
        found.turn = OpenTurn(turn.round, turn.target, turn.throw, turn.dice, turn.may_reroll)
        found.hopeless = is_hopeless(progress, turn)
        found.behind, found.unhurried = seat in progress.behind, not progress.awaits(seat)
        found.untimed = not table.is_timed(seat)
        found.autoplay = found.autoplay or table.timed_out.get(seat) == turn
    if seat in progress.tied and not found.won:
        found.playoff, found.contender = _in_playoff(progress, seat), seat in progress.contenders
    if table.terms.real_dice:
        found.owes = has_common_round(table.game) and player in progress.owing
        found.correctable = correctable_rounds(table.game, player)
    return found


def play_view(table: TableState, played: Played, *, with_name: bool = True) -> dict[str, Any]:
    """The fields of its `PlayView`, and those of the remarks on it."""
    view = play_of(table.game, played.event)
    if with_name:
        view.emblem = table.emblems.get(view.seat)
    else:
        view.name = ""
    fields: dict[str, Any] = msgspec.to_builtins(view)
    return fields | msgspec.to_builtins(played.remarks) if played.remarks else fields


def play_of(game: GameState, event: ev.Play) -> PlayView:
    view = PlayView(event.seat, event.round, game.sheet.player(event.seat).name)
    if isinstance(event, ev.Stood):
        view.stood = True
    else:
        view.hit, view.points = event.hit, event.points
    if isinstance(event, ev.Thrown):
        rules = game.progress.round_rules(event.round)
        view.throw, view.dice, view.reroll = event.throw, event.dice, event.reroll
        view.pair = _closest_pair(event.dice, rules.target)
        view.throws_left = 0 if event.hit else len(rules.rerolls) + 1 - event.throw
    return view


def is_hopeless(progress: Progress, turn: Turn) -> bool:
    """Whether dice lie there that no reroll can make hit."""
    if not turn.dice:
        return False
    return not hit_chance(progress.round_rules(turn.round), turn.dice, turn.throw - 1)


def has_common_round(game: GameState) -> bool:
    return game.terms.order != "straight" or game.progress.status == "playoff"


def _in_playoff(progress: Progress, seat: int) -> InPlayoff:
    if seat not in progress.contenders:
        return "out"
    hit = progress.contenders[seat]
    return "in" if hit is None else "hit" if hit else "missed"


@cache
def _closest_pair(dice: Faces, target: int) -> Positions:
    return min(
        combinations(range(1, len(dice) + 1), min(len(dice), 2)),
        key=lambda pair: abs(target - sum(dice[position - 1] for position in pair)),
    )
