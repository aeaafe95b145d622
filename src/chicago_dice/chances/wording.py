"""Chances as people read them, the same in the terminal and on a page."""

from fractions import Fraction
from math import log10

from chicago_dice.phrases import Figure, Millions, Phrase, phrase


def decimal(value: Fraction | float, decimals: int) -> Figure:
    return Figure(float(value), decimals)


def share(chance: Fraction | float, decimals: int) -> Figure:
    """A chance as a percentage. Unlike `percent`, it may round to 0% or 100%."""
    return Figure(float(chance), decimals, percent=True)


def percent(chance: Fraction | float) -> Figure | Phrase:
    """A chance as a percentage to one decimal, never rounded to impossible or certain."""
    if 0 < chance < 0.0005:
        return phrase("<{percentage}", percentage=share(0.001, 1))
    if 0.9995 <= chance < 1:
        return phrase(">{percentage}", percentage=share(0.999, 1))
    return share(chance, 1)


def one_in(chance: Fraction) -> Phrase:
    """Such as "1 in 2.9", "1 in 16,206", "1 in 1.5 trillion" or "1 in 10^40"."""
    tries = float(1 / chance)
    if tries >= 10**18:
        # Translators: Ten to the power of {digits}.
        return phrase("1 in 10^{digits}", digits=round(log10(tries)))
    number = Millions(tries) if tries >= 10**6 else decimal(tries, 1 if tries < 10 else 0)
    # Translators: {number} is "2.9", "16,206" or "1.5 million", the last in its plain case.
    return phrase("1 in {number}", number=number)
