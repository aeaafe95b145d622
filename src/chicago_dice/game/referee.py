"""Decides moves. Each function gives the event that follows, or refuses; none changes the game."""

from collections.abc import Sequence

from chicago_dice.errors import IllegalError, NotNowError
from chicago_dice.game import events as ev
from chicago_dice.game.checking.dice import face
from chicago_dice.game.progress import Turn
from chicago_dice.game.rules import Faces, Positions, Round, counting_dice
from chicago_dice.game.state import GameState
from chicago_dice.phrases import phrase, plural


def start(state: GameState) -> ev.Started:
    if state.progress.status != "lobby":
        raise NotNowError(phrase("The game has already started."), "already_started")
    if not state.sheet.listed_count:
        raise NotNowError(phrase("A game needs at least one player."), "no_players")
    return ev.Started()


def end(state: GameState) -> ev.Ended:
    require_running(state)
    return ev.Ended()


def throw(
    state: GameState, secret: bytes, seat: int, round: int, number: int, reroll: Sequence[int] = ()
) -> ev.Thrown:
    """A throw of digital dice."""
    turn = open_turn(state, seat, round, number)
    rules = state.progress.round_rules(round)
    picked = check_reroll(turn, reroll)
    dice = tuple(
        face(secret, seat, round, number, position)
        if position in picked or not turn.dice
        else turn.dice[position - 1]
        for position in range(1, rules.dice + 1)
    )
    return judge(turn, rules, dice, picked)


def stand(state: GameState, seat: int, round: int) -> ev.Stood:
    if not open_turn(state, seat, round).dice:
        raise NotNowError(phrase("A player can stand only after a miss."), "nothing_thrown")
    require_running(state)
    return ev.Stood(seat, round)


def require_running(state: GameState) -> None:
    if state.progress.status == "lobby":
        raise NotNowError(phrase("The game has not started yet."), "not_started")
    if state.progress.status == "finished":
        raise NotNowError(phrase("The game is over."), "game_over")


def open_turn(
    state: GameState, seat: int, round: int | None = None, throw: int | None = None
) -> Turn:
    """The seat's turn, if it is open and is the one that the move was meant for.

    After the end, the only open turn is one that a restore gave back, which the table throws.
    """
    player = state.sheet.player(seat)
    turn = state.progress.turns.get(seat)
    if turn is None:
        require_running(state)
        raise NotNowError(phrase("It is not {name}'s turn.", name=player.name), "out_of_turn")
    if round not in (None, turn.round) or throw not in (None, turn.throw):
        raise NotNowError(
            phrase(
                "{name} is on round {round}, throw {throw}.",
                name=player.name,
                round=turn.round,
                throw=turn.throw,
            ),
            "out_of_turn",
        )
    return turn


def check_reroll(turn: Turn, reroll: Sequence[int]) -> Positions:
    """The positions in order, if the player may pick up those dice."""
    if not turn.dice:
        if reroll:
            raise IllegalError(
                phrase("The first throw of a turn takes all the dice."), "bad_reroll"
            )
        return ()
    if not 1 <= len(reroll) <= turn.may_reroll:
        message = plural(
            "Pick {count} die to throw again, not {picked}.",
            "Pick from 1 to {count} dice to throw again, not {picked}.",
            turn.may_reroll,
            picked=len(reroll),
        )
        raise IllegalError(message, "bad_reroll")
    if len(set(reroll).intersection(range(1, len(turn.dice) + 1))) != len(reroll):
        raise IllegalError(
            phrase(
                "Dice are picked by position, from 1 to {last}, each once.", last=len(turn.dice)
            ),
            "bad_reroll",
        )
    return tuple(sorted(reroll))


def check_kept(turn: Turn, dice: Faces, reroll: Positions) -> None:
    for position, old in enumerate(turn.dice, 1):
        if position not in reroll and dice[position - 1] != old:
            raise IllegalError(
                phrase("Die {position} was kept, so its face cannot change.", position=position),
                "bad_dice",
            )


def judge(turn: Turn, rules: Round, dice: Faces, reroll: Positions) -> ev.Thrown:
    hit = bool(counting_dice(rules, dice))
    return ev.Thrown(turn.seat, turn.round, turn.throw, dice, hit, rules.points * hit, reroll)
