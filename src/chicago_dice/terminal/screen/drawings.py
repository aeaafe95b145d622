"""Dice and large numbers, drawn in characters."""

from chicago_dice.terminal.screen.text import Text, styled

DIE_WIDTH = 9

_PIPS = {
    0: ("     ", "     ", "     "),
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
_DIGITS = (
    "###  #  ### ### # # ### ### ### ### ###",
    "# # ##    #   # # # #   #     # # # # #",
    "# #  #  ### ### ### ### ###   # ### ###",
    "# #  #  #     #   #   # # #   # # #   #",
    "### ### ### ###   # ### ###   # ### ###",
)
TROPHY = (
    "▄▄█████████▄▄",
    "█ █████████ █",
    " ▀▀███████▀▀ ",
    "     ███     ",
    "   ▄█████▄   ",
)
_SEAT_COLOURS = ("cyan", "magenta", "green", "yellow", "brightblue", "brightred")


def seat_colour(seat: int) -> str:
    return f"ansi{_SEAT_COLOURS[(seat - 1) % len(_SEAT_COLOURS)]}"


def die(face: int, style: str = "", *, marked: bool = False) -> list[Text]:
    """Five rows. Face 0 is blank, and a marked die has a double edge."""
    top, side, bottom = (
        ("╔═══════╗", "║", "╚═══════╝") if marked else ("╭───────╮", "│", "╰───────╯")
    )
    rows = top, *(f"{side} {pips} {side}" for pips in _PIPS[face]), bottom
    return [styled(row, style) for row in rows]


def large(number: int) -> list[str]:
    """Five rows."""
    starts = [4 * int(digit) for digit in str(number)]
    rows = (" ".join(row[start : start + 3] for start in starts) for row in _DIGITS)
    return [row.replace(" ", "  ").replace("#", "██") for row in rows]
