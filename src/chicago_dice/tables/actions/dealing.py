"""Beginning a game: a new table's first, or a rematch."""

import dataclasses
import secrets
import time
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import msgspec

from chicago_dice import limits
from chicago_dice.errors import IllegalError, NotNowError, TooLargeError
from chicago_dice.game import events as ev
from chicago_dice.game import seating
from chicago_dice.game.checking import dice
from chicago_dice.game.rule_sets.variants import as_rules
from chicago_dice.game.rule_sets.written_rules import WrittenRules, fit_for_a_table, write_rounds
from chicago_dice.game.terms import Latecomers, Order, Ties
from chicago_dice.phrases import Phrase, phrase, plural
from chicago_dice.tables import notes
from chicago_dice.tables.actions.base import Action, OpenAction, Request
from chicago_dice.tables.actions.hosting import configure
from chicago_dice.tables.notes import Entry
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.tokens import digest_of, new_token


class NewTable(Request, frozen=True):
    """Opens a table. `players` sit at the host's device. `turn_seconds` 0 means no timer."""

    rules: str | WrittenRules = "chicago"
    order: Order = "clockwise"
    ties: Ties = "share"
    latecomers: Latecomers = "current"
    real_dice: bool = False
    seed: str | None = None
    players: tuple[str, ...] = ()
    turn_seconds: float = 0


class Opening(msgspec.Struct):
    """A new table, and its host's token."""

    code: str
    token: str


class Open(OpenAction, frozen=True):
    """Fills an empty table, which a refusal may leave half filled. It answers the host's token."""

    request: NewTable
    settings: dict[str, Any] = msgspec.field(default_factory=dict)
    token: str = msgspec.field(default_factory=new_token)

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        asked = self.request
        if len(asked.players) > limits.SEATS:
            raise TooLargeError(
                plural(
                    "A table has at most {count} seat.",
                    "A table has at most {count} seats.",
                    limits.SEATS,
                )
            )
        if asked.seed is not None:
            dice.check_seed(asked.seed)
            if asked.real_dice:
                raise IllegalError(phrase("Real dice cannot have a seed."))
        rules = fit_for_a_table(as_rules(asked.rules))
        terms = asked.order, asked.ties, asked.latecomers, asked.real_dice
        yield notes.Opened(rules.name, *terms, asked.seed, write_rounds(rules))
        yield _next_deal(table, None, notes.Seating())
        given = {"turn_seconds": asked.turn_seconds} | self.settings
        yield from configure(table, given) or [table.feature_set.configured()]
        for number, name in enumerate(asked.players, 1):
            yield _seat(table, number, name)
        yield notes.Keyed(notes.HOST, digest_of(self.token))

    def answer(self, table: TableState, written: list[Entry]) -> str:
        return self.token


class Rematch(Action, frozen=True, tag="rematch"):
    """Host: starts the next game, with the same seats. With `lobby` it waits for `start`."""

    public = True
    lobby: bool = False

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        seating.check_rematch(table.game, lobby=self.lobby)
        sheet = table.game.sheet
        removed = {player.seat: player for player in sheet.in_order if player.removed}
        # By the removed seat that they are about, and the rest under None.
        kept: dict[int | None, list[msgspec.Raw]] = defaultdict(list)
        for note in table.recap():
            seat = getattr(note, "seat", None)
            kept[seat if seat in removed else None].append(_raw(note))
        for seat, player in removed.items():
            departed = notes.Departed(seat, player.name, player.bot, kept[seat])
            if departed != table.departed.get(seat):
                yield departed
        order = tuple(player.seat for player in sheet.in_order)
        seats = notes.Seating(
            tuple((player.seat, player.name, player.bot) for player in sheet.listed()),
            () if order == tuple(sheet.by_seat) else order,
            tuple(seat for seat, player in sheet.by_seat.items() if player.away),
        )
        yield _next_deal(table, {"notes": _raw(kept[None])}, seats)
        if not self.lobby:
            yield ev.Started()


def _next_deal(
    table: TableState, recap: dict[str, msgspec.Raw] | None, seats: notes.Seating
) -> notes.Dealt:
    game, seed, secret = table.game_number + 1, table.opened.seed, None
    if seed is not None:
        secret = dice.seeded_secret(seed, game).hex()
    elif not table.terms.real_dice:
        secret = secrets.token_hex(dice.SECRET_BYTES)
    return notes.Dealt(game, secret, int(time.time()), recap, seats)


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


def _seat(table: TableState, number: int, name: str) -> ev.Joined:
    """A refusal has the parameter `player`, which tells a page which name to point at."""
    try:
        return seating.join(table.game, name)
    except IllegalError as refusal:
        message = phrase("Player {player}: {reason}", player=number, reason=refusal.message)
        raise IllegalError(message, refusal.code) from None
    except NotNowError as refusal:
        words = refusal.message
        if isinstance(words, Phrase):
            words = dataclasses.replace(words, values={**words.values, "player": number})
        raise NotNowError(words, refusal.code) from None
