"""The table as the API gives it. Programs rely on the meaning of these fields."""

import msgspec

from chicago_dice.game import events as ev
from chicago_dice.game.checking.dice import commitment
from chicago_dice.game.progress import Status, Turn
from chicago_dice.game.rule_sets.written_rules import WrittenRound, write_rounds
from chicago_dice.game.score_sheet import Player
from chicago_dice.game.terms import Latecomers, Order, Ties
from chicago_dice.tables.actions.base import require_token
from chicago_dice.tables.notes import HOST
from chicago_dice.tables.table_state import TableState


class Row(msgspec.Struct, omit_defaults=True, gc=False):
    """A player. `phone` is set for one who has a device of their own."""

    seat: int
    name: str
    away: bool
    total: int
    scores: tuple[int | None, ...]
    bot: ev.Bot | None = None
    phone: bool = False
    removed: bool = False


class TableView(msgspec.Struct):
    code: str
    version: int
    game: int
    rules: str
    rounds: tuple[WrittenRound, ...]
    order: Order
    ties: Ties
    latecomers: Latecomers
    real_dice: bool
    seeded: bool
    commitment: str | None
    status: Status
    round: int | None
    target: int | None
    turn_seconds: float
    paused: bool
    locked: bool
    coach: bool
    players: list[Row]
    turns: list[Turn]
    winners: list[int]


class Identity(msgspec.Struct):
    """Whose a token is: a host's, or a seat's."""

    host: bool
    seat: int | None


def identity(table: TableState, token: str | None) -> Identity:
    seat = require_token(table.tokens.seat_of(token))
    return Identity(True, None) if seat == HOST else Identity(False, seat)


def table_view(table: TableState) -> TableView:
    return table_with(table, [row(table, player) for player in table.game.sheet.listed()])


def overview(table: TableState) -> TableView:
    """The table without its players, however many it has."""
    return table_with(table, [])


def chosen_address(table: TableState) -> str:
    return table.settings.address


def table_with(table: TableState, players: list[Row]) -> TableView:
    """The table with only these players, their turns and their wins."""
    progress, terms, settings = table.game.progress, table.terms, table.settings
    won = set(progress.winners) if players else ()
    return TableView(
        code=table.code,
        version=table.version,
        game=table.game_number,
        rules=terms.rules.name,
        rounds=write_rounds(terms.rules),
        order=terms.order,
        ties=terms.ties,
        latecomers=terms.latecomers,
        real_dice=terms.real_dice,
        seeded=table.opened.seed is not None,
        commitment=commitment(table.secret) if table.secret else None,
        status=progress.status,
        round=progress.round,
        target=progress.round_rules(progress.round).target if progress.round else None,
        turn_seconds=settings.turn_seconds,
        paused=settings.paused,
        locked=settings.locked,
        coach=settings.coach,
        players=players,
        turns=[progress.turns[player.seat] for player in players if player.seat in progress.turns],
        winners=[player.seat for player in players if player.seat in won],
    )


def row(table: TableState, player: Player) -> Row:
    return Row(
        player.seat,
        player.name,
        player.away,
        player.total,
        tuple(player.scores),
        player.bot,
        player.seat in table.tokens.devices,
        player.removed,
    )
