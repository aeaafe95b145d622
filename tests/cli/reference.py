"""Makes `docs/commands.md` from the help. Run `python -m tests.cli.reference` to write it."""

from pathlib import Path

import typer
from typer.testing import CliRunner

from chicago_dice.cli.main import app

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
COMMANDS = list(typer.main.get_group(app).commands)

_OPENING = """\
# Commands

`chicago` is in `.venv/bin`, or on Windows in `.venv\\Scripts`. `python3 start.py COMMAND` and
`python -m chicago_dice COMMAND` do the same.
[The game in the terminal](playing.md#in-the-terminal)
has the keys of `play`.

| Exit status | Means |
|---|---|
| 0 | done |
| 1 | `verify` found a fault, or the reader of a pipe went away |
| 2 | bad input, or data that cannot be used; one message on standard error says why |
| 130 | stopped by Ctrl-C |

The rest of this page is the help, written out by `python -m tests.cli.reference`.
"""


def help_of(*command):
    result = CliRunner().invoke(app, [*command, "--help"], prog_name="chicago", terminal_width=88)
    assert result.exit_code == 0
    return result.output


def page():
    sections = (
        f"\n## {' '.join(['chicago', *command])}\n\n```text\n{help_of(*command)}```\n"
        for command in [[], *([name] for name in COMMANDS)]
    )
    return _OPENING + "".join(sections)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
