"""Who leads and who has won."""

from collections.abc import Callable, Iterable
from itertools import groupby, takewhile
from typing import Literal

import msgspec

from chicago_dice.game import places
from chicago_dice.game.events import Bot
from chicago_dice.game.progress import Decision, Status
from chicago_dice.game.score_sheet import Player
from chicago_dice.tables.feature import Emblem
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.view.seats import Named, named

_NAMES = 5
_PODIUM_PLACES = 3


class Placed(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    seat: int
    name: str
    total: int
    place: int
    bot: Bot | None = None
    emblem: Emblem | None = None


class Step(msgspec.Struct, frozen=True):
    """A place on the podium, which `count` players share. The first few are named."""

    place: int
    total: int
    count: int
    players: list[Named]


class Result(msgspec.Struct, frozen=True):
    """The `podium` has the places up to third, the `winners` included."""

    decided: Decision | Literal["unplayed"]
    winners: Step | None
    podium: list[Step]


class Standings(msgspec.Struct, frozen=True):
    """`count` players are placed, and the first five are the `leaders`.

    `places` go by total, for all but the winners and those still in a playoff, who are first.
    """

    count: int
    leaders: list[Placed]
    places: dict[int, int]
    result: Result | None


class FullResult(msgspec.Struct):
    """Everybody's place in one game, best first. `decided` is None until somebody has won."""

    game: int
    status: Status
    decided: Decision | None
    winners: list[int]
    players: list[Placed]


def standings(table: TableState) -> Standings:
    """Its size does not depend on the table's."""
    placed = places.places(table.game)
    leaders = _placed(table, placed, places.ranking(table.game, _NAMES))
    return Standings(placed.count, leaders, placed.by_total, _result(table, placed))


def full_result(table: TableState) -> FullResult:
    progress, winners = table.game.progress, places.credited_winners(table.game)
    players = _placed(table, places.places(table.game), places.ranking(table.game))
    decided = progress.decided_by if winners else None
    return FullResult(table.game_number, progress.status, decided, [*winners], players)


def podium(
    table: TableState,
    ranking: Iterable[Player],
    place_of: Callable[[Player], int],
    total_of: Callable[[Player], int],
) -> list[Step]:
    best = takewhile(lambda player: place_of(player) <= _PODIUM_PLACES, ranking)
    steps = []
    for place, level in groupby(best, place_of):
        players = list(level)
        first = [named(table, player) for player in players[:_NAMES]]
        steps.append(Step(place, total_of(players[0]), len(players), first))
    return steps


def _placed(table: TableState, placed: places.Places, players: list[Player]) -> list[Placed]:
    emblem = table.emblems.get
    return [Placed(p.seat, p.name, p.total, placed.of(p), p.bot, emblem(p.seat)) for p in players]


def _result(table: TableState, placed: places.Places) -> Result | None:
    progress = table.game.progress
    if progress.status != "finished":
        return None
    if not placed.front:
        return Result("unplayed", None, [])
    steps = podium(table, places.ranking(table.game), placed.of, lambda player: player.total)
    return Result(progress.decided_by, steps[0], steps)
