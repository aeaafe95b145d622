"""Before the first throw: who plays, and at which table."""

from typing import TextIO

import msgspec

from chicago_dice.cli.listing import summaries
from chicago_dice.cli.terminal.typed import read_line
from chicago_dice.errors import ChicagoError, IllegalError, NotFoundError
from chicago_dice.store.log import Log
from chicago_dice.tables import actions, door, moves
from chicago_dice.tables.hall import Hall
from chicago_dice.tables.ledger import Ledger
from chicago_dice.tables.table import OWNER, Table

_UNNAMED_PLAYERS = 2


def with_players(
    agreed: actions.NewTable, names: list[str], ask_on: TextIO | None
) -> actions.NewTable:
    """Tries all out on a table that is never saved, so that a refusal comes before any question."""
    trial = Ledger("")
    token = door.open_table(trial, msgspec.structs.replace(agreed, players=tuple(names)))
    if ask_on and not names:
        _ask_for_names(trial, token, ask_on)
    seated = tuple(player.name for player in trial.state.sheet.listed())
    return msgspec.structs.replace(agreed, players=seated)


async def new_table(hall: Hall, request: actions.NewTable, bots: int) -> tuple[Table, str]:
    """A table whose game has started, and its host's token."""
    opening = await hall.open(request)
    unnamed = 0 if request.players or bots else _UNNAMED_PLAYERS

    def start(ledger: Ledger) -> None:
        for seat in [actions.Add()] * unnamed + [actions.Add(bot="perfect")] * bots:
            moves.perform(ledger, opening.token, seat)
        moves.perform(ledger, opening.token, actions.Start())

    table = hall.table(opening.code)
    await table.write(opening.token, start)
    return table, opening.token


async def saved_table(hall: Hall, log: Log, code: str | None, *, auto: bool) -> tuple[Table, str]:
    """The table with this code, or else the latest unfinished one, and a fresh host's token."""

    def take_over(ledger: Ledger) -> str:
        if auto and ledger.terms.real_dice:
            raise nobody_to_throw()
        return door.add_host(ledger)

    table = hall.table(await _latest_unfinished(hall, log) if code is None else code)
    return table, await table.write(OWNER, take_over)


def nobody_to_throw() -> IllegalError:
    return IllegalError("--auto cannot throw real dice.")


async def _latest_unfinished(hall: Hall, log: Log) -> str:
    async for summary in summaries(hall, log):
        if summary.running:
            return summary.code
    raise NotFoundError("There is no unfinished game to resume.")


def _ask_for_names(trial: Ledger, token: str, out: TextIO) -> None:
    print("Who is playing? Type a name a line, then an empty line to start.", file=out)
    while True:
        print(f"Player {trial.state.sheet.listed_count + 1}: ", end="", file=out, flush=True)
        name = read_line(out)
        if name is None and not trial.state.sheet.listed_count:
            raise IllegalError("The input ended before any name. Try: chicago play Ana Ben")
        if not name:
            return
        try:
            moves.perform(trial, token, actions.Add(name))
        except ChicagoError as refusal:
            print(refusal, file=out)
