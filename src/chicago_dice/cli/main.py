"""Gathers the commands into `chicago`."""

import sys
from importlib import import_module
from importlib.util import find_spec

import typer

from chicago_dice.errors import ChicagoError

COMMANDS = (
    *("serve", "play", "odds", "advise", "simulate", "sheet", "roster"),
    *("verify", "games", "export", "host"),
)

app = typer.Typer(rich_markup_mode=None, pretty_exceptions_enable=False)
for name in COMMANDS:
    if find_spec(f"chicago_dice.cli.{name}"):
        app.command()(getattr(import_module(f"chicago_dice.cli.{name}"), name))


@app.callback()
def chicago() -> None:
    """Play the dice game Chicago (Rotation) and its variant Point!."""


def main() -> None:
    try:
        app(prog_name="chicago")
    except ChicagoError as refusal:
        print(f"Error: {refusal}", file=sys.stderr)
        sys.exit(2)
