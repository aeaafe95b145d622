"""How the figures of several runs are written."""

from collections.abc import Sequence
from statistics import median


def with_spread(figures: Sequence[float], form: str, unit: str) -> str:
    """The median, and in brackets the least and the most."""
    least, middle, most = (form.format(pick(figures)) for pick in (min, median, max))
    return f"{middle} {unit}".strip() + (f" ({least}–{most})" if least != most else "")
