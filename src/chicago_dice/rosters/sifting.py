"""Finds the rows of a class list that are not pupils."""

from collections.abc import Iterator
from typing import Literal

import regex

from chicago_dice.rosters.grid import Row, filled_columns
from chicago_dice.rosters.headings import PERSON, heading_key, plain, vocabulary
from chicago_dice.rosters.layout import CLOCK, Layout

Reason = Literal["note", "hidden", "test", "adult", "gone", "repeat", "address", "nameless"]

_MOST_LABELS = 3
_LABEL = vocabulary(
    "points?(possible)?|max(imum)?(points|score|marks?)|(due)?date|outof|(class)?average"
    "|manualposting|muted|(mögliche)?punkte|datum|durchschnitt|pointspossibles|moyenne|fecha"
    "|puntos(posibles)?|promedio|pontos(possíveis)?|punti(possibili)?|(mogelijke)?punten|punkty"
    "|total(points|marks)|weight(ing)?|count|mean|median|highest|lowest|max(imale)?punkt(e|zahl)"
    "|mittelwert|gewichtung|barème|coefficient|moyenne(de)?(la)?classe|gemiddelde|średnia"
    "|дата|баллы|бали|日期|分数|日付|点数|날짜|점수"
)
_TEST = "test|demo|sample|preview|dummy|prueba|teste?|prova|essai|testowy|тестовый|测试|テスト"
_TEST_ACCOUNT = vocabulary(
    rf"z*({_TEST})({PERSON}|user|account)\d*|({PERSON}|user)\d*(de|di|d)?({_TEST}|view)\d*"
    "|.*(previewuser|notetaker|otterai|firefliesai|readaimeeting).*"
)
_ADULT = (
    "((co|nonediting|editing|class|head|lead|substitute)?teacher|instructor|teachingassistant|ta"
    "|aide|staff|faculty|professor[ae]?|tutor|designer|observer|admin(istrator)?|proctor|guardian"
    "|parent|relative|mother|father|(co)?organi[sz]er|organisat(or|eur|rice)|organi[zs]+ador"
    "|organizzatore|lehrer(in)?|lehrkraft|trainer(in)?|eltern|erziehungsberechtigter?"
    "|enseignante?|professeure?|profesora?|docente?|maestr[oa]|padre|madre|insegnante|genitore"
    "|leraar|leerkracht|ouder|lärare|lærer|nauczyciel|rodzic|učitel|öğretmen|учитель|вчитель"
    "|host|owner|lehrkräfte|lehrerinnen|profesores|docenti|insegnanti|docenten|leraren|nauczyciele"
    "|родитель|معلم|教师|老师|家长|教師|先生|保護者|교사)s?(enrollment)?"
)
_ADULT_ROLE = vocabulary(_ADULT)
_ADULT_REMARK = vocabulary(
    r".+(\(| [-–] )(teacher|instructor|lehrer(in)?|enseignante?|profesora?|docente?|host, me)\)?"
)
_PUPIL_ROLE = vocabulary(f"{PERSON}(enrollment)?|classmates")
_GROUP = vocabulary("girls|boys|mädchen|jungen|filles|garçons|niñ[ao]s|meisjes|jongens")
_DATE = regex.compile(r"\d{1,4}([./-])\d\d?\1\d{1,4}|\d\d/\d\d|\d\d?[ -]\p{L}{3}")
_ROLE_HEADING = vocabulary(
    ".*(role|rolle|rol|ruolo|rola|роль|角色|役割)s?|(user|member|account|enrollment)?type|typ|tipo"
    "|função|funktion|position"
)
_STATUS_HEADING = vocabulary(".*(status|state|statut|estado|stato)|response|rsvp")
_GONE = vocabulary(
    "tobedeleted|deleted|inactive|withdrawn|dropped|unenrolled|transferred|suspended|archived"
    "|declined|cancell?ed|inaktiv|abgemeldet|ausgetreten|inactif|radiée?|inactiv[oa]|baja"
    "|inativ[oa]|transferid[oa]|ritirat[oa]|uitgeschreven"
)
_ENABLED_HEADING = vocabulary("enabled(user)?|(is)?active|enrolled|rsvp|attending|coming")
EMAIL = regex.compile(r"[^\s@]+@[^\s@]+\.\w+")


def not_pupils(layout: Layout, columns: list[int]) -> dict[int, Reason]:
    """Why each such row is left out, by its line. `columns` hold the names."""
    others = [index for index in filled_columns(layout.body) if index not in columns]
    found: dict[int, Reason] = {}
    if columns:
        found |= {row.line: "note" for row in _labels(layout, columns, others)}
        found |= {row.line: "adult" for row in _adults(layout, others)}
        found |= {row.line: "gone" for row in _gone(layout, others)}
    found |= {row.line: "note" for row in _group_headings(layout.body)}
    found |= _under_staff_headings(layout)
    # Where nobody else is left, it is a list of teachers, and they want to play.
    if all(row.line in found for row in layout.body):
        found = {}
    return found | {row.line: "hidden" for row in layout.body if row.hidden}


def not_a_pupil(name: str) -> Reason | None:
    """Why a name is left out, whatever else its row says."""
    if _TEST_ACCOUNT.fullmatch(heading_key(name)):
        return "test"
    if _ADULT_REMARK.fullmatch(plain(name[:100])):
        return "adult"
    return "address" if EMAIL.fullmatch(name[:200]) else None


def _labels(layout: Layout, columns: list[int], others: list[int]) -> Iterator[Row]:
    """Rows such as "Points possible" under a gradebook's header, which lack what pupils have."""
    top, rest = layout.body[:_MOST_LABELS], layout.body[_MOST_LABELS:] or layout.body[-1:]
    for row in layout.body if layout.header else ():
        if _LABEL.fullmatch(heading_key(" ".join(map(row.cell, columns)))):
            yield row
    always = [index for index in columns + others if _mostly_filled(index, rest)]
    telling = [index for index in always if any(map(str.isalpha, rest[0].cell(index)))]
    for row in top if layout.header else ():
        if not any(map(row.cell, columns)):
            continue
        if _dates_the_marks(row, others, layout):
            yield row
            continue
        gaps = [index for index in always if not row.cell(index)]
        has_words = sum(bool(row.cell(index)) for index in telling) > 1
        has_figure = any(regex.search(r"\d", row.cell(index)) for index in others)
        if len(gaps) < 2 or has_words or not has_figure or not set(gaps) & set(telling):
            return
        yield row


def _dates_the_marks(row: Row, others: list[int], layout: Layout) -> bool:
    """Whether a row has nothing but dates beside its label, where all other rows have marks."""
    filled = [index for index in others if row.cell(index)]
    below = [cell for index in filled for cell in layout.sample(index) if cell != row.cell(index)]
    dated = all(_DATE.fullmatch(row.cell(index)) for index in filled)
    return dated and bool(below) and all(len(cell) < 5 and "/" not in cell for cell in below)


def _group_headings(rows: list[Row]) -> list[Row]:
    """The lines "Girls" and "Boys" above their names. Next to each other they are two sides."""
    at = [i for i, row in enumerate(rows) if _GROUP.fullmatch(plain(" ".join(row.filled())[:20]))]
    return [rows[i] for i in at] if len(at) == 2 and at[0] + 1 < at[1] < len(rows) - 1 else []


def _mostly_filled(index: int, rows: list[Row]) -> bool:
    return sum(bool(row.cell(index)) for row in rows) >= 0.75 * len(rows) > 0


def _adults(layout: Layout, others: list[int]) -> Iterator[Row]:
    for index in others:
        has_pupils = any(_PUPIL_ROLE.fullmatch(heading_key(cell)) for cell in layout.sample(index))
        if has_pupils or _ROLE_HEADING.fullmatch(heading_key(layout.heading(index))):
            yield from _rows_that_say(_ADULT_ROLE, index, layout)
    # A meeting's report gives the host's address in the summary above its header.
    summary = [row for row in layout.asides if any(CLOCK.search(c[:40]) for c in row.cells)]
    if hosts := {cell for row in summary for cell in row.cells if EMAIL.fullmatch(cell[:200])}:
        yield from (row for row in layout.body if hosts.intersection(row.cells))


def _gone(layout: Layout, others: list[int]) -> Iterator[Row]:
    for index in others:
        heading = heading_key(layout.heading(index))
        if _STATUS_HEADING.fullmatch(heading):
            yield from _rows_that_say(_GONE, index, layout)
        if _ENABLED_HEADING.fullmatch(heading):
            yield from (r for r in layout.body if r.cell(index).lower() in ("false", "no", "0"))


def _rows_that_say(words: regex.Pattern[str], index: int, layout: Layout) -> list[Row]:
    cells = {row.cell(index) for row in layout.body}
    matching = {cell for cell in cells if words.fullmatch(heading_key(cell))}
    return [row for row in layout.body if row.cell(index) in matching]


def _under_staff_headings(layout: Layout) -> dict[int, Reason]:
    """The lines from one that says "Teachers" to the next that says "Students" or the like."""
    found: dict[int, Reason] = {}
    asides = {row.line for row in layout.asides}
    among_adults = False
    for row in sorted(layout.body + layout.asides, key=lambda row: row.line):
        first, *others = row.filled()
        key = "" if others else heading_key(first)
        is_plural = first.endswith(("s", ":", "kräfte", "en", "ti", "ele"))
        if is_plural and len(key) > 4 and _ADULT_ROLE.fullmatch(key):
            among_adults, found[row.line] = True, "note"
        elif among_adults and (_PUPIL_ROLE.fullmatch(key) or row.line in asides):
            among_adults, found[row.line] = False, "note"
        elif among_adults:
            found[row.line] = "adult"
    return found
