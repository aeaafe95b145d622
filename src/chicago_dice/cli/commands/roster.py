"""`chicago roster`: the names that a class list yields."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from chicago_dice import limits
from chicago_dice.errors import MalformedError
from chicago_dice.locales import ENGLISH, Language

if TYPE_CHECKING:
    from chicago_dice.rosters.reader import Roster

_LEFT_OUT_SHOWN = 10
# The option that settles each of these refusals.
_OPTIONS = {"unclear_column": "--column", "wrong_encoding": "--encoding"}

ColumnOption = Annotated[
    str | None,
    typer.Option(
        "--column",
        metavar="C",
        help="Where the roster's names are, if that is unclear: a column's number or heading,"
        " first and last names as 2+1, or all for every cell.",
    ),
]
EncodingOption = Annotated[
    str | None,
    typer.Option(
        "--encoding",
        metavar="NAME",
        help="The roster's encoding, if its letters come out wrong: such as cp1252, cp1250 or"
        " mac-roman. By default it is detected.",
    ),
]


def roster(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Text, a spreadsheet or docx.")],
    column: ColumnOption = None,
    encoding: EncodingOption = None,
) -> None:
    """Print the names in a class list, one a line.

    \b
    Examples:
      chicago roster class.xlsx
      chicago roster class.csv --column 2+1
      chicago roster class.csv --encoding cp1250
    """
    # As UTF-8 whatever the locale, so that no name is lost on its way into a file or a pipe.
    typer.echo("\n".join(roster_in(file, column, encoding).names).encode())


def roster_in(
    file: Path, column: str | None, encoding: str | None, language: Language = ENGLISH
) -> "Roster":
    """Reads the file, and says on standard error what a person should check."""
    from chicago_dice.rosters.reader import read_roster

    try:
        with file.open("rb") as opened:
            data = opened.read(limits.ROSTER_BYTES + 1)
    except OSError as error:
        raise MalformedError(f"Cannot read {str(file)!r}: {error.strerror}.") from None
    try:
        found = read_roster(data, column, encoding, language)
    except MalformedError as refusal:
        if (option := _OPTIONS.get(refusal.code)) is None:
            raise
        raise MalformedError(f"{refusal} Give your choice with {option}.", refusal.code) from None
    if found.encoding:
        advice = "If some letters look wrong, name another encoding with --encoding."
        typer.echo(f"The roster was read as {found.encoding}. {advice}", err=True)
    for entry in found.left_out[:_LEFT_OUT_SHOWN]:
        typer.echo(f"Line {entry.line} was left out: {entry.name[:60]!r}", err=True)
    if (more := len(found.left_out) - _LEFT_OUT_SHOWN) > 0:
        typer.echo(f"And {more:,} more.", err=True)
    return found
