"""A QR code as dark bars, which the PDF and the browser both draw."""

from itertools import groupby
from typing import NamedTuple

from chicago_dice.phrases import phrase

CAPTION = phrase("One of you scans this code to keep the score on a phone. Or use a pencil.")


class QrCode(NamedTuple):
    """`size` squares each way. A bar is the column and row where it starts, and its length."""

    size: int
    bars: list[tuple[int, int, int]]


def qr_code(link: str) -> QrCode:
    # The edition with no server invites nobody, and leaves this library out.
    import segno

    rows, bars = segno.make_qr(link, error="m").matrix, []
    for y, row in enumerate(rows):
        for dark, squares in groupby(range(len(row)), key=row.__getitem__):
            if dark:
                columns = list(squares)
                bars.append((columns[0], y, len(columns)))
    return QrCode(len(rows), bars)
