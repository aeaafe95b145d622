"""What the coach tells one player: a hint in a turn, and a warning before leaving."""

import msgspec

from chicago_dice.chances.coach import advise_round
from chicago_dice.errors import NotNowError, NotYoursError
from chicago_dice.game.leaving import Cost, GivenBack, cost_of_leaving, given_back
from chicago_dice.game.referee import open_turn
from chicago_dice.game.rules import Positions
from chicago_dice.phrases import phrase
from chicago_dice.tables.table_state import TableState


class Reroll(msgspec.Struct):
    reroll: Positions
    chance: float


class Hint(msgspec.Struct):
    """The `options` in a seat's open turn, best first."""

    round: int
    throw: int
    options: list[Reroll]


class Absence(msgspec.Struct):
    """What going `away` or a `removal` would cost a seat now, and what a `restore` would give."""

    away: Cost
    removal: Cost
    restore: GivenBack
    # The table could throw for them instead.
    may_autoplay: bool


def hint(table: TableState, seat: int) -> Hint:
    if not table.settings.coach:
        raise NotYoursError(phrase("The host has turned the coach off."), "coach_off")
    turn = open_turn(table.game, seat)
    if not turn.dice:
        raise NotNowError(phrase("There is nothing to choose before a throw."), "nothing_thrown")
    advice = advise_round(table.game.progress.round_rules(turn.round), turn.dice, turn.throw - 1)
    options = [Reroll(each.reroll, float(each.chance)) for each in advice.options]
    return Hint(turn.round, turn.throw, options)


def absence(table: TableState, seat: int) -> Absence:
    game = table.game
    by_hand = table.terms.real_dice or game.sheet.player(seat).bot
    return Absence(
        cost_of_leaving(game, seat),
        cost_of_leaving(game, seat, removed=True),
        given_back(game, seat),
        may_autoplay=not by_hand and seat not in table.autoplay,
    )
