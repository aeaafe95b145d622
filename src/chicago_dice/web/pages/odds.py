"""The odds page, and the simulation behind its button."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import ceil

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from chicago_dice import limits
from chicago_dice.chances.comparison import Count, compare_hits, compare_totals
from chicago_dice.chances.exact import odds, top_total_chances
from chicago_dice.chances.simulation import simulate_with_progress
from chicago_dice.chances.strategy_card import cards
from chicago_dice.chances.ways import first_throw_ways
from chicago_dice.errors import ChicagoError, IllegalError, TooLargeError
from chicago_dice.game.rule_sets.modifiers import MODIFIERS
from chicago_dice.game.rule_sets.variants import BASE_VARIANTS, Variant, find_variant, variant_of
from chicago_dice.game.rules import Rules
from chicago_dice.phrases import Phrase, phrase
from chicago_dice.web.pages.rendering import render
from chicago_dice.web.refusals import status_of
from chicago_dice.web.requests import rules_in, whole_number
from chicago_dice.web.slow_work import in_turn, runners_of

_MOST_BARS = 100


@dataclass(frozen=True, slots=True)
class Link:
    """Leads to the odds of `rules`."""

    label: Phrase
    rules: str
    chosen: bool


async def odds_page(request: Request) -> Response:
    rules = request.query_params.get("rules", "chicago")
    players = whole_number("players", request.query_params.get("players", "4"))
    variant = variant_of(rules_in(rules))

    def draw() -> Response:
        return _odds_page(request, variant, rules, players)

    # Rounds of one's own can be a hundred times the work, so they wait with the other slow jobs.
    return await (runners_of(request).pages.do(draw) if variant.base else in_turn(request, draw))


def _odds_page(request: Request, variant: Variant, asked: str, players: int) -> Response:
    rules = variant.rules
    exact = odds(rules, players)
    top, _ = top_total_chances(exact.totals, players)
    relatives = [_respelled(base.rules.name, variant.modifiers) for base in BASE_VARIANTS]
    compared = [
        (Link(each.title, each.rules.name, each == variant), odds(each.rules, players))
        for each in relatives
    ]
    if not variant.base:
        compared.insert(0, (Link(variant.title, asked, True), exact))
    return render(
        request,
        "odds/page.html",
        variant=variant,
        asked=asked,
        bases=[
            Link(base.title, each.rules.name, each == variant)
            for base, each in zip(BASE_VARIANTS, relatives, strict=True)
        ],
        extras=_modifier_links(variant.base, variant.modifiers) if variant.base else [],
        odds=exact,
        compared=compared,
        band=_band(rules),
        totals=_banded(exact.totals, rules),
        top_totals=_banded(top, rules),
        likeliest_top=max(top, key=top.__getitem__),
        ways={(round.target, round.dice): first_throw_ways(round) for round in rules.rounds},
        strategies=cards(rules),
    )


def _respelled(base: str, modifiers: Sequence[str]) -> Variant:
    return find_variant("+".join([base, *modifiers]))


def _modifier_links(base: str, chosen: Sequence[str]) -> list[Link]:
    """Each turns its modifier on or off. One that comes on pushes out any that it clashes with."""
    links = []
    for spelling, modifier in MODIFIERS.items():
        wanted = [] if spelling in chosen else [spelling]
        for other in chosen:
            with suppress(IllegalError):
                _respelled(base, [*wanted, other])
                wanted += [other] if other != spelling else []
        links.append(Link(modifier.label, _respelled(base, wanted).rules.name, spelling in chosen))
    return links


def _band(rules: Rules) -> int:
    """How many totals one bar of a chart stands for."""
    needed = ceil((rules.best + 1) / _MOST_BARS)
    return needed if needed <= 2 else 5 * ceil(needed / 5)


def _banded(amounts: Mapping[int, Fraction | float], rules: Rules) -> dict[int, float]:
    """The sum for each band, possible or not, by its lowest total."""
    band = _band(rules)
    sums = dict.fromkeys(range(0, rules.best + 1, band), 0.0)
    for total, amount in amounts.items():
        sums[total - total % band] += float(amount)
    return sums


async def simulation(request: Request) -> Response:
    """A piece of the page: what was seen, or why nothing was thrown."""
    rules = request.query_params.get("rules", "chicago")
    games = whole_number("games", request.query_params.get("games", ""))
    answered = asyncio.Event()

    def go_on(played: int) -> None:
        if answered.is_set():
            raise InterruptedError("The caller has hung up.")

    try:
        job = partial(_simulated, request, games, rules_in(rules), go_on)
        return await in_turn(request, job, runners_of(request).simulations)
    except ChicagoError as refusal:
        return render(request, "odds/refusal.html", status_of(refusal), message=refusal.message)
    finally:
        answered.set()


def _simulated(
    request: Request, games: int, rules: Rules, advance: Callable[[int], None]
) -> Response:
    dice = sum(round.dice * (1 + len(round.rerolls)) for round in rules.rounds)
    most = min(limits.WEB_SIMULATION_GAMES, limits.WEB_SIMULATION_DICE // dice)
    if games > most:
        raise TooLargeError(
            phrase(
                "This page plays at most {most} games at a time. For more, run {command}.",
                most=most,
                command="chicago simulate",
            )
        )
    seen = simulate_with_progress(games, rules, None, advance)
    counts = compare_totals(seen)
    thrown = _banded({each.value: each.seen for each in counts}, rules)
    expected = _banded({each.value: each.expected for each in counts}, rules)
    return render(
        request,
        "odds/simulation.html",
        variant=variant_of(rules),
        seen=seen,
        odds=odds(rules),
        hits=compare_hits(seen),
        band=_band(rules),
        totals=[Count(total, games, round(thrown[total]), expected[total]) for total in thrown],
    )


ROUTES = [
    Route("/odds", odds_page),
    Route("/odds/simulation", simulation, methods=["POST"]),
]
