"""Chances as people read them, the same in the terminal and on a page."""

from fractions import Fraction

_LARGE_NUMBERS = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"))


def percent(chance: Fraction | float) -> str:
    """To one decimal, and never rounded to impossible or certain."""
    if 0 < chance < 0.0005:
        return "<0.1%"
    if 0.9995 <= chance < 1:
        return ">99.9%"
    return f"{float(chance):.1%}"


def one_in(chance: Fraction) -> str:
    """Such as "1 in 2.9", "1 in 16,206" or "1 in 1.5 trillion"."""
    tries = float(1 / chance)
    for size, word in _LARGE_NUMBERS:
        if tries >= size:
            return f"1 in {tries / size:,.1f} {word}"
    return f"1 in {tries:.1f}" if tries < 10 else f"1 in {tries:,.0f}"
