"""What the lesson and the fair page share. Each is a frame, whose script asks for the findings
in a table's throws, and asks again as the game goes on.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from weakref import WeakKeyDictionary

from starlette.requests import Request
from starlette.responses import Response

from chicago_dice.chances.fairness import thrown_faces
from chicago_dice.chances.lesson import Lesson, lesson, pooled
from chicago_dice.game.checking.record import Record
from chicago_dice.game.rule_sets.variants import variant_of
from chicago_dice.game.rules import Rules
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.tables.view.public import table_view
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.pages.rendering import templates_for
from chicago_dice.web.requests import table_at, token_of
from chicago_dice.web.slow_work import runners_of


class Seen(NamedTuple):
    """What one game has shown, or several together."""

    lesson: Lesson
    faces: Counter[int]


# A game cannot change after its rematch, so it is replayed once while its table is in memory.
_earlier_games: WeakKeyDictionary[RunningTable, list[Seen]] = WeakKeyDictionary()


async def findings(
    request: Request, template: str, find: Callable[[Seen, Rules], dict[str, object]]
) -> Response:
    """`{html}`: the template, filled with what `find` makes of all the games, and today's rules."""
    table, token = await table_at(request), token_of(request)
    seen = await table.once(token, Seen, lambda: _seen_at(request, table))
    view, rules = await table.read(
        token, lambda state: (table_view(state, seats=()), state.terms.rules)
    )

    def draw() -> str:
        return (
            templates_for(request)
            .get_template(template)
            .render(root="../", table=view, variant=variant_of(rules), **find(seen, rules))
        )

    return json_response({"html": await runners_of(request).pages.do(draw)})


async def _seen_at(request: Request, table: RunningTable) -> Seen:
    """A game at a time, so that other tables' replays get their turn in between."""
    token, replays = token_of(request), runners_of(request).replays

    async def seen_in(game: int) -> Seen:
        return await replays.do(partial(_look_at, await table.record(token, game)))

    latest = await table.read(token, lambda state: state.game_number)
    earlier = _earlier_games.setdefault(table, [])
    for game in range(len(earlier) + 1, latest):
        earlier.append(await seen_in(game))
    return await replays.do(partial(_together, [*earlier, await seen_in(latest)]))


def _look_at(record: Record) -> Seen:
    state = record.replay()
    return Seen(lesson([state]), Counter(thrown_faces(state)))


def _together(games: list[Seen]) -> Seen:
    faces = sum((game.faces for game in games), Counter[int]())
    return Seen(pooled([game.lesson for game in games]), faces)
