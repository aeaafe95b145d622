"""Tells one person who is listed twice from two people who share a name."""

from chicago_dice.game.names import name_key
from chicago_dice.rosters import headings
from chicago_dice.rosters.grid import Row, filled_columns
from chicago_dice.rosters.layout import CLOCK, Layout
from chicago_dice.rosters.sifting import EMAIL

# A row is compared with the latest so many of its name.
_MOST_COMPARED = 50
# A connection may linger for this many seconds after its owner has joined again.
_LINGERING = 120
_MEETING = headings.vocabulary(
    "join|leave|useraction|duration|timeincall|beitritt|dauer|durée|duraci|duraç|durata|duur"
    "|aktion|acción|ação|azione|actie|akcja|dołącz|приєдна|вход|参加時|加入时|참가시"
)
_WHOLE_MEETING = headings.vocabulary("(meeting|session|webinar)(start|end).*")


def repeated(people: list[tuple[Row, str]], layout: Layout) -> set[int]:
    """The indexes of the rows and names that stand for somebody further up."""
    keys = [name_key(name) for _, name in people]
    if len(set(keys)) == len(keys):
        return set()
    rows = [row for row, _ in people]
    headed = {index: headings.heading_key(layout.heading(index)) for index in filled_columns(rows)}
    marks = _identifying_columns(rows, keys, headed)
    has_times = any(CLOCK.search(cell[:40]) for cell in rows[0].cells)
    is_meeting = has_times and any(map(_MEETING.search, headed.values()))
    own = [index for index, heading in headed.items() if not _WHOLE_MEETING.fullmatch(heading)]
    seen: dict[str, list[Row]] = {}
    repeats = set()
    for index, (row, key) in enumerate(zip(rows, keys, strict=True)):
        earlier = seen.setdefault(key, [])
        verdicts = [(_same(row, other, marks), other) for other in earlier[-_MOST_COMPARED:]]
        unmarked = [other for same, other in verdicts if same is None]
        rejoined = is_meeting and unmarked and not any(_overlap(row, o, own) for o in unmarked)
        if rejoined or any(same for same, _ in verdicts):
            repeats.add(index)
        earlier.append(row)
    return repeats


def _identifying_columns(rows: list[Row], keys: list[str], headed: dict[int, str]) -> list[int]:
    """The columns of addresses, then of IDs, but for those that people share, as a teacher's is."""
    addresses, numbers = [], []
    for index, heading in headed.items():
        pairs = {
            (row.cell(index), key) for row, key in zip(rows, keys, strict=True) if row.cell(index)
        }
        if len({cell for cell, _ in pairs}) < 0.8 * len(pairs):
            continue
        if all(EMAIL.fullmatch(cell[:200]) for cell, _ in pairs):
            addresses.append(index)
        elif headings.IDENTIFIER.fullmatch(heading):
            numbers.append(index)
    return addresses + numbers


def _same(one: Row, other: Row, marks: list[int]) -> bool | None:
    for index in marks:
        if one.cell(index) and other.cell(index):
            return one.cell(index).casefold() == other.cell(index).casefold()
    return None


def _overlap(one: Row, other: Row, columns: list[int]) -> bool:
    """Whether both were in the meeting at once."""
    stays = [_times(row, columns)[:2] for row in (one, other)]
    if any(len(stay) < 2 for stay in stays):
        return False
    return min(left for _, left in stays) - max(joined for joined, _ in stays) > _LINGERING


def _times(row: Row, columns: list[int]) -> list[int]:
    """The times of day in a row, in seconds."""
    times = []
    for found in filter(None, (CLOCK.search(row.cell(index)[:40]) for index in columns)):
        hours, minutes, seconds = (int(part or 0) for part in found.groups()[:3])
        if found[4]:
            hours = hours % 12 + 12 * (found[4].lower() == "p")
        times.append(3600 * hours + 60 * minutes + seconds)
    return times
