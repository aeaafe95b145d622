"""Who may do what, and which decision each action asks for."""

import ipaddress
import secrets
from typing import assert_never

import msgspec

from chicago_dice.chances.bots import choose_reroll
from chicago_dice.errors import IllegalError, MalformedError, NotNowError, NotYoursError
from chicago_dice.game import events as ev
from chicago_dice.game import referee, scorekeeper, seating
from chicago_dice.game.dice import SECRET_BYTES
from chicago_dice.tables import actions as act
from chicago_dice.tables import door, notes
from chicago_dice.tables.ledger import Ledger, Line
from chicago_dice.tables.views import Answer

_HOST_ONLY = "Only the host can do that."


def perform(ledger: Ledger, token: str | None, action: act.Action) -> Answer:
    """Decides an action and applies it, or refuses it and changes nothing."""
    actor = ledger.holder(token)
    if actor != notes.HOST:
        _check_player_may(ledger, actor, action)
    if action.game not in (None, ledger.game):
        raise NotNowError(f"The table is on game {ledger.game}.", "other_game")
    if isinstance(action, act.Rematch):
        ledger.write(ledger.next_deal(), *seating.rematch(ledger.state))
        return Answer(ledger.version)
    line = _decide(ledger, action, by_host=actor == notes.HOST)
    ledger.write(line)
    if isinstance(line, ev.Thrown):
        return Answer(ledger.version, line.dice, line.hit, line.points)
    return Answer(ledger.version, seat=line.seat if isinstance(line, ev.Joined) else None)


def throw_for(ledger: Ledger, seat: int) -> None:
    """Makes a seat's awaited throw: a bot's own choice, or for a person the coach's.

    At a table with real dice, a bot's dice come from the operating system.
    """
    state = ledger.state
    turn = referee.open_turn(state, seat)
    style = state.sheet.player(seat).bot or "perfect"
    rules = state.flow.round_rules(turn.round)
    reroll = choose_reroll(style, rules, turn.dice, turn.throw - 1) if turn.dice else ()
    secret = ledger.secrets[-1] or secrets.token_bytes(SECRET_BYTES)
    ledger.write(referee.throw(state, secret, seat, turn.round, turn.throw, reroll))


def require_host(ledger: Ledger, token: str | None) -> None:
    if ledger.holder(token) != notes.HOST:
        raise NotYoursError(_HOST_ONLY)


def _check_player_may(ledger: Ledger, seat: int, action: act.Action) -> None:
    if not isinstance(action, act.PlayerAction):
        raise NotYoursError(_HOST_ONLY)
    ledger.state.sheet.player(action.seat)
    if action.seat != seat:
        raise NotYoursError("That is somebody else's seat.")
    if ledger.state.sheet.player(seat).removed:
        raise NotYoursError("The host has removed you, and can let you back in.", "removed")


def _decide(ledger: Ledger, action: act.Move, *, by_host: bool) -> Line:
    state = ledger.state
    match action:
        case act.Throw():
            return _throw(ledger, action)
        case act.Stand(seat, round):
            return referee.stand(state, seat, round)
        case act.Mark(seat, round, hit):
            turn = state.flow.turns.get(seat)
            if by_host and (turn is None or turn.round != round):
                return scorekeeper.correct(state, seat, round, hit)
            return scorekeeper.mark(state, seat, round, hit)
        case act.Leave(seat):
            return seating.leave(state, seat)
        case act.Return(seat):
            return seating.come_back(state, seat)
        case act.Start():
            return referee.start(state)
        case act.End():
            return referee.end(state)
        case act.Add(name, bot):
            return seating.join(state, name, bot)
        case act.Remove(seat):
            return seating.remove(state, seat)
        case act.Rename(seat, name):
            return seating.rename(state, seat, name)
        case act.Reorder(seats):
            return seating.reorder(state, seats)
        case act.ChangeOrder(order):
            if state.flow.status != "lobby":
                raise NotNowError("The order can change only before the start.", "already_started")
            if order == ledger.terms.order:
                raise NotNowError("That is the order already.", "no_change")
            return msgspec.structs.replace(ledger.opened, order=order)
        case act.Tally(round, hits):
            return scorekeeper.tally(state, round, hits)
        case act.Undo(version):
            if version not in (None, ledger.version):
                raise NotNowError("The table has changed since. Look again.", "changed")
            return scorekeeper.undo(state)
        case act.HandOver():
            return door.hand_over(ledger, action)
        case act.Configure():
            return _configure(ledger, action)
        case _:
            assert_never(action)


def _throw(ledger: Ledger, action: act.Throw) -> ev.Thrown:
    turn = action.seat, action.round, action.throw
    secret, reroll = ledger.secrets[-1], action.reroll or ()
    if secret and action.dice is None:
        return referee.throw(ledger.state, secret, *turn, reroll)
    return scorekeeper.enter(ledger.state, *turn, action.dice or (), reroll)


def _configure(ledger: Ledger, action: act.Configure) -> notes.Settings:
    given = {
        field: value
        for field in notes.Settings.__struct_fields__
        if (value := getattr(action, field)) is not None
    }
    if not given:
        raise IllegalError("Name at least one setting to change.")
    settings = msgspec.structs.replace(ledger.settings, **given)
    door.check_turn_seconds(settings.turn_seconds, ledger.terms.real_dice)
    try:
        if settings.address:
            ipaddress.ip_address(settings.address)
    except ValueError:
        raise MalformedError("The address must be one of the server's IP addresses.") from None
    if settings == ledger.settings:
        raise NotNowError("The table is set that way already.", "no_change")
    return settings
