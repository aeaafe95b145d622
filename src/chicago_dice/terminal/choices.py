"""Turns a choice into an action, asking for what it lacks.

An action names the game and turn that were on show, so the table refuses one that is overtaken.
"""

import msgspec

from chicago_dice.chances.coach import best_reroll
from chicago_dice.errors import MalformedError, NotFoundError
from chicago_dice.features.evening import CallOff, Crown, Strike
from chicago_dice.game.leaving import Cost
from chicago_dice.game.names import name_key
from chicago_dice.tables import actions
from chicago_dice.tables.view.public import Row
from chicago_dice.terminal.commentary import listed
from chicago_dice.terminal.interface import Interface
from chicago_dice.terminal.prompt import Choice, Command
from chicago_dice.terminal.scene import Scene
from chicago_dice.terminal.streams import isolated


async def action_for(choice: Choice, scene: Scene, face: Interface) -> actions.Action | None:
    """None if the player thinks better of it."""
    action = _move(choice, scene) or await _table_action(choice.command, scene, face)
    return action and msgspec.structs.replace(action, game=scene.table.game)


def _move(choice: Choice, scene: Scene) -> actions.Action | None:
    if scene.turn is None or scene.rules is None:
        return None
    seat, round, throw = scene.turn.seat, scene.turn.round, scene.turn.throw
    match choice.command:
        case Command.THROW | Command.REROLL:
            return actions.Throw(seat, round, throw, reroll=choice.numbers)
        case Command.THROW_FOR:
            reroll = best_reroll(scene.rules, scene.turn.dice, throw - 1)
            return actions.Throw(seat, round, throw, reroll=reroll)
        case Command.FACES:
            return actions.Throw(seat, round, throw, dice=choice.numbers)
        case Command.HIT | Command.MISS:
            return actions.Mark(seat, round, choice.command is Command.HIT)
        case Command.STAND:
            return actions.Stand(seat, round)
    return None


async def _table_action(command: Command, scene: Scene, face: Interface) -> actions.Action | None:
    match command:
        case Command.START:
            return actions.Start()
        case Command.REMATCH:
            return actions.Rematch()
        case Command.CROWN:
            return Crown()
        case Command.STRIKE | Command.COUNT:
            return Strike(scene.table.game, struck=command is Command.STRIKE)
        case Command.RULES if scene.finished:
            return actions.Rematch(lobby=True)
        case Command.RULES:
            rules = await face.ask("Which rules? Such as point, or chicago+quick:")
            return actions.ChangeTerms(rules) if rules else None
        case Command.UNDO:
            return actions.Undo(scene.table.version)
        case Command.JOIN:
            name = await face.ask("Who joins?")
            return actions.Add(name) if name else None
        case Command.AWAY:
            return await _going_away(scene, face)
        case Command.BACK:
            return await _coming_back(scene, face)
        case Command.FIX:
            return await _correction(scene, face)
        case Command.TALLY:
            return await _tally(scene, face)
        case Command.END:
            return await _ending(face)
    return None


async def _ending(face: Interface) -> actions.Action | None:
    answer = await face.ask("End the game as it stands? Type y, n, or x to not count it:")
    endings = {"y": actions.End(), "yes": actions.End(), "x": CallOff()}
    return endings.get((answer or "").lower())


async def _coming_back(scene: Scene, face: Interface) -> actions.Return | None:
    """Somebody who was removed is always asked for by name, since that can change who wins."""
    gone = [*(player for player in scene.table.players if player.away), *scene.removed]
    is_obvious = len(gone) == 1 and not scene.removed
    player = gone[0] if is_obvious else await _ask_who("Who is back?", gone, face)
    return actions.Return(player.seat, restore=player in scene.removed) if player else None


async def _going_away(scene: Scene, face: Interface) -> actions.Leave | None:
    """Asks first where coming back could not put it right."""
    player = await _ask_who("Who is away?", [p for p in scene.table.players if not p.away], face)
    if player is None:
        return None
    cost = scene.costs.get(player.seat, Cost())
    if player.seat in scene.contenders:
        sure = await _agrees("That loses them the playoff. Go on?", face)
    elif cost.ends_game:
        sure = await _agrees("That ends the rounds without their turn. Go on?", face)
    elif cost.risks_playoff:
        sure = await _agrees("They lead, and would lose a playoff by missing it. Go on?", face)
    elif cost.loses_turn:
        sure = await _agrees("The turn that they have begun would score 0. Go on?", face)
    else:
        sure = True
    return actions.Leave(player.seat) if sure else None


async def _agrees(question: str, face: Interface) -> bool:
    answer = await face.ask(f"{question} Type y or n:")
    return answer is not None and answer.lower() in ("y", "yes")


async def _correction(scene: Scene, face: Interface) -> actions.Mark | None:
    player = await _ask_who("Whose score is wrong?", scene.ranking, face)
    targets = [round.target for round in scene.variant.rules.rounds]
    # The sheet's columns are headed by their targets, which name a round unless they repeat.
    by_target = len(set(targets)) == len(targets)
    word = scene.variant.target_word if by_target else "number"
    where = f"at which {word}" if by_target else f"in which round, 1 to {len(targets)}"
    typed = player and await face.ask(f"Swap hit and miss {where}?")
    if not (player and typed):
        return None
    for number, target in enumerate(targets, 1):
        if _is_number(typed, target if by_target else number):
            return actions.Mark(player.seat, number, hit=not player.scores[number - 1])
    raise MalformedError(f"No round has the {word} {typed!r}.")


async def _tally(scene: Scene, face: Interface) -> actions.Tally | None:
    typed = await face.ask("The rest missed. Who hit? Commas between, or 0:")
    if not (typed and scene.table.round):
        return None
    words = [] if _is_number(typed, 0) else filter(str.strip, typed.split(","))
    hits = tuple(_find(word, scene.table.players).seat for word in words)
    return actions.Tally(scene.table.round, hits)


async def _ask_who(question: str, among: list[Row], face: Interface) -> Row | None:
    typed = await face.ask(f"{question} Name or seat:")
    return _find(typed, among) if typed else None


def _is_number(typed: str, number: int) -> bool:
    """In the digits of any script."""
    return typed.isdecimal() and [*map(int, typed)] == [*map(int, str(number))]


def _find(typed: str, among: list[Row]) -> Row:
    """By name, else by seat, else by how the name starts."""
    key = name_key(typed)
    found = (
        [player for player in among if name_key(player.name) == key]
        or [player for player in among if _is_number(key, player.seat)]
        or [player for player in among if key and name_key(player.name).startswith(key)]
    )
    if not found:
        raise NotFoundError(f"Nobody fits {typed.strip()!r}.")
    if len(found) > 1:
        raise MalformedError(f"That fits {listed([isolated(each.name) for each in found], 3)}.")
    return found[0]
