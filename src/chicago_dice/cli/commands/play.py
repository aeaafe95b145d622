"""`chicago play`: a game in the terminal."""

import signal
import sys
from typing import Annotated

import typer

from chicago_dice import limits
from chicago_dice.cli.options import DataOption, RulesOption, SeedOption, asked_rules
from chicago_dice.errors import MalformedError
from chicago_dice.game.terms import Latecomers, Order, Ties


def play(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="NAME", help="The players. Without any, it asks."),
    ] = None,
    rules: RulesOption = "chicago",
    bots: Annotated[int, typer.Option(metavar="N", help="Seat this many bots as well.")] = 0,
    order: Annotated[
        Order,
        typer.Option(
            metavar="O",
            case_sensitive=False,
            help="clockwise; straight, all of a player's rounds in a row; or together, everyone"
            " at once.",
        ),
    ] = "clockwise",
    ties: Annotated[
        Ties,
        typer.Option(
            metavar="T", case_sensitive=False, help="share, or playoff for extra rounds at 7."
        ),
    ] = "share",
    latecomers: Annotated[
        Latecomers,
        typer.Option(
            metavar="L",
            case_sensitive=False,
            help="current, to start at the table's round; or catch-up, to play the rounds missed.",
        ),
    ] = "current",
    turn_seconds: Annotated[
        int, typer.Option(metavar="N", show_default=False, help="Throw for whoever takes longer.")
    ] = 0,
    real_dice: Annotated[
        bool, typer.Option("--real-dice", help="Throw your own dice, and have the score kept.")
    ] = False,
    seed: SeedOption = None,
    resume: Annotated[
        bool,
        typer.Option(
            "--resume",
            help="Go on at the table whose code follows, or else with the latest unfinished game.",
        ),
    ] = False,
    auto: Annotated[
        bool, typer.Option("--auto", help="Ask nothing, and follow the coach to the end.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print only the game's record on standard output.")
    ] = False,
    data: DataOption = None,
) -> None:
    """Play a game in the terminal.

    The keys are shown as you play. Every throw is saved, so Ctrl-C loses nothing.

    \b
    Examples:
      chicago play Ana Ben Priya
      chicago play Ana --bots 2 --rules point --ties playoff
      chicago play --resume BCDFG
      chicago play Ana Ben --auto --seed demo --json
    """
    from chicago_dice.tables.actions import NewTable
    from chicago_dice.terminal import set_up
    from chicago_dice.terminal.run import Run

    if sys.stdin.isatty():
        # What starts the game may ignore Ctrl-C, and the game would inherit that.
        signal.signal(signal.SIGINT, signal.default_int_handler)
    names = names or []
    agreed = NewTable(
        asked_rules(rules), order, ties, latecomers, real_dice, seed, turn_seconds=turn_seconds
    )
    visit = Run(data, auto=auto, as_json=as_json, out=sys.stderr if as_json else sys.stdout)
    if resume:
        if agreed != NewTable() or bots or len(names) > 1:
            raise MalformedError(
                "A saved game has its own players and rules, so --resume takes only its code,"
                " --auto, --json and --data."
            )
        visit.resume(names[0] if names else None)
        return
    if bots < 0:
        raise MalformedError(f"--bots takes 0 or more, not {bots}.")
    if len(names) + bots > limits.SEATS:
        raise MalformedError(f"A table seats up to {limits.SEATS:,} players and bots in all.")
    if auto and real_dice:
        raise set_up.nobody_to_throw()
    visit.begin(set_up.with_players(agreed, names, ask_on=None if auto else visit.out), bots)
