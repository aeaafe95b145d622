"""What is worth saying after a throw, and after a round."""

from functools import lru_cache
from itertools import combinations
from typing import Literal

import msgspec

from chicago_dice.chances.solver import turn_chance
from chicago_dice.features.show.stakes import Kind, Stake, best_rival
from chicago_dice.game import events as ev
from chicago_dice.game.rules import Faces, may_reroll
from chicago_dice.game.state import GameState

_RARE_HIT = 1 / 15
_RARE_RUN = 1 / 10


class Moment(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """A stake that was won; a `run` of `value` hits; a `rare` hit, which comes once in `value`
    turns; or a turn that ended `near` its target, one off."""

    kind: Kind | Literal["run", "rare", "near"]
    value: int = 0


class RoundReport(msgspec.Struct, frozen=True):
    """How many `hits` a round had. `leader` is the seat that it put in front alone, if any."""

    round: int
    hits: int
    leader: int | None


def moments_of(
    state: GameState, play: ev.Thrown | ev.Marked, stake: Stake | None
) -> tuple[Moment, ...]:
    """The moments of a play that is about to be applied, the greatest first."""
    rules = state.progress.round_rules(play.round)
    if not play.hit:
        if isinstance(play, ev.Marked) or may_reroll(rules, play.throw):
            return ()
        return (Moment("near"),) if is_one_off(rules.target, play.dice) else ()
    moments = [Moment(_won(state, stake))] if stake else []
    if run := _run(state, play.seat, play.round):
        moments.append(Moment("run", run))
    if turn_chance(rules) <= _RARE_HIT:
        moments.append(Moment("rare", round(1 / turn_chance(rules))))
    return tuple(moments)


def report_on(state: GameState, round: int) -> RoundReport:
    """Visits every seat, as opening the next round does."""
    players = state.sheet.listed()

    def alone_in_front(after_round: int) -> int | None:
        totals = [sum(filter(None, player.scores[:after_round])) for player in players]
        top = max(totals, default=0)
        return players[totals.index(top)].seat if top and totals.count(top) == 1 else None

    hits = sum(1 for player in players if player.scores[round - 1])
    leader = alone_in_front(round) if hits and len(players) > 1 else None
    return RoundReport(round, hits, leader if leader != alone_in_front(round - 1) else None)


def pair_sums(dice: Faces) -> set[int]:
    """Every target that these dice would hit."""
    return {sum(pair) for pair in combinations(dice, min(len(dice), 2))}


@lru_cache(maxsize=4096)
def is_one_off(target: int, dice: Faces) -> bool:
    return min(abs(target - each) for each in pair_sums(dice)) == 1


def _won(state: GameState, stake: Stake) -> Kind:
    """The first points of the whole game also take the lead."""
    rival = best_rival(state, state.sheet.player(stake.seat))
    return "lead" if stake.kind == "first" and rival and not rival.total else stake.kind


def _run(state: GameState, seat: int, round: int) -> int:
    """How many hits in a row this one makes, or 0 if that is nothing unusual under these rules."""
    rounds, scores = state.terms.rules.rounds, state.sheet.player(seat).scores
    if round > len(rounds):
        return 0
    length, chance = 1, turn_chance(rounds[round - 1])
    while length < round and scores[round - 1 - length]:
        chance *= turn_chance(rounds[round - 1 - length])
        length += 1
    return length if length > 1 and chance <= _RARE_RUN else 0
