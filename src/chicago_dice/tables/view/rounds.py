"""The rounds as the screens see them: the rules of each, and where the present one stands."""

from functools import lru_cache

import msgspec

from chicago_dice.chances.solver import hit_chance
from chicago_dice.game.progress import Status
from chicago_dice.game.rule_sets.variants import variant_of
from chicago_dice.game.rules import Round, Rules, playoff_round
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.view.seats import Named, named


class RoundView(msgspec.Struct, frozen=True):
    """`chance` is that of a hit, with best play."""

    target: int
    dice: int
    rerolls: tuple[int, ...]
    points: int
    chance: float


class RulesView(msgspec.Struct, frozen=True):
    """`best` is the total of a game in which every round is hit. `vocabulary` is "target", or
    "point" for Point!, which also calls a throw a pass.
    """

    name: str
    rounds: list[RoundView]
    playoff: RoundView
    best: int
    rerolls: bool
    vocabulary: str


class Now(msgspec.Struct, frozen=True, gc=False):
    """Where the game stands."""

    status: Status
    round: int | None
    target: int | None
    # Who has the dice, where players take turns, and who gets them next.
    thrower: Named | None
    next: Named | None
    # How many the table still waits for in this round, and how many are done with it.
    waiting: int
    played: int
    # Only those who are catching up still owe a turn.
    overtime: bool
    # The whole table is done with rounds 1 to this.
    past_rounds: int
    # It counts from 1, and is 0 outside a playoff.
    playoff_round: int
    contenders: int
    # Ending on top is then not yet a win.
    playoff_may_follow: bool
    # The table waits for the host before this round.
    held: bool
    # The seconds that a turn gets, or 0 while no timer runs.
    allowance: float


def rules_view(rules: Rules) -> RulesView:
    return RulesView(
        rules.name,
        [_round_view(each) for each in rules.rounds],
        _round_view(playoff_round(rules)),
        rules.best,
        any(each.rerolls for each in rules.rounds),
        variant_of(rules).vocabulary,
    )


def now(table: TableState) -> Now:
    state, progress = table.game, table.game.progress
    round, next_up = progress.round, progress.next_up()
    owing, behind, contenders = len(progress.owing), len(progress.behind), len(progress.contenders)
    level = state.sheet.present_count - behind if progress.status == "playing" else contenders
    return Now(
        status=progress.status,
        round=round,
        target=progress.round_rules(round).target if round else None,
        thrower=named(table, progress.thrower) if progress.thrower else None,
        next=named(table, next_up) if next_up else None,
        waiting=owing or behind,
        played=level - owing,
        overtime=bool(behind and not owing),
        past_rounds=progress.past_rounds,
        playoff_round=(round or 0) - len(state.terms.rules.rounds) if contenders else 0,
        contenders=contenders,
        playoff_may_follow=state.terms.ties == "playoff" and progress.status == "playing",
        held=table.held,
        allowance=table.allowance,
    )


@lru_cache(maxsize=1024)
def _round_view(rules: Round) -> RoundView:
    chance = round(float(hit_chance(rules)), 4)
    return RoundView(rules.target, rules.dice, rules.rerolls, rules.points, chance)
