"""Looking back on a game: how lucky each total was, and where a player left the coach."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from chicago_dice.chances.coach import advise_round
from chicago_dice.chances.exact import total_chances
from chicago_dice.game import events as ev
from chicago_dice.game.rules import Faces, Positions, Round, Rules
from chicago_dice.game.state import GameState


@dataclass(frozen=True, slots=True)
class Luck:
    """The chances that best play over the same rounds ends `below` a `total`, or `level`."""

    total: int
    below: float
    level: float


@dataclass(frozen=True, slots=True)
class Difference:
    """A choice that was worse than the coach's `best`, made with these `dice` lying there.

    `chosen` is `()` for standing, and `cost` is the points that the choice loses on average.
    """

    round: int
    target: int
    dice: Faces
    chosen: Positions
    best: Positions
    chance: float
    best_chance: float
    cost: float


def luck(state: GameState) -> dict[int, Luck]:
    """The luck of each seat that has played a round. Blank rounds do not count against anyone."""
    lucks = {}
    for player in state.progress.entrants():
        played = tuple(index for index, points in enumerate(player.scores) if points is not None)
        if played:
            lucks[player.seat] = _luck_by_total(state.terms.rules, played)[player.total]
    return lucks


def differences(state: GameState) -> dict[int, list[Difference]]:
    """Each seat's choices that had a lower chance than the coach's, in order."""
    found: dict[int, list[Difference]] = {player.seat: [] for player in state.progress.entrants()}
    latest: dict[int, ev.Thrown] = {}
    for event in state.standing_events():
        if isinstance(event, ev.Thrown | ev.Stood) and event.seat in found:
            chosen = event.reroll if isinstance(event, ev.Thrown) else ()
            if chosen or isinstance(event, ev.Stood):
                choice = _compare(
                    state.progress.round_rules(event.round), latest[event.seat], chosen
                )
                if choice.chance < choice.best_chance:
                    found[event.seat].append(choice)
            if isinstance(event, ev.Thrown):
                latest[event.seat] = event
    return found


def _compare(round: Round, miss: ev.Thrown, chosen: Positions) -> Difference:
    options = advise_round(round, miss.dice, miss.throw).options
    best = options[0]
    chance = next((option.chance for option in options if option.reroll == chosen), 0)
    return Difference(
        round=miss.round,
        target=round.target,
        dice=miss.dice,
        chosen=chosen,
        best=best.reroll,
        chance=float(chance),
        best_chance=float(best.chance),
        cost=float((best.chance - chance) * round.points),
    )


@lru_cache(maxsize=256)
def _luck_by_total(rules: Rules, played: tuple[int, ...]) -> dict[int, Luck]:
    totals = total_chances(rules.rounds[index] for index in played)
    return {
        total: Luck(total, float(up_to - chance), float(chance))
        for (total, chance), up_to in zip(totals.items(), accumulate(totals.values()), strict=True)
    }
