"""`chicago simulate`: many games really thrown, against the exact odds."""

import json
import sys
from functools import partial
from typing import Annotated

import typer

from chicago_dice.chances.exact import odds
from chicago_dice.chances.simulation import Simulation, simulate_with_progress
from chicago_dice.cli.options import JsonOption, RulesOption, SeedOption, asked_rules
from chicago_dice.game.rule_sets.variants import variant_of

_GAMES_WORTH_A_PROGRESS_BAR = 2_000_000


def simulate(
    games: Annotated[int, typer.Option(metavar="N", help="How many one-player games to play.")],
    rules: RulesOption = "chicago",
    seed: SeedOption = None,
    as_json: JsonOption = False,
) -> None:
    """Throw many games, and set them against the exact odds.

    The dice are really thrown, and every reroll is the coach's.

    \b
    Examples:
      chicago simulate --games 1000000 --rules point --seed demo
      chicago simulate --games 1000 --json
    """
    from rich.console import Console
    from rich.progress import Progress

    unseen = games < _GAMES_WORTH_A_PROGRESS_BAR or not sys.stderr.isatty()
    with Progress(console=Console(stderr=True), transient=True, disable=unseen) as progress:
        advance = partial(progress.advance, progress.add_task("Throwing", total=games))
        seen = simulate_with_progress(games, asked_rules(rules), seed, advance)
    if as_json:
        counts = {"games": seen.games, "mean": seen.mean, "hits": seen.hits, "totals": seen.totals}
        print(json.dumps({"rules": seen.rules.name} | counts))
    else:
        _print_comparison(seen)


def _print_comparison(seen: Simulation) -> None:
    from chicago_dice.chances.comparison import compare_hits, compare_totals
    from chicago_dice.cli.figures import bands, print_heading, print_table

    def row(label: object, count: int, expected: float) -> tuple[tuple[object, ...], float]:
        shares = f"{count / seen.games:.3%}", f"{expected / seen.games:.3%}"
        return (label, f"{count:,}", f"{expected:,.1f}", *shares), count

    variant = variant_of(seen.rules)
    print_heading(f"{variant.title}: {seen.games:,} {'game' if seen.games == 1 else 'games'}\n")
    print_table(
        (variant.target_word.title(), "Hits", "Expected", "Seen", "Exact"),
        [row(count.value, count.seen, count.expected) for count in compare_hits(seen)],
    )
    print()
    exact, totals, rows = odds(seen.rules), compare_totals(seen), []
    for label, band in bands(exact.totals).items():
        counts = [totals[total] for total in band]
        rows.append(row(label, sum(c.seen for c in counts), sum(c.expected for c in counts)))
    print_table(("Total", "Games", "Expected", "Seen", "Exact"), rows)
    print(f"\nMean total: {seen.mean:.4f} seen, {float(exact.mean):.4f} exact")
