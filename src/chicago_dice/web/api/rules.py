"""Rules in the reader's language, and the editor's figures. Private to our own pages."""

from typing import Annotated, Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice import limits
from chicago_dice.chances.duration import game_seconds
from chicago_dice.chances.exact import odds
from chicago_dice.chances.wording import decimal, percent
from chicago_dice.game.rule_sets.variants import (
    BASE_VARIANTS,
    as_rules,
    find_variant,
    is_spelling,
    own_title,
    variant_of,
)
from chicago_dice.game.rule_sets.written_rules import (
    WrittenRound,
    fit_for_a_table,
    read_rounds,
    write_rounds,
)
from chicago_dice.game.rules import UNNAMED, Rules
from chicago_dice.game.terms import Order
from chicago_dice.phrases import Phrase, plural
from chicago_dice.web.addresses import phones_url
from chicago_dice.web.api.openapi import json_response
from chicago_dice.web.requests import language_of, read_json, settings_of
from chicago_dice.web.slow_work import in_turn


class Played(msgspec.Struct):
    """Rules as a table gives them. Without `rounds`, only a spelling can be described."""

    name: Annotated[str, msgspec.Meta(max_length=1000)]
    rounds: tuple[WrittenRound, ...] = ()


class Draft(msgspec.Struct):
    # Not yet `WrittenRules`, so that a fault in them is told by its round.
    rules: str | dict[str, Any]
    players: int


class Plan(msgspec.Struct):
    """All but the rule set. `modifiers` are the spellings of house rules."""

    players: Annotated[int, msgspec.Meta(ge=1, le=limits.SEATS)]
    order: Order
    modifiers: tuple[str, ...]


async def words(request: Request) -> Response:
    """`{title, description}`."""
    played, say = await read_json(request, Played), language_of(request).say
    if played.rounds:
        variant = variant_of(read_rounds(played.rounds, played.name))
    elif is_spelling(played.name):
        variant = find_variant(played.name)
    else:
        return json_response({"title": say(own_title(played.name)), "description": ""})
    return json_response({"title": say(variant.title), "description": say(variant.description)})


async def figures(request: Request) -> Response:
    """What the editor shows: the rules written out, and their figures in words."""
    draft, say = await read_json(request, Draft), language_of(request).say
    rules = fit_for_a_table(as_rules(draft.rules))

    def work_out() -> dict[str, object]:
        exact, variant = odds(rules, draft.players), variant_of(rules)
        return {
            "name": None if variant.base or rules.name == UNNAMED else rules.name,
            "rounds": write_rounds(rules),
            "description": say(variant.description),
            "chances": [say(percent(round.chance)) for round in exact.rounds],
            "zero": say(percent(exact.zero)),
            "mean": say(decimal(exact.mean, 1)),
            "tie": say(percent(exact.tie)),
            "in_turn": say(_length(rules, draft.players, together=False)),
            "together": say(_length(rules, draft.players, together=True)),
        }

    return json_response(await in_turn(request, work_out))


async def lengths(request: Request) -> Response:
    """How long a game of each rule set would take, in words."""
    plan, say = await read_json(request, Plan), language_of(request).say

    def length(name: str) -> str:
        rules = as_rules("+".join([name, *plan.modifiers]))
        return say(_length(rules, plan.players, together=plan.order == "together"))

    names = [variant.rules.name for variant in BASE_VARIANTS]
    return json_response(await in_turn(request, lambda: {name: length(name) for name in names}))


async def site(request: Request) -> Response:
    """`{site}`: where a link to some rules must lead other devices, or null if none can come."""
    return json_response({"site": phones_url(settings_of(request))})


def _length(rules: Rules, players: int, *, together: bool) -> Phrase:
    minutes = max(round(game_seconds(rules, players, together=together) / 60), 1)
    if minutes < 120:
        return plural("about {count} minute", "about {count} minutes", minutes)
    return plural("about {count} hour", "about {count} hours", round(minutes / 60))


ROUTES = [
    Route("/api/pages/rules", words, methods=["POST"]),
    Route("/api/pages/rule-figures", figures, methods=["POST"]),
    Route("/api/pages/rule-lengths", lengths, methods=["POST"]),
    Route("/api/pages/site", site),
]
