"""Where things go: the sheet and the news on the left, the stage on the right, the keys below."""

from collections.abc import Sequence
from itertools import zip_longest

from prompt_toolkit.data_structures import Size

from chicago_dice.terminal import standings
from chicago_dice.terminal.hand import Hand
from chicago_dice.terminal.prompt import Command, Prompt
from chicago_dice.terminal.scene import Scene
from chicago_dice.terminal.screen import stage
from chicago_dice.terminal.screen.evening_grid import draw_evening
from chicago_dice.terminal.screen.score_grid import draw_sheet
from chicago_dice.terminal.screen.text import Line, Text, columns_of, cut, styled

MORE_KEYS = "?"

_WIDEST = 110
_GAP = 2
_KEY_NAMES = {" ": "Space", "": "Enter"}


def arrange(
    size: Size,
    scene: Scene,
    stage_rows: list[Text],
    footer: list[Text],
    news: Sequence[str],
    scroll: int,
    flipped: bool,
) -> list[Line]:
    """A line for each row of the window. Twenty players fill 80 by 24 exactly."""
    width, height = min(size.columns, _WIDEST), max(size.rows - 1 - len(footer), 0)
    stage_width = stage.width_of(scene)
    left_width = max(width - stage_width - _GAP, 0)
    margin: list[Line] = [[]] if height > max(len(scene.table.players) + 1, 19) else []
    left = margin + _tables(scene, left_width, height - len(margin), scroll, flipped)
    if (room := height - len(left) - 2) > 0:
        left += [[], *([(1, styled(cut(n, left_width - 1), "dim"))] for n in [*news][-room:])]
    right = margin + [
        [(left_width + _GAP + (stage_width - columns_of(row)) // 2, row)] for row in stage_rows
    ]
    body = [[*a, *b] for a, b, _ in zip_longest(left, right, range(height), fillvalue=())]
    title = cut(f" {' · '.join(standings.heading(scene))}", width)
    lines = [[(0, styled(title.ljust(width), "bold reverse"))], *body[:height]]
    return [*lines, *([(1, row)] for row in footer)][-size.rows :]


def _tables(scene: Scene, width: int, height: int, scroll: int, flipped: bool) -> list[Line]:
    """The sheet, and between games the standings. The second shows only if both fit."""
    if not scene.ranked:
        return draw_sheet(scene, width, height, scroll)
    tables = [draw(scene, width, height, scroll) for draw in (draw_sheet, draw_evening)]
    if bool(scene.evening.podium) != flipped:
        tables.reverse()
    both = [*tables[0], [], *tables[1]]
    return both if len(both) <= height else tables[0]


def key_rows(scene: Scene, prompt: Prompt, hand: Hand, width: int, *, in_full: bool) -> list[Text]:
    """The keys and what they do: on one row as far as they fit, or `in_full` on several."""
    keys = [(_KEY_NAMES.get(each.key, each.key.upper()), each.label) for each in prompt.moves]
    if Command.REROLL in prompt.moves and scene.turn:
        if not hand.picked:
            keys[:1] = [("Space", "best pick")] if prompt.options else []
        keys.insert(0, (f"1-{len(scene.turn.dice)}", "pick"))
    keys += [(each.key.upper(), each.label) for each in prompt.others]
    rows = _fill(keys, width)
    if in_full or len(rows) == 1:
        return rows
    more = key_hint(MORE_KEYS, "more")
    return [_fill(keys, width - columns_of(more) - _GAP)[0] + styled(" " * _GAP) + more]


def _fill(keys: list[tuple[str, str]], width: int) -> list[Text]:
    rows: list[Text] = []
    for text in (key_hint(*each) for each in keys):
        if rows and columns_of(rows[-1]) + _GAP + columns_of(text) <= width:
            rows[-1] += styled(" " * _GAP) + text
        else:
            rows.append(text)
    return rows


def key_hint(key: str, label: str) -> Text:
    return [("bold ansicyan", key), ("", f" {label}")]
