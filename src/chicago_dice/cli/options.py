"""Options that several commands share, so that they read the same everywhere."""

from typing import Annotated

import typer

from chicago_dice.game.variants import VARIANTS


def _complete_rules(incomplete: str) -> list[str]:
    return [name for name in VARIANTS if name.startswith(incomplete)]


RulesOption = Annotated[
    str,
    typer.Option(
        "--rules",
        metavar="R",
        autocompletion=_complete_rules,
        help="The rule set: chicago, point, double-roll, three-dice or three-dice+double-roll."
        " Each also takes +twelve-rounds.",
    ),
]
DataOption = Annotated[
    str | None,
    typer.Option(
        "--data",
        metavar="FILE_OR_URL",
        envvar="CHICAGO_DATA",
        help="Where games are kept: a SQLite file or a postgresql:// URL."
        " By default, a file in your data folder.",
    ),
]
SeedOption = Annotated[
    str | None,
    typer.Option("--seed", metavar="S", help="Any text. The same seed gives the same dice."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
CodeArgument = Annotated[
    str, typer.Argument(metavar="CODE", help="The table's code, as chicago games lists it.")
]
