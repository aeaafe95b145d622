"""Judges a record again, event by event, with the functions that decide a live game."""

from itertools import zip_longest
from typing import assert_never

import msgspec

from chicago_dice.errors import ChicagoError
from chicago_dice.game import events as ev
from chicago_dice.game import referee, scorekeeper, seating
from chicago_dice.game.checking import dice
from chicago_dice.game.checking.record import Record, RecordedPlayer, write_record
from chicago_dice.game.rule_sets.written_rules import FORMAT_1_RULES, read_rounds
from chicago_dice.game.rules import check_faces
from chicago_dice.game.state import GameState


def first_fault(record: Record) -> str | None:
    """The first thing that is wrong with the rules, commitment, dice, moves or result."""
    if fault := _commitment_fault(record):
        return fault
    secret = bytes.fromhex(record.secret) if record.secret else None
    state = GameState(record.terms())
    for number, event in enumerate(record.events, 1):
        if not isinstance(event, ev.Thrown) and (fault := _owed_throw_fault(state)):
            return fault
        try:
            due = _decide(state, secret, event)
        except ChicagoError as refusal:
            return f"{_name(number, event)} is not a legal move: {refusal}"
        if due != event:
            return f"{_name(number, event)} {_difference(event, due)}."
        if isinstance(event, ev.Undoable) and record.events[number : number + 1] == [ev.Undone(1)]:
            state.pass_over(event)
        else:
            state.apply(event)
    return _owed_throw_fault(state) or _result_fault(record, state) or _rounds_fault(record)


def _owed_throw_fault(state: GameState) -> str | None:
    """What a restore gives back after the end is thrown at once."""
    if state.progress.status == "finished":
        for turn in state.progress.turns.values():
            return f"Seat {turn.seat} was let back in, but its round {turn.round} is not thrown."
    return None


def _rounds_fault(record: Record) -> str | None:
    """Only format 1's ten names mean the same rounds for good."""
    known = FORMAT_1_RULES.get(record.terms().rules.name)
    if known and record.rounds and read_rounds(record.rounds, known.name) != known:
        return f"The rounds are not those of {known.name!r}."
    return None


def _commitment_fault(record: Record) -> str | None:
    if record.real_dice:
        if record.commitment is None and record.secret is None:
            return None
        return "A game with real dice has no commitment and no secret."
    if record.commitment is None:
        return "The commitment is missing."
    if record.secret is None:
        return None
    try:
        secret = bytes.fromhex(record.secret)
    except ValueError:
        secret = b""
    if len(secret) != dice.SECRET_BYTES:
        return f"The secret is not {dice.SECRET_BYTES} bytes in hex, so it fits no commitment."
    if dice.commitment(secret) != record.commitment.lower():
        return "The commitment is not the SHA-256 of the secret."
    return None


def _decide(state: GameState, secret: bytes | None, event: ev.Event) -> ev.Event:
    match event:
        case ev.Thrown(seat, round, throw, faces, reroll=reroll):
            if state.terms.real_dice:
                return scorekeeper.enter(state, seat, round, throw, faces, reroll)
            if secret:
                return referee.throw(state, secret, seat, round, throw, reroll)
            turn = referee.open_turn(state, seat, round, throw)
            rules = state.progress.round_rules(round)
            picked = referee.check_reroll(turn, reroll)
            referee.check_kept(turn, check_faces(rules, faces), picked)
            return referee.judge(turn, rules, faces, picked)
        case ev.Stood(seat, round):
            return referee.stand(state, seat, round)
        case ev.Marked(seat, round, hit):
            return scorekeeper.mark(state, seat, round, hit)
        case ev.Tallied(round, hits, misses, partial=partial):
            return scorekeeper.tally(state, round, hits, misses if partial else None)
        case ev.Corrected(seat, round, hit):
            return scorekeeper.correct(state, seat, round, hit)
        case ev.Undone(keep=0):
            return scorekeeper.undo(state)
        case ev.Undone(keep=keep):
            return scorekeeper.undo_tally(state, state.place_before(keep))
        case ev.Joined(_, name, bot):
            return seating.join(state, name, bot)
        case ev.Renamed(seat, name):
            return seating.rename(state, seat, name)
        case ev.Reordered(seats):
            return seating.reorder(state, seats)
        case ev.Left(seat):
            return seating.leave(state, seat)
        case ev.Returned(seat, make_up, restore):
            return seating.come_back(state, seat, make_up=make_up, restore=restore)
        case ev.Removed(seat, earlier):
            in_lobby = state.progress.status == "lobby"
            return ev.Removed(seating.remove(state, seat).seat, earlier and in_lobby)
        case ev.Started():
            return referee.start(state)
        case ev.Ended():
            return referee.end(state)
        case _:
            assert_never(event)


def _result_fault(record: Record, state: GameState) -> str | None:
    over = state.progress.status == "finished"
    if record.secret and not over:
        return "The moves stop before the end of the game, yet the secret is shown."
    if over and not record.real_dice and record.secret is None:
        return "The game is over, but its secret is missing."
    # Teams change no turn and no result, so no event bears them out.
    due = write_record(state, None, {each.seat: each.team for each in record.players if each.team})
    for written, player in zip_longest(record.players, due.players):
        if written is None or player is None:
            return (
                f"{len(record.players)} players are listed, but the moves seat {len(due.players)}."
            )
        if written != player:
            return f"The row of seat {player.seat} {_difference(written, player)}."
    if sorted(record.winners) != sorted(due.winners):
        return f"The winners are given as seats {record.winners}, but should be {due.winners}."
    return None


def _name(number: int, event: ev.Event) -> str:
    where = "".join(
        f", {field} {getattr(event, field)}"
        for field in ("seat", "round", "throw")
        if hasattr(event, field)
    )
    return f"Event {number} ({event.__struct_config__.tag}{where})"


def _difference(written: ev.Event | RecordedPlayer, due: ev.Event | RecordedPlayer) -> str:
    ours, theirs = msgspec.structs.asdict(due), msgspec.structs.asdict(written)
    field = next(field for field in ours if ours[field] != theirs[field])
    given, right = (msgspec.json.encode(side[field]).decode() for side in (theirs, ours))
    return f"has {field} {given}, but should have {right}"
