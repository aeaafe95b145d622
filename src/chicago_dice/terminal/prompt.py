"""What the keyboard can do at one moment, and the words that offer it."""

from dataclasses import dataclass
from enum import Enum

from chicago_dice.chances.coach import Option, advise_round
from chicago_dice.chances.solver import hit_chance
from chicago_dice.game.progress import Turn
from chicago_dice.game.rules import Positions
from chicago_dice.terminal.scene import Scene
from chicago_dice.terminal.streams import isolated


class Command(Enum):
    """Each has its key and its label. An empty key is Enter, and a blank one Space or Enter."""

    START = " ", "start"
    THROW = " ", "throw"
    REROLL = " ", "throw again"
    HURRY = " ", "hurry"
    THROW_FOR = "t", "throw for them"
    COACH = "c", "coach"
    STAND = "s", "stand"
    FACES = "1-6", "faces"
    HIT = "h", "hit"
    MISS = "m", "miss"
    TALLY = "w", "who hit"
    UNDO = "u", "undo"
    FIX = "f", "fix"
    JOIN = "j", "join"
    AWAY = "a", "away"
    BACK = "b", "back"
    END = "e", "end"
    REMATCH = "r", "rematch"
    STANDINGS = "s", "standings"
    RULES = "c", "change the rules"
    CROWN = "e", "end the evening"
    STRIKE = "x", "strike out"
    COUNT = "x", "count it again"
    DONE = "", "finish"
    QUIT = "q", "quit"

    def __init__(self, key: str, label: str) -> None:
        self.key = key
        self.label = label


@dataclass(frozen=True)
class Choice:
    """`numbers` are the positions to throw again, or the faces of real dice."""

    command: Command
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True)
class Prompt:
    """`moves` get on with the game, and `others` look after the table.

    `options` are the coach's rerolls, best first, where the table allows a coach.
    """

    text: str
    moves: tuple[Command, ...]
    others: tuple[Command, ...]
    options: tuple[Option, ...] = ()

    def command(self, key: str) -> Command | None:
        offered = {command.key: command for command in (*self.moves, *self.others)}
        return offered.get(key.lower()) or (None if key else offered.get(" "))

    @property
    def best_reroll(self) -> Positions:
        return self.options[0].reroll if self.options else ()


def prompt_for(scene: Scene, *, rematch: bool) -> Prompt:
    table, turn, others = scene.table, scene.turn, _others(scene)
    if scene.finished:
        if rematch:
            return Prompt("Another game?", (Command.REMATCH, Command.DONE), others)
        return Prompt("The game is over.", (Command.DONE,), others)
    if table.status == "lobby":
        return Prompt("The table is waiting to start.", (Command.START,), others)
    if turn is None or scene.rules is None:
        return Prompt("Everyone is away, so the game waits.", (), others)
    player = scene.by_seat[turn.seat]
    name = isolated(player.name)
    if player.bot:
        return Prompt(f"{name} is throwing.", (Command.HURRY,), others)
    if player.phone and not table.real_dice:
        return Prompt(f"Waiting for {name}, on their own device.", (Command.THROW_FOR,), others)
    coached = table.coach and turn.dice
    options = advise_round(scene.rules, turn.dice, turn.throw - 1).options if coached else ()
    moves = _moves(scene, turn) + ((Command.COACH,) if options else ())
    if turn.dice and not hit_chance(scene.rules, turn.dice, turn.throw - 1):
        ending = "M" if table.real_dice else "S"
        return Prompt(f"{name}, no die can hit. {ending} ends the turn.", moves, others, options)
    return Prompt(f"{name}, {_request(scene, turn)}", moves, others, options)


def _request(scene: Scene, turn: Turn) -> str:
    dice = "one die" if turn.may_reroll == 1 else f"up to {turn.may_reroll} dice"
    if scene.table.real_dice and turn.dice:
        return f"throw {dice} again for {turn.target}, and type all the faces in order."
    if scene.table.real_dice:
        whole = " M ends the whole turn." if scene.rules and scene.rules.rerolls else ""
        return f"throw for {turn.target}. What came up?{whole}"
    timed = scene.table.turn_seconds and not scene.table.paused
    clock = f" You have {scene.table.turn_seconds:g} s." if timed else ""
    if turn.dice:
        return f"pick {dice} for {scene.variant.throw_word} {turn.throw}.{clock}"
    return f"throw for {turn.target}!{clock}"


def _moves(scene: Scene, turn: Turn) -> tuple[Command, ...]:
    if scene.table.real_dice:
        return Command.HIT, Command.MISS, Command.FACES
    return (Command.REROLL,) if turn.dice else (Command.THROW,)


def _others(scene: Scene) -> tuple[Command, ...]:
    table, turn = scene.table, scene.turn
    scorekeeping = table.real_dice and table.status != "lobby"
    offered = {
        Command.UNDO: scorekeeping,
        Command.FIX: scorekeeping,
        Command.TALLY: scorekeeping and turn and table.order != "straight",
        Command.STANDINGS: scene.ranked,
        Command.RULES: table.status in ("lobby", "finished"),
        Command.CROWN: scene.evening.games > 1 and not scene.evening.podium,
        Command.STRIKE: scene.finished and table.game > 1 and not scene.evening.struck,
        Command.COUNT: scene.finished and scene.evening.struck,
        Command.BACK: scene.removed or any(player.away for player in table.players),
        Command.JOIN: True,
        Command.AWAY: any(not player.away for player in table.players),
        Command.STAND: turn and turn.dice and not scene.by_seat[turn.seat].bot,
        Command.END: table.status in ("playing", "playoff"),
        Command.QUIT: True,
    }
    return tuple(command for command, possible in offered.items() if possible)
