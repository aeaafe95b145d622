"""The ready-made evening: three short games, each with one more way to throw than the last."""

from functools import lru_cache

import msgspec

from chicago_dice.chances.duration import game_seconds
from chicago_dice.game.rule_sets.variants import as_rules
from chicago_dice.game.rule_sets.written_rules import write_rounds
from chicago_dice.game.rules import Rules
from chicago_dice.tables.actions.hosting import configure
from chicago_dice.tables.notes import Entry
from chicago_dice.tables.settings import usual_turn_seconds
from chicago_dice.tables.table_state import TableState

SPELLINGS = ("chicago+quick", "double-roll+quick", "point+quick+seven-last")
GAMES = tuple(map(as_rules, SPELLINGS))


class ProgrammeView(msgspec.Struct, frozen=True, gc=False):
    """So many of the `games` are `done`. The one after those is under way, or comes next."""

    games: tuple[str, ...]
    done: int


@lru_cache(maxsize=64)
def minutes_for(players: int, *, together: bool) -> int:
    return round(sum(game_seconds(rules, players, together=together) for rules in GAMES) / 60)


def change_to(table: TableState, rules: Rules) -> list[Entry]:
    """Gives a lobby these rules, unless a setting forbids them. A usual timer follows them."""
    if table.opened.rules == rules.name:
        return []
    opened = msgspec.structs.replace(table.opened, rules=rules.name, rounds=write_rounds(rules))
    for owner in table.owners_of_settings():
        owner.settings.checked(opened.terms())
    if table.settings.turn_seconds != usual_turn_seconds(table.terms):
        return [opened]
    return [opened, *configure(table, {"turn_seconds": usual_turn_seconds(opened.terms())})]
