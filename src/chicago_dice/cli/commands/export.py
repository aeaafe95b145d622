"""`chicago export`: a game as a record or a spreadsheet, or a table's standings."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from chicago_dice.cli.options import CodeArgument, DataOption
from chicago_dice.cli.output import write_output
from chicago_dice.errors import MalformedError

Format = Literal["record", "sheet", "throws", "standings"]

_BY_SUFFIX: dict[str, Format] = {".csv": "sheet", ".xlsx": "standings"}


def export(
    code: CodeArgument,
    game: Annotated[
        int | None,
        typer.Option(metavar="N", help="Which of the table's games. By default, the latest."),
    ] = None,
    format: Annotated[
        Format | None,
        typer.Option(
            metavar="F",
            case_sensitive=False,
            help="record is JSON, sheet is CSV with a row a player, and throws is CSV with a row"
            " a throw. standings has all the games, as CSV or, if FILE ends in .xlsx, for Excel."
            " By default record; sheet if FILE ends in .csv, and standings if in .xlsx.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output."),
    ] = None,
    data: DataOption = None,
) -> None:
    """Write out a saved game, as JSON or CSV, or a table's standings.

    \b
    Examples:
      chicago export BCDFG -o game.json
      chicago export BCDFG --game 2 --format throws -o throws.csv
      chicago export BCDFG -o evening.xlsx
    """
    from chicago_dice.features import records
    from chicago_dice.features.evening.export import evening_csv, evening_xlsx
    from chicago_dice.features.evening.sheet import evening_sheet
    from chicago_dice.printing.csv_export import sheet_csv, throws_csv
    from chicago_dice.printing.record_file import record_json
    from chicago_dice.tables.tokens import OWNER
    from chicago_dice.terminal.owner import with_registry

    suffix = output.suffix.lower() if output else ""
    format = format or _BY_SUFFIX.get(suffix, "record")
    if format != "standings":
        record = with_registry(
            data, lambda registry, _: registry.table(code).ask_about(OWNER, game, records.record)
        )
        content = {"record": record_json, "sheet": sheet_csv, "throws": throws_csv}[format](record)
    elif game is None:
        sheet = with_registry(data, lambda registry, _: evening_sheet(registry.table(code), OWNER))
        content = (evening_xlsx if suffix == ".xlsx" else evening_csv)(sheet)
    else:
        raise MalformedError("The standings are of all the games. Leave --game out.")
    if output is None or str(output) == "-":
        sys.stdout.buffer.write(content)
        return
    write_output(output, content)
    print(f"Wrote the {format} to {str(output)!r}.")
