"""The lesson for a projector: what a table's own throws show."""

from collections import Counter
from dataclasses import replace

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.chances.comparison import Count
from chicago_dice.features.lesson.seen import Seen
from chicago_dice.game.rules import SIDES, Rules
from chicago_dice.web.pages.findings import findings
from chicago_dice.web.pages.play import known_code
from chicago_dice.web.pages.rendering import render


async def lesson_plan(request: Request) -> Response:
    faces = range(1, SIDES + 1)
    ways = Counter(one + other for one in faces for other in faces)
    return render(request, "features/lesson/plan.html", ways=ways)


async def lesson_page(request: Request) -> Response:
    return render(request, "features/lesson/page.html", code=await known_code(request))


async def lesson_findings(request: Request) -> Response:
    def find(seen: Seen, rules: Rules) -> dict[str, object]:
        """Each target has one bar, from before it is played, however many rounds have it."""
        found = seen.findings
        played = {count.value: count for count in found.hits}
        targets = {*played, *(round.target for round in rules.rounds)}
        hits = tuple(played.get(target, Count(target, 0, 0, 0)) for target in sorted(targets))
        return {"lesson": replace(found, hits=hits)}

    return await findings(request, "features/lesson/findings.html", find)


ROUTES = [
    Route("/lesson-plan", lesson_plan),
    Route("/{code}/lesson", lesson_page),
    Route("/api/pages/{code}/lesson", lesson_findings),
]
