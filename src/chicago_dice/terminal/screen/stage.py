"""The part of the screen that everyone watches: the target, the dice, and how they fell."""

from rich.cells import chop_cells

from chicago_dice.chances.wording import percent
from chicago_dice.tables.view.seats import PlayView
from chicago_dice.terminal import commentary, standings
from chicago_dice.terminal.hand import Hand
from chicago_dice.terminal.prompt import Command, Prompt
from chicago_dice.terminal.scene import Scene
from chicago_dice.terminal.screen.drawings import DIE_WIDTH, TROPHY, die, large, seat_colour
from chicago_dice.terminal.screen.text import Text, columns_of, cut, styled
from chicago_dice.terminal.streams import isolated

WIDTH = 3 * DIE_WIDTH


def width_of(scene: Scene) -> int:
    """Words keep to `WIDTH`, and more than three dice need more."""
    return max(WIDTH, *(round.dice * DIE_WIDTH for round in scene.variant.rules.rounds))


def draw_stage(scene: Scene, prompt: Prompt, hand: Hand) -> list[Text]:
    """Rows to be centred."""
    if hand.faces and scene.rules:
        faces = hand.faces + [0] * (scene.rules.dice - len(hand.faces))
        middle = [[], *_side_by_side([die(face) for face in faces]), [], []]
    elif scene.play:
        middle = _throw(scene, scene.play, prompt, hand)
    else:
        blank = [die(0, "dim")] * (scene.rules.dice if scene.rules else 2)
        middle = [[], *_side_by_side(blank), [], []]
    return [*_top(scene), [], *middle, [], *_footnote(scene, prompt, hand)]


def draw_tumble(before: Scene, play: PlayView, frame: int) -> list[Text]:
    """The stage as it was, with the thrown dice in the air."""
    dice = [
        die(face)
        if play.reroll and position not in play.reroll
        else die((face + 5 * frame + position * frame) % 6 + 1, "dim")
        for position, face in enumerate(play.dice, 1)
    ]
    return [*_top(before), [], _thrower(play, ""), *_side_by_side(dice)]


def _top(scene: Scene) -> list[Text]:
    if scene.finished or scene.evening.podium:
        title = "The evening is over" if scene.evening.podium else "Game over"
        return [styled(title, "bold"), *(styled(row, "ansiyellow") for row in TROPHY)]
    turn = scene.turn
    round, target = (turn.round, turn.target) if turn else (scene.table.round, scene.table.target)
    if not (round and target):
        return [styled("Not started", "bold"), *[styled("")] * len(TROPHY)]
    title = f"{scene.round_title(round)} · {scene.variant.target_word} {target}"
    return [styled(title, "bold"), *(styled(row, "ansiyellow") for row in large(target))]


def _throw(scene: Scene, play: PlayView, prompt: Prompt, hand: Hand) -> list[Text]:
    still_open = any(turn.seat == play.seat and turn.dice for turn in scene.table.turns)
    caption = _thrower(play, f" {'needs' if still_open else 'needed'} {scene.play_target}")
    words = commentary.verdict(play, scene.play_target)
    verdict = (
        styled(f" ★ {words} ★ ", "bold reverse ansigreen") if play.hit else styled(words, "bold")
    )
    if not play.dice:
        return [caption, [], [], verdict, *[styled("")] * 4]
    dice = []
    for position, face in enumerate(play.dice, 1):
        counts, picked = play.hit and position in play.pair, position in hand.picked
        style = (
            "bold ansigreen" if counts else "bold ansicyan" if picked else "dim" if play.hit else ""
        )
        dice.append(die(face, style, marked=counts or picked))
    if Command.REROLL in prompt.moves:
        for position, rows in enumerate(dice, 1):
            picked = position in hand.picked
            label = f"{position}: again" if picked else f"[{position}]"
            rows.append(styled(label.center(DIE_WIDTH), "bold ansicyan" if picked else "bold"))
        return [caption, *_side_by_side(dice), verdict]
    closest = "" if play.hit or len(play.dice) == len(play.pair) else "closest: "
    return [caption, *_side_by_side(dice), styled(closest + commentary.addition(play)), verdict]


def _thrower(play: PlayView, rest: str) -> Text:
    name = isolated(cut(play.name, WIDTH - len(" needed 12")))
    return styled(name, f"bold {seat_colour(play.seat)}") + styled(rest)


def _footnote(scene: Scene, prompt: Prompt, hand: Hand) -> list[Text]:
    if scene.evening.podium:
        return _wrapped(standings.evening_lead(scene), "bold ansiyellow")
    if scene.finished:
        result = _wrapped(standings.result(scene), "bold ansiyellow")
        return result + _wrapped(standings.evening_lead(scene))
    chances = {option.reroll: option.chance for option in prompt.options}
    yours = chances.get(tuple(sorted(hand.picked)))
    if hand.coached and chances:
        dice = commentary.listed([f"[{position}]" for position in prompt.best_reroll])
        best = chances[prompt.best_reroll]
        rows = [f"Coach: throw {dice}", f"{percent(best)} to hit"]
        if yours is not None and yours != best:
            rows.append(f"Your pick: {percent(yours)}")
        return [
            styled(row, "ansicyan") for row in (rows if best else ["Coach: no reroll can hit."])
        ]
    if yours == 0:
        return [styled("That pick cannot hit.", "ansicyan")]
    return _wrapped(standings.evening_lead(scene) or standings.lead(scene))


def _side_by_side(dice: list[list[Text]]) -> list[Text]:
    gap = styled(" " if len(dice) < 3 else "")
    return [[part for each in row for part in gap + each][1:] for row in zip(*dice, strict=True)]


def _wrapped(sentence: str, style: str = "") -> list[Text]:
    rows: list[str] = []
    for word in sentence.split():
        if rows and columns_of(f"{rows[-1]} {word}") <= WIDTH:
            rows[-1] += f" {word}"
        else:
            rows += chop_cells(word, WIDTH)
    return [styled(row, style) for row in rows]
