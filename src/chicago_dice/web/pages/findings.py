"""What the lesson and the fair page share. Each is a frame, whose script asks for the findings
in a table's throws, and asks again as the game goes on.
"""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response

from chicago_dice.features import records
from chicago_dice.features.lesson.seen import Seen, seen_in
from chicago_dice.features.lesson.state import about_charts, earlier_games
from chicago_dice.game.rule_sets.variants import stored_rules, variant_of
from chicago_dice.game.rules import Rules
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.tables.view.public import overview
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.pages.rendering import template_for
from chicago_dice.web.requests import table_at, token_of
from chicago_dice.web.slow_work import runners_of


async def findings(
    request: Request, template: str, find: Callable[[Seen, Rules], dict[str, object]]
) -> Response:
    """`{html}`: the template, filled with what `find` makes of all the games, and today's rules."""
    table, token = await table_at(request), token_of(request)
    seen = await table.once(token, Seen, lambda: _seen_at(table, token))
    view = await table.ask(token, overview)
    rules = stored_rules(view.rules, view.rounds)
    too_soon, question = await table.ask(token, about_charts)
    page = {"root": "../", "table": view, "too_soon": too_soon, "question": question}

    def draw() -> str:
        found = find(seen, rules)
        return template_for(request, template).render(page, variant=variant_of(rules), **found)

    return json_response({"html": await runners_of(request).pages.do(draw)})


async def _seen_at(table: RunningTable, token: str | None) -> Seen:
    """Only the latest game is replayed, however many came before it."""
    earlier, record = await table.ask(
        token, lambda state: (earlier_games(state), records.record(state))
    )
    return await table.runners.replays.do(lambda: earlier + seen_in(record.replay()))
