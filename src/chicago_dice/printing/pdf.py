"""Draws pages as a PDF, in black and greys only."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple

from fpdf import FPDF

from chicago_dice.locales import ENGLISH, Language
from chicago_dice.phrases import phrase
from chicago_dice.printing import glyphs
from chicago_dice.printing.lettering import MM_A_POINT, Box, Lettering
from chicago_dice.printing.pages import Cell, Exercise, Kind, Page, Paper
from chicago_dice.printing.qr_code import CAPTION, QrCode

# Lengths are in millimetres, sizes of type in points, and greys from 0 (black) to 255.
_MARGIN = 13
_LABEL_WIDTH = 17.5
_NAME_ROW = 20
_QR_CODE = 34
_HEADING_ROW = 13
_TOTAL_ROW = 17
_FACE = 9
_TINT, _SHADE, _RULE, _FAINT = 242, 222, 130, 95
_SQUARE = 7.2
_BESIDE_A_GRID = 7 * _SQUARE + 6
_LINE = 4
_WRITING_LINE = 7.5
_PIPS = {3: ((-1, 1), (0, 0), (1, -1)), 4: ((-1, -1), (-1, 1), (1, -1), (1, 1))}


class _Type(NamedTuple):
    size: float
    style: str = ""
    grey: int = 0


_NOTE = _Type(6.3)
_QUESTION = _Type(8.5)
_TYPES: dict[Kind, _Type] = {
    "label": _Type(9.5, "B"),
    "heading": _Type(9.5, "B"),
    "round": _Type(10, grey=_FAINT),
    "target": _Type(17, "B"),
    "hit": _Type(17, "B"),
    "plain": _Type(12, grey=_FAINT),
    "faint": _Type(8.5, grey=_FAINT),
}
_FILLS: dict[Kind, int] = {"label": _TINT, "heading": _TINT, "round": _TINT, "hit": _SHADE}


def sheet_pdf(
    pages: Sequence[Page], paper: Paper, font: Path | None = None, language: Language = ENGLISH
) -> bytes:
    """A character that neither the shipped font nor `font` has becomes a box: see `undrawable`."""
    glyphs.repertoire(font)
    try:
        return _Printer(paper, font, language).print(pages)
    except Exception as error:
        # A font is read bit by bit as it is used, so its damage can show anywhere, as any error.
        if font is None:
            raise
        raise glyphs.unreadable_font(font) from error


class _Printer:
    """It lays a page out from the left. What it draws is mirrored if the language asks for that."""

    def __init__(self, paper: Paper, font: Path | None, language: Language) -> None:
        self._say = language.say
        self._pdf = pdf = FPDF(format=paper)
        pdf.set_margin(_MARGIN)
        pdf.set_auto_page_break(False)
        pdf.set_lang(language.tag)
        self._is_mirrored = language.is_right_to_left
        self._lettering = Lettering(pdf, font, self._is_mirrored)
        # Every page repeats the same few words, and measuring them is most of the work.
        self._width = cache(
            lambda text, type_: self._lettering.width(text, type_.style, type_.size)
        )
        self._lines = cache(self._lettering.lines)

    def print(self, pages: Sequence[Page]) -> bytes:
        pdf = self._pdf
        pdf.set_title(self._say(phrase("{rules}: score sheets", rules=pages[0].title)))
        bottom = pdf.h - _MARGIN
        for number, page in enumerate(pages, 1):
            pdf.add_page()
            top = self._heading(page)
            if page.exercises:
                end = self._exercises(page.exercises, bottom - 5)
            else:
                end = bottom - 13
                self._name(page.closing, Box(_MARGIN, bottom - 8.5, pdf.epw - 36, 10), left=True)
            self._table(page, Box(_MARGIN, top, pdf.epw, end - top))
            if len(pages) > 1:
                count = phrase("Page {number} of {count}", number=number, count=len(pages))
                self._text(count, pdf.w - _MARGIN, bottom - 2, _TYPES["faint"], anchor=1)
        return bytes(pdf.output())

    def _heading(self, page: Page) -> float:
        """Draws all that is above the table, and gives where that ends."""
        pdf, left, right = self._pdf, _MARGIN + 31, self._pdf.w - _MARGIN
        self._die(3, _MARGIN + 6.5, _MARGIN + 8, tilt=10)
        self._die(4, _MARGIN + 20.5, _MARGIN + 7.5, tilt=-12)
        beside = 0
        if page.qr_code:
            beside = _QR_CODE + 6
            self._qr_code(page.qr_code, Box(right - _QR_CODE, _MARGIN, _QR_CODE, _QR_CODE))
            right -= beside
        title = page.team or page.title
        if page.team or page.own_name:
            self._name(title, Box(left, _MARGIN - 0.5, right - left, 10.5), left=True, scale=2)
        else:
            size = min(26, (right - left) / self._width(self._say(title), _Type(1, "B")))
            self._text(title, left, _MARGIN + 8, _Type(size, "B"))
        subtitle = self._say(page.subtitle)
        if page.team:
            subtitle = f"{self._say(page.title)} · {subtitle}"
        small = self._fitted(subtitle, _Type(10, grey=_FAINT), right - left)
        self._text(subtitle, left, _MARGIN + 14, small)
        y = _MARGIN + 18.0
        if page.caption:
            # Without the mark, the day's number would run on from the table's Latin code.
            mark = "\N{RIGHT-TO-LEFT MARK}" if self._is_mirrored else ""
            words = " · ".join(mark + self._say(part) for part in page.caption.parts())
            self._name(words, Box(_MARGIN, y, pdf.epw, 7), left=True)
            y += 7
        for line in self._lines(self._say(page.rules), 9.5, pdf.epw - beside):
            y += 4.6
            self._text(line, _MARGIN, y, _Type(9.5))
        if page.qr_code:
            y = max(y, _MARGIN + _QR_CODE) + 6
            note = self._fitted(CAPTION, _TYPES["label"], pdf.epw)
            self._text(CAPTION, pdf.w - _MARGIN, y, note, anchor=1)
        if page.pupil is not None:
            y += 12
            start = self._blank(phrase("Name"), _MARGIN, right - 53, y) + 2
            self._blank(phrase("Date"), right - 48, right, y)
            if page.pupil:
                self._name(page.pupil, Box(start, y - 5, right - 55 - start, 6.5), left=True)
            y += 1.5
        return y + 5

    def _qr_code(self, code: QrCode, box: Box) -> None:
        """It changes sides with the language, but is never mirrored."""
        left, top, square = self._placed(box).x, box.y, box.width / code.size
        self._pdf.set_fill_color(0)
        for x, y, length in code.bars:
            # The rows overlap a little, so that no viewer shows a pale line between them.
            self._pdf.rect(left + x * square, top + y * square, length * square, square + 0.03, "F")

    def _blank(self, label: object, left: float, right: float, baseline: float) -> float:
        """A label and a line to write on. Gives where the line starts."""
        self._text(label, left, baseline, _TYPES["label"])
        start = left + self._width(self._say(label), _TYPES["label"]) + 2
        self._pen(0, 0.2)
        self._line(start, baseline + 1.5, right, baseline + 1.5)
        return start

    def _exercises(self, exercises: Sequence[Exercise], bottom: float) -> float:
        """Draws them upwards from `bottom`, and gives where the table must end."""
        grid = next((at for at, each in enumerate(exercises) if each.kind == "grid"), -1)
        width, numbered = self._pdf.epw, [*enumerate(exercises, 1)]
        for number, each in reversed(numbered[grid + 1 :]):
            bottom = self._exercise(number, each, _MARGIN, width, bottom)
        if grid < 0:
            return bottom
        left = _MARGIN + width - 7 * _SQUARE
        top = self._exercise(*numbered[grid], left, 7 * _SQUARE, bottom)
        for number, each in reversed(numbered[:grid]):
            bottom = self._exercise(number, each, _MARGIN, width - _BESIDE_A_GRID, bottom)
        return min(top, bottom)

    def _exercise(
        self, number: int, exercise: Exercise, left: float, width: float, bottom: float
    ) -> float:
        """Gives where it begins."""
        self._pen(_RULE, 0.2)
        if exercise.kind == "grid":
            bottom -= 7 * _SQUARE
            self._grid(left, bottom)
        elif exercise.kind == "sentence":
            for _ in range(2):
                self._line(left, bottom, left + width, bottom)
                bottom -= _WRITING_LINE
        blank = " " + "_" * 8 if exercise.kind == "number" else ""
        lines = self._lines(f"{number}. {self._say(exercise.words)}{blank}", _QUESTION.size, width)
        # A choice stays on one line with its box.
        boxed = "   ".join(f"☐ {self._say(c)}".replace(" ", "\xa0") for c in exercise.choices)
        choices = self._lines(boxed, _QUESTION.size, width - 4) if boxed else []
        for indent, some in (4, choices), (0, lines):
            for line in reversed(some):
                self._text(line, left + indent, bottom - 1, _QUESTION)
                bottom -= _LINE
        return bottom - 2.2

    def _grid(self, left: float, top: float) -> None:
        """Six by six, with the faces of one die down its side and of the other along its top."""
        for face in range(1, 7):
            along = (face + 0.5) * _SQUARE
            self._text(face, left + along, top + _SQUARE - 2, _TYPES["label"], anchor=0.5)
            self._text(face, left + _SQUARE / 2, top + along + 1.2, _TYPES["label"], anchor=0.5)
        first, last = _SQUARE, 7 * _SQUARE
        for edge in (line * _SQUARE for line in range(1, 8)):
            self._line(left + edge, top + first, left + edge, top + last)
            self._line(left + first, top + edge, left + last, top + edge)

    def _table(self, page: Page, box: Box) -> None:
        labels = sum(cell.kind == "label" for cell in page.head)
        share = (box.width - labels * _LABEL_WIDTH) / (len(page.head) - labels)
        widths = [_LABEL_WIDTH if cell.kind == "label" else share for cell in page.head]
        head = _NAME_ROW if page.pupil is None else _HEADING_ROW
        total = _HEADING_ROW if page.exercises else _TOTAL_ROW
        row = (box.height - head - total) / len(page.body)
        heights = [head, *[row] * len(page.body), total]
        xs, ys = list(accumulate(widths, initial=box.x)), list(accumulate(heights, initial=box.y))
        for y, height, cells in zip(ys, heights, [page.head, *page.body, page.foot], strict=False):
            for x, width, cell in zip(xs, widths, cells, strict=False):
                self._cell(cell, Box(x, y, width, height))
        self._pen(_RULE, 0.2)
        for x in xs[1:-1]:
            self._line(x, ys[0], x, ys[-1])
        for y in ys[2:-2]:
            self._line(xs[0], y, xs[-1], y)
        self._pen(0, 0.55)
        self._pdf.rect(*box)
        self._line(xs[2], ys[0], xs[2], ys[-1])
        for y in ys[1], ys[-2]:
            self._line(xs[0], y, xs[-1], y)

    def _cell(self, cell: Cell, box: Box) -> None:
        if cell.kind in _FILLS:
            self._pdf.set_fill_color(_FILLS[cell.kind])
            self._pdf.rect(*self._placed(box), style="F")
        x, y = box.x + box.width / 2, box.y + box.height / 2
        if cell.kind == "name" and cell.text:
            self._name(cell.text, Box(box.x + 1, box.y + 1, box.width - 2, box.height - 2))
        elif cell.kind == "name":
            self._text(phrase("Name"), box.x + 1.5, box.y + 3.6, _NOTE)
        elif cell.text != "":
            type_ = _TYPES[cell.kind]
            baseline = y + type_.size * MM_A_POINT * 0.36 - (1.6 if cell.note else 0)
            self._text(
                cell.text, x, baseline, self._fitted(cell.text, type_, box.width), anchor=0.5
            )
            if cell.note:
                small = self._fitted(cell.note, _NOTE, box.width)
                self._text(cell.note, x, baseline + 3.6, small, anchor=0.5)
        face = min(_FACE, box.height - 1.6)
        for index in range(cell.boxes):
            left = x + (index - cell.boxes / 2) * (face + 1.2) + 0.6
            self._pen(_FAINT, 0.3)
            square = self._placed(Box(left, y - face / 2, face, face))
            self._pdf.rect(*square, round_corners=True, corner_radius=1.6)

    def _fitted(self, words: object, type_: _Type, room: float) -> _Type:
        shrink = (room - 1.2) / self._width(self._say(words), type_)
        return type_ if shrink >= 1 else type_._replace(size=type_.size * shrink)

    def _die(self, face: int, x: float, y: float, tilt: float) -> None:
        pdf, x = self._pdf, self._across(x)
        with pdf.rotation(tilt, x, y):
            self._pen(0, 0.55)
            pdf.rect(x - 5.5, y - 5.5, 11, 11, round_corners=True, corner_radius=2.2)
            pdf.set_fill_color(0)
            for across, down in _PIPS[face]:
                pdf.circle(x + 2.7 * across, y + 2.7 * down, 1.05, style="F")

    def _name(self, name: object, box: Box, left: bool = False, scale: int = 1) -> None:
        self._pdf.set_text_color(0)
        align: Literal["L", "C", "R"] = ("R" if self._is_mirrored else "L") if left else "C"
        self._lettering.write(self._say(name), self._placed(box), align, scale)

    def _text(
        self, words: object, x: float, baseline: float, type_: _Type, anchor: float = 0
    ) -> None:
        """Our own words. `anchor` is how much of them lies left of `x`."""
        text = self._say(words)
        width = self._width(text, type_)
        self._pdf.set_text_color(type_.grey)
        left = self._across(x - anchor * width, width)
        self._lettering.put(text, left, baseline, type_.style, type_.size)

    def _line(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self._pdf.line(self._across(x1), y1, self._across(x2), y2)

    def _placed(self, box: Box) -> Box:
        return box._replace(x=self._across(box.x, box.width))

    def _across(self, x: float, width: float = 0) -> float:
        """Where the left edge of something so wide comes on the paper."""
        return self._pdf.w - x - width if self._is_mirrored else x

    def _pen(self, grey: int, width: float) -> None:
        self._pdf.set_draw_color(grey)
        self._pdf.set_line_width(width)
