"""Are these dice fair? The faces that a table has thrown, and how to check a game."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.features import records
from chicago_dice.features.lesson.fairness import FEWEST_DICE, fairness_of
from chicago_dice.features.lesson.seen import Seen
from chicago_dice.game.checking.record import Record
from chicago_dice.game.rules import Rules
from chicago_dice.tables.view.public import overview
from chicago_dice.web.pages.findings import findings
from chicago_dice.web.pages.play import known_code
from chicago_dice.web.pages.rendering import render
from chicago_dice.web.requests import number_in, table_at, token_of


async def fair_page(request: Request) -> Response:
    return render(request, "findings/fair.html", code=await known_code(request))


async def fair_findings(request: Request) -> Response:
    """The faces are the whole table's. The commitment is that of `game`, by default the latest."""
    game = number_in(request, "game")
    table, token = await table_at(request), token_of(request)
    number = (await table.ask(token, overview)).game if game is None else game
    record = await table.once(
        token, Record, lambda: table.ask_about(token, number, records.record), number
    )

    def find(seen: Seen, rules: Rules) -> dict[str, object]:
        return {
            "fairness": fairness_of(seen.faces),
            "fewest_dice": FEWEST_DICE,
            "record": record,
            "game": number,
        }

    return await findings(request, "findings/fair-findings.html", find)


ROUTES = [
    Route("/{code}/fair", fair_page),
    Route("/api/pages/{code}/fair", fair_findings),
]
