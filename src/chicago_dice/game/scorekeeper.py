"""Decides what may be entered, corrected and undone when people throw their own dice."""

from collections.abc import Sequence

from chicago_dice.errors import IllegalError, NotNowError
from chicago_dice.game import events as ev
from chicago_dice.game.referee import check_kept, check_reroll, judge, open_turn, require_running
from chicago_dice.game.rules import check_faces
from chicago_dice.game.score_sheet import Player
from chicago_dice.game.state import GameState
from chicago_dice.phrases import Phrase, phrase

_NO_MARKS = phrase("Digital dice cannot be marked by hand.")


def enter(
    state: GameState, seat: int, round: int, number: int, dice: Sequence[int], reroll: Sequence[int]
) -> ev.Thrown:
    """A throw, as all the faces that now lie there. Without `reroll`, the changed faces tell."""
    _require_real_dice(state, phrase("Digital dice take their faces from the table."))
    turn = open_turn(state, seat, round, number)
    rules = state.progress.round_rules(round)
    faces = check_faces(rules, dice)
    changed = [position for position, old in enumerate(turn.dice, 1) if old != faces[position - 1]]
    if turn.dice and not reroll:
        reroll = changed or [1]
    picked = check_reroll(turn, reroll)
    check_kept(turn, faces, picked)
    return judge(turn, rules, faces, picked)


def mark(state: GameState, seat: int, round: int, hit: bool) -> ev.Marked:
    """An open turn, as just a hit or a miss."""
    _require_real_dice(state, _NO_MARKS)
    open_turn(state, seat, round)
    return ev.Marked(seat, round, hit, state.progress.round_rules(round).points * hit)


def tally(
    state: GameState, round: int, hits: Sequence[int], misses: Sequence[int] | None = None
) -> ev.Tallied:
    """These hit in the table's round, and these missed: by default, all others who owe it."""
    _require_real_dice(state, _NO_MARKS)
    require_running(state)
    progress = state.progress
    if state.terms.order == "straight" and progress.status == "playing":
        raise IllegalError(phrase("In straight order the table has no common round to tally."))
    if round != progress.round:
        raise NotNowError(
            phrase("The table is on round {round}.", round=progress.round), "out_of_turn"
        )
    for player in map(state.sheet.player, (*hits, *(misses or ()))):
        if player not in progress.owing or player.bot:
            raise NotNowError(
                phrase("{name} has no turn to enter in this round.", name=player.name),
                "out_of_turn",
            )
    owing = [player.seat for player in progress.owing if not player.bot]
    named = {*hits, *(owing if misses is None else misses)}
    people = [seat for seat in owing if seat in named]
    if not people:
        raise NotNowError(phrase("Nobody has a turn to enter in this round."), "out_of_turn")
    hitters = set(hits)
    return ev.Tallied(
        round,
        tuple(seat for seat in people if seat in hitters),
        tuple(seat for seat in people if seat not in hitters),
        progress.round_rules(round).points,
        partial=len(people) < len(owing),
    )


def correctable_rounds(state: GameState, player: Player) -> tuple[int, ...]:
    """The player's cells that are filled in or whose round is past, but for an open turn's."""
    progress = state.progress
    if not (state.terms.real_dice and progress.is_entrant(player)):
        return ()
    turn = progress.turns.get(player.seat)
    return tuple(
        round
        for round, points in enumerate(player.scores, 1)
        if (points is not None or round <= progress.past_rounds)
        and not (turn and turn.round == round)
    )


def correct(state: GameState, seat: int, round: int, hit: bool) -> ev.Corrected:
    """A cell of the sheet, as a hit or a miss."""
    _require_real_dice(state, phrase("Digital dice cannot be corrected."))
    player = state.sheet.player(seat)
    if round not in correctable_rounds(state, player):
        raise NotNowError(
            phrase("{name} has no round {round} to correct.", name=player.name, round=round),
            "out_of_turn",
        )
    points = state.progress.round_rules(round).points * hit
    if player.scores[round - 1] == points:
        raise NotNowError(phrase("The sheet already says so."), "no_change")
    return ev.Corrected(seat, round, hit, points)


def undo(state: GameState) -> ev.Undone:
    """Takes back the latest entry by a person, and what bots have thrown since."""
    _require_real_dice(state, phrase("Digital dice cannot be taken back."))
    if entries := state.entries_to_undo():
        return ev.Undone(entries)
    raise NotNowError(phrase("There is nothing to undo."), "no_change")


def undo_tally(state: GameState, place: int | None) -> ev.Undone:
    """Takes back the tally at this place in the game's events, and leaves later entries standing.

    The table goes back to that round. What others have entered for the next one waits on the sheet.
    """
    entry = state.events[place] if place is not None and state.stands(place) else None
    if place is None or not isinstance(entry, ev.Tallied):
        raise NotNowError(phrase("There is nothing to undo."), "no_change")
    later = [state.events[at] for at in range(place + 1, len(state.events)) if state.stands(at)]
    if any(_builds_on(state, event, entry) for event in later):
        message = phrase("Too much has happened since. Ask the host to correct the sheet.")
        raise NotNowError(message, "changed")
    return ev.Undone(1, keep=sum(isinstance(event, ev.Undoable) for event in later))


def _builds_on(state: GameState, event: ev.Event, entry: ev.Tallied) -> bool:
    """Whether the event ends the game, plays a later playoff round, or names the same players."""
    if isinstance(event, ev.Ended | ev.Renamed):
        return isinstance(event, ev.Ended)
    in_playoff = getattr(event, "round", 0) > max(entry.round, len(state.terms.rules.rounds))
    return in_playoff or not set(ev.seats_in(entry)).isdisjoint(ev.seats_in(event))


def _require_real_dice(state: GameState, otherwise: Phrase) -> None:
    if not state.terms.real_dice:
        raise IllegalError(otherwise, "digital_dice")
