"""Styled text as prompt_toolkit takes it, and how wide it is."""

from prompt_toolkit.utils import get_cwidth
from rich.cells import cell_len

from chicago_dice.game.names import characters

# Each part is its style and its characters.
Text = list[tuple[str, str]]
# Each piece is the column where it starts, and its text.
Line = list[tuple[int, Text]]


def styled(text: str, style: str = "") -> Text:
    return [(style, text)]


def columns_of(text: str | Text) -> int:
    """Some terminals draw a joined emoji as one, and some draw its parts. This allows for both."""
    plain = text if isinstance(text, str) else "".join(part for _, part in text)
    return max(cell_len(plain), get_cwidth(plain))


def cut(text: str, width: int) -> str:
    """The text in at most `width` columns, never cut inside a character."""
    if columns_of(text) <= width:
        return text
    kept = ""
    for character in characters(text):
        if columns_of(kept + character) >= width:
            break
        kept += character
    return f"{kept}…"
