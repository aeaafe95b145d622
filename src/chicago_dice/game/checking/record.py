"""A game written out: self-contained, and the same from the terminal and the server."""

from collections.abc import Mapping

import msgspec

from chicago_dice.game.checking import dice
from chicago_dice.game.events import Bot, Event, Returned, Tallied, Undone
from chicago_dice.game.rule_sets.variants import stored_rules
from chicago_dice.game.rule_sets.written_rules import FORMAT_1_RULES, WrittenRound, write_rounds
from chicago_dice.game.state import GameState
from chicago_dice.game.terms import Latecomers, Order, Terms, Ties

# The newest that can be read. A record has the lowest format that can describe it.
FORMAT = 3


class RecordedPlayer(msgspec.Struct, frozen=True, omit_defaults=True):
    seat: int
    name: str
    total: int
    scores: tuple[int | None, ...]
    bot: Bot | None = None
    team: str | None = None


class Record(msgspec.Struct, frozen=True):
    format: int
    rules: str
    order: Order
    ties: Ties
    latecomers: Latecomers
    real_dice: bool
    commitment: str | None
    secret: str | None
    players: list[RecordedPlayer]
    winners: list[int]
    events: list[Event]
    rounds: tuple[WrittenRound, ...] = ()

    def terms(self) -> Terms:
        rules = stored_rules(self.rules, () if self.format == 1 else self.rounds)
        return Terms(rules, self.order, self.ties, self.latecomers, self.real_dice)

    def replay(self) -> GameState:
        return GameState(self.terms(), self.events)


def write_record(
    state: GameState, secret: bytes | None, teams: Mapping[int, str] | None = None
) -> Record:
    """The record so far. It gives the secret away only once the game is over."""
    terms, teams = state.terms, teams or {}
    if terms.real_dice:
        secret = None
    return Record(
        format=_format_of(state),
        rules=terms.rules.name,
        order=terms.order,
        ties=terms.ties,
        latecomers=terms.latecomers,
        real_dice=terms.real_dice,
        commitment=dice.commitment(secret) if secret else None,
        secret=secret.hex() if secret and state.progress.status == "finished" else None,
        players=[
            RecordedPlayer(p.seat, p.name, p.total, tuple(p.scores), p.bot, teams.get(p.seat))
            for p in state.progress.entrants()
        ],
        winners=list(state.progress.winners),
        events=list(state.events),
        rounds=write_rounds(terms.rules),
    )


def _format_of(state: GameState) -> int:
    rules = state.terms.rules
    of_rules = 1 if FORMAT_1_RULES.get(rules.name) == rules else 2
    return max([of_rules, *map(_format_of_event, state.events)])


def _format_of_event(event: Event) -> int:
    match event:
        case Returned(restore=True) | Tallied(partial=True):
            return 3
        case Undone(keep=keep) if keep:
            return 3
        case Returned(make_up=True):
            return 2
    return 1
