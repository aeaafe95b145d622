"""The lesson's plan, its slides, the class's answers, and the charts of a table's own throws."""

from collections import Counter

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice.features.lesson import plan
from chicago_dice.features.lesson.answering import LEEWAY
from chicago_dice.features.lesson.export import Rows, answer_rows
from chicago_dice.features.lesson.screens import screen_for
from chicago_dice.features.lesson.seen import Seen
from chicago_dice.game.rules import Rules
from chicago_dice.printing import workbook
from chicago_dice.printing.csv_export import as_text, csv_of
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.pages.findings import findings
from chicago_dice.web.pages.play import known_code
from chicago_dice.web.pages.rendering import render, template_for
from chicago_dice.web.requests import language_of, table_at, token_of
from chicago_dice.web.slow_work import runners_of

_PRIVATE = {"Cache-Control": "no-store"}


async def lesson_plan(request: Request) -> Response:
    return render(request, "features/lesson/plan.html", parts=plan.PARTS, ways=Counter(plan.SUMS))


async def lesson_page(request: Request) -> Response:
    return render(request, "features/lesson/page.html", code=await known_code(request))


async def lesson_findings(request: Request) -> Response:
    def find(seen: Seen, rules: Rules) -> dict[str, object]:
        return {"seen": seen, "hits": seen.hit_counts(rules), "sums": seen.sum_counts(rules)}

    return await findings(request, "features/lesson/findings.html", find)


async def slide(request: Request) -> Response:
    """`{html}`: the slide for the teacher, for a pupil, or without a token for the projector."""
    table, token = await table_at(request), token_of(request)
    html = ""
    if screen := await table.ask(token, screen_for, token):
        for_the_room = "projector" if screen.slide.task else "watching"
        reader = "teacher" if screen.teacher else "pupil" if screen.pupil else for_the_room
        template = template_for(request, f"features/lesson/slides/{reader}.html")
        html = template.render(screen=screen, plan=plan, leeway=LEEWAY)
    response = json_response({"html": html})
    response.headers.update(_PRIVATE)
    return response


async def answers_csv(request: Request) -> Response:
    rows = await _answers(request)
    header, *body = ([as_text(c) if isinstance(c, str) else c for c in row] for row in rows)
    return Response(csv_of([*map(str, header)], body), media_type="text/csv", headers=_PRIVATE)


async def answers_xlsx(request: Request) -> Response:
    worksheets = {"Answers": await _answers(request)}
    book = await runners_of(request).pages.do(
        lambda: workbook.workbook_of("", worksheets, wide=True)
    )
    return Response(book, media_type=workbook.MEDIA_TYPE, headers=_PRIVATE)


async def _answers(request: Request) -> Rows:
    table, token = await table_at(request), token_of(request)
    return await table.ask(token, answer_rows, token, language_of(request).say)


ROUTES = [
    Route("/lesson-plan", lesson_plan),
    Route("/{code}/lesson", lesson_page),
    Route("/api/pages/{code}/lesson", lesson_findings),
    Route("/api/pages/{code}/slide", slide),
    Route("/api/pages/{code}/answers.csv", answers_csv),
    Route("/api/pages/{code}/answers.xlsx", answers_xlsx),
]
