"""Decides who sits where. Each function gives the events that follow, or refuses."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from chicago_dice import limits
from chicago_dice.errors import IllegalError, NotNowError
from chicago_dice.game import events as ev
from chicago_dice.game.names import clean_name
from chicago_dice.game.score_sheet import Player
from chicago_dice.game.state import GameState
from chicago_dice.phrases import phrase, plural

_BOT_NAMES = {"perfect": "Ace", "casual": "Lucky"}


def join(state: GameState, name: str | None, bot: ev.Bot | None = None) -> ev.Joined:
    """The next seat. Without a name, the player gets one."""
    seat = len(state.sheet.by_seat) + 1
    if seat > limits.SEATS:
        raise NotNowError(
            plural(
                "The table is full: it has {count} seat.",
                "The table is full: it has {count} seats.",
                limits.SEATS,
            ),
            "table_full",
        )
    if name is None:
        name = _spare_name(state, seat, bot)
    return ev.Joined(seat, _unused_name(state, name, None), bot)


def rename(state: GameState, seat: int, name: str) -> ev.Renamed:
    player = state.sheet.player(seat)
    name = _unused_name(state, name, player)
    if name == player.name:
        raise NotNowError(phrase("That is their name already."), "no_change")
    return ev.Renamed(seat, name)


def reorder(state: GameState, seats: Sequence[int]) -> ev.Reordered:
    if state.progress.status != "lobby":
        raise NotNowError(
            phrase("Seats can be reordered only before the start."), "already_started"
        )
    now = [player.seat for player in state.sheet.listed()]
    if sorted(seats) != sorted(now):
        raise IllegalError(phrase("The new order must name every seat once."), "bad_order")
    if list(seats) == now:
        raise NotNowError(phrase("The seats are in that order already."), "no_change")
    return ev.Reordered(tuple(seats))


def leave(state: GameState, seat: int) -> ev.Left:
    player = state.sheet.player(seat)
    if not player.present:
        raise NotNowError(phrase("{name} has left already.", name=player.name), "no_change")
    return ev.Left(seat)


def come_back(
    state: GameState, seat: int, *, make_up: bool = False, restore: bool = False
) -> ev.Returned:
    """`make_up` and `restore` are noted only where they make a difference."""
    player = state.sheet.player(seat)
    if player.present:
        raise NotNowError(phrase("{name} is here already.", name=player.name), "no_change")
    if restore:
        return ev.Returned(seat, restore=_restore_matters(state, player))
    return ev.Returned(seat, make_up and state.progress.leaves_blank(player))


def remove(state: GameState, seat: int) -> ev.Removed:
    player = state.sheet.player(seat)
    if player.removed:
        raise NotNowError(phrase("{name} has been removed already.", name=player.name), "no_change")
    return ev.Removed(seat)


def free_name(state: GameState, seat: int) -> ev.Renamed:
    """Gives the seat a spare name, so that somebody else can have the one that it had."""
    return ev.Renamed(seat, _spare_name(state, seat, None))


def check_rematch(state: GameState, *, lobby: bool = False) -> None:
    """Refuses a rematch that cannot be had. One that waits in the `lobby` needs no players yet."""
    if state.progress.status != "finished":
        raise NotNowError(phrase("A rematch comes after the end of the game."), "not_over")
    if not (lobby or state.sheet.listed_count):
        raise NotNowError(phrase("A game needs at least one player."), "no_players")


def carried_over(
    seats: Sequence[ev.Joined],
    order: tuple[int, ...],
    away: tuple[int, ...],
    removed: tuple[int, ...],
) -> list[ev.Event]:
    """A rematch's first events: the same seats, and the same people away or removed.

    `seats` go by their numbers. `order` is empty if they also play in that order.
    """
    return [
        *seats,
        *([ev.Reordered(order)] if order else []),
        *map(ev.Left, away),
        *(ev.Removed(seat, earlier=True) for seat in removed),
    ]


def _restore_matters(state: GameState, player: Player) -> bool:
    """Whether a restore would give the player anything else than a plain return would."""
    progress = state.progress
    removal = progress.removals.get(player.seat)
    if removal is None:
        return False
    if player.away or removal.half_thrown:
        return True
    if progress.status == "finished":
        return not removal.after_the_end
    as_latecomer = replace(player, first_round=progress.first_round_for_latecomers())
    if player.rounds_to_play() != as_latecomer.rounds_to_play():
        return True
    # A plain return also discards a playoff, but only for someone who is ahead of it.
    return progress.restore_upsets_result(player) and player.total == max(state.sheet.totals())


def _unused_name(state: GameState, typed: str, owner: Player | None) -> str:
    name = clean_name(typed)
    holder = state.sheet.named(name)
    if holder not in (None, owner):
        raise NotNowError(
            phrase("The name {name} is taken at this table.", name=name), "name_taken"
        )
    return name


def _spare_name(state: GameState, seat: int, bot: ev.Bot | None) -> str:
    if bot and not state.sheet.named(_BOT_NAMES[bot]):
        return _BOT_NAMES[bot]
    names = (f"{_BOT_NAMES[bot] if bot else 'Player'} {number}" for number in count(seat))
    return next(name for name in names if not state.sheet.named(name))
