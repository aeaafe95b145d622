"""What a hit would do. A stake is read from the game before the throw, so it tells no result."""

from itertools import islice
from typing import Literal

import msgspec

from chicago_dice.game.progress import Turn
from chicago_dice.game.score_sheet import Player
from chicago_dice.game.state import GameState
from chicago_dice.tables.view.seats import is_hopeless

Kind = Literal["win", "share", "playoff", "stay", "ahead", "lead", "level", "first"]

# With more rivals still to throw than this, no hit is said to decide the game.
_RIVALS_TO_COME = 8
# When everyone throws at once: how many of the leaders are looked at, and how many are named.
_LEADERS = 12
_NAMED = 3
_DECISIVE = ("win", "share", "playoff", "stay")


class Stake(msgspec.Struct, frozen=True, gc=False):
    """A hit would `win`, `share` the win, force a `playoff`, let the seat `stay` in one or go
    `ahead` in it, take the `lead`, draw `level` with it, or score the seat's `first` points.

    `tension` is how long a build-up the throw deserves, up to 3. It is 0 with real dice, which
    the room has already seen.
    """

    seat: int
    kind: Kind
    tension: int


def stake_of(state: GameState, turn: Turn) -> Stake | None:
    in_playoff = turn.round > len(state.terms.rules.rounds)
    kind = _in_playoff(state) if in_playoff else _on_the_sheet(state, turn)
    if kind is None or is_hopeless(state.progress, turn):
        return None
    return Stake(turn.seat, kind, _tension(state, turn, kind))


def stakes_now(state: GameState) -> list[Stake]:
    """The thrower's stake; or when everyone throws at once, those of a few leaders."""
    thrower, turns = state.progress.thrower, state.progress.turns
    if thrower:
        stake = stake_of(state, turns[thrower.seat])
        return [stake] if stake else []
    if len(turns) <= _LEADERS:
        players = sorted(map(state.sheet.player, turns), key=lambda player: -player.total)
    else:
        players = [each for each in islice(state.sheet.ranking(), _LEADERS) if each.seat in turns]
    stakes = (stake_of(state, turns[player.seat]) for player in players)
    return list(islice(filter(None, stakes), _NAMED))


def best_rival(state: GameState, player: Player) -> Player | None:
    for each in state.sheet.ranking():
        if each is not player:
            return each
    return None


def _in_playoff(state: GameState) -> Kind:
    if any(state.progress.contenders.values()):
        return "stay"
    # Somebody who is making up rounds after a restore may yet overtake the whole playoff.
    return "win" if len(state.progress.owing) == 1 and not state.progress.behind else "ahead"


def _on_the_sheet(state: GameState, turn: Turn) -> Kind | None:
    player = state.sheet.player(turn.seat)
    before = player.total
    after = before + state.progress.round_rules(turn.round).points
    if after == before:
        return None
    rival = best_rival(state, player)
    if rival and after >= rival.total:
        ceiling = _ceiling(state, player, rival)
        if ceiling is not None and before <= ceiling < after:
            return "win"
        if after == rival.total:
            is_last_word = ceiling == after and None not in player.scores[turn.round :]
            if is_last_word and state.terms.ties == "share":
                return "share"
            return "playoff" if is_last_word and rival.present else "level"
        if before <= rival.total and rival.total:
            return "lead"
    return None if before else "first"


def _ceiling(state: GameState, player: Player, rival: Player) -> int | None:
    """The most that anybody else who is here can end on, once the game is about to be decided."""
    progress, rounds = state.progress, state.terms.rules.rounds
    straight = state.terms.order == "straight"
    if not straight and progress.round != len(rounds):
        return None
    if len(progress.owing) + len(progress.behind) > _RIVALS_TO_COME + 1:
        return None

    def at_best(other: Player) -> int:
        if not straight and other.seat not in progress.behind:
            return other.total + rounds[-1].points
        return other.total + sum(rounds[number - 1].points for number in other.rounds_to_play())

    to_come = [*progress.owing, *map(state.sheet.player, progress.behind)]
    return max([rival.total, *(at_best(other) for other in to_come if other is not player)])


def _tension(state: GameState, turn: Turn, kind: Kind) -> int:
    if state.terms.real_dice:
        return 0
    if kind in _DECISIVE:
        return 3
    in_last_third = 3 * turn.round > 2 * len(state.terms.rules.rounds) + 2
    return 2 if in_last_third and kind != "first" else 1
