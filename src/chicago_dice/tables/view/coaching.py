"""What the coach tells one player: a hint in a turn, and a warning before leaving."""

import msgspec

from chicago_dice.chances.coach import advise_round
from chicago_dice.errors import NotNowError, NotYoursError
from chicago_dice.game.leaving import cost_of_leaving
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


def hint(table: TableState, seat: int) -> Hint:
    if not table.settings.coach:
        raise NotYoursError(phrase("The host has turned the coach off."), "coach_off")
    turn = open_turn(table.game, seat)
    if not turn.dice:
        raise NotNowError(phrase("There is nothing to choose before a throw."), "nothing_thrown")
    advice = advise_round(table.game.progress.round_rules(turn.round), turn.dice, turn.throw - 1)
    options = [Reroll(each.reroll, float(each.chance)) for each in advice.options]
    return Hint(turn.round, turn.throw, options)


def cost(table: TableState, seat: int) -> dict[str, object]:
    """What going away, or being removed, would cost the seat now; and if the table could throw."""
    by_hand = table.terms.real_dice or table.game.sheet.player(seat).bot
    may_autoplay = not by_hand and seat not in table.autoplay
    return cost_of_leaving(table.game, seat)._asdict() | {"may_autoplay": may_autoplay}
