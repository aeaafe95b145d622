"""`chicago sheet`: score sheets to print."""

import sys
from os.path import realpath
from pathlib import Path
from typing import Annotated, Literal

import typer

from chicago_dice.cli.commands.roster import ColumnOption, EncodingOption, roster_in
from chicago_dice.cli.options import RulesOption, asked_rules
from chicago_dice.cli.output import write_output
from chicago_dice.errors import MalformedError
from chicago_dice.locales import Language, find_language, languages

_NAMES_REPORTED = 10


def sheet(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="The PDF to write.")
    ],
    names: Annotated[list[str] | None, typer.Argument(metavar="NAME", help="The players.")] = None,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="How many to make room for. Without names, six."),
    ] = None,
    roster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Names from a list, CSV, TSV or xlsx.")
    ] = None,
    column: ColumnOption = None,
    encoding: EncodingOption = None,
    rules: RulesOption = "chicago",
    paper: Annotated[
        Literal["a4", "letter"], typer.Option(case_sensitive=False, help="The paper size.")
    ] = "a4",
    pupils: Annotated[
        bool,
        typer.Option(
            "--pupils", help="A page a pupil, for a prediction, the faces, the sum and the points."
        ),
    ] = False,
    record: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Print the game in this record, filled in."),
    ] = None,
    font: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A font for other scripts, such as Chinese."),
    ] = None,
    lang: Annotated[
        str, typer.Option(metavar="TAG", help="The sheets' language, such as es or ar.")
    ] = "en",
) -> None:
    """Write score sheets to print, for any group and any rules.

    \b
    Examples:
      chicago sheet Ana Ben Priya --rules point -o sheet.pdf
      chicago sheet --roster class.xlsx --pupils -o class.pdf
    """
    from chicago_dice.features.lesson.worksheet import worksheets
    from chicago_dice.game.rule_sets.variants import as_rules, variant_of
    from chicago_dice.printing.pages import blank_pages, filled_pages
    from chicago_dice.printing.pdf import sheet_pdf
    from chicago_dice.printing.record_file import read_record

    language = _printable(lang, font)
    if column is not None and roster is None:
        raise MalformedError("--column says where a roster's names are, so it needs --roster.")
    if encoding is not None and roster is None:
        raise MalformedError("--encoding says how a roster is stored, so it needs --roster.")
    if record is None:
        listed = roster_in(roster, column, encoding, language) if roster else None
        lay_out = worksheets if pupils else blank_pages
        variant = variant_of(as_rules(asked_rules(rules)))
        everyone = _everyone(names or [], listed.names if listed else [])
        pages = lay_out(variant, everyone, players, listed.teams if listed else None)
    elif names or roster or pupils or players is not None or rules != "chicago":
        raise MalformedError(
            "A record has its own players and rules, so --record goes with --paper, --font and"
            " --lang only."
        )
    else:
        pages = filled_pages(read_record(record))
    if realpath(output) in (realpath(each) for each in (roster, record, font, rules) if each):
        raise MalformedError(f"The PDF would overwrite {str(output)!r}. Give -o another name.")
    write_output(output, sheet_pdf(pages, paper, font, language))
    _report_undrawable([name for page in pages for name in page.names()], font)
    print(f"Wrote {len(pages):,} {'page' if len(pages) == 1 else 'pages'} to {output}.")


def _printable(tag: str, font: Path | None) -> Language:
    from chicago_dice.printing.glyphs import can_print, cannot_shape

    language = find_language(tag)
    if language is None:
        raise MalformedError(f"There is no language {tag!r}. Choose from {', '.join(languages())}.")
    if can_print(language, font):
        return language
    if cannot_shape(language.name):
        fault = "cannot be shaped without uharfbuzz, which this computer lacks. Print"
    else:
        lacking = repr(str(font)) if font else "the PDF's own font"
        fault = f"needs letters that {lacking} lacks. Give --font one that has them, or print"
    raise MalformedError(f"--lang {language.tag} {fault} from the browser, at /sheet.")


def _everyone(names: list[str], listed: list[str]) -> list[str]:
    from chicago_dice.rosters.lineup import checked_names

    typed = [(f"name {number}", name) for number, name in enumerate(names, 1)]
    return checked_names(typed + [("in the roster", name) for name in listed])


def _report_undrawable(names: list[str], font: Path | None) -> None:
    from chicago_dice.printing.glyphs import cannot_shape, undrawable

    faults = undrawable(names, font)
    if not faults:
        return
    lines = ["Warning: the PDF cannot draw these characters, and shows a box for each:"]
    for name, missing in list(faults.items())[:_NAMES_REPORTED]:
        lines.append(f"  {' '.join(missing)} in {name}")
    if len(faults) > _NAMES_REPORTED:
        lines.append(f"  and some in {len(faults) - _NAMES_REPORTED:,} more names")
    if any(map(cannot_shape, faults)):
        lines.append(
            "Scripts such as Arabic and Hebrew cannot be shaped without uharfbuzz, which this"
            " computer lacks. Print from the browser, at /sheet."
        )
    else:
        lines.append("Give a font that has them with --font, or print from the browser, at /sheet.")
    print(*lines, sep="\n", file=sys.stderr)
