"""The story of a finished game: how the chances of winning moved from round to round.

After a round, a player's chance is that of ending on the top total, alone or level, if everybody
plays all the rounds that are left. It is read from the final sheet, so corrections are in it.
"""

from collections import Counter
from itertools import accumulate

import msgspec

from chicago_dice.chances.winning import chances_from_totals
from chicago_dice.features.show.ending import Ending, Sheet

_LINES = 4
_WINNERS = 3
# Rounds, times different totals, times the best total. Beyond this there is no story, since
# working it out would hold up other tables. Every rule set that has a spelling is within it.
_MOST_WORK = 450_000


class StoryLine(msgspec.Struct, frozen=True):
    """A seat's chance before the first round and after each. The last is 1 or 0: the result.

    A latecomer has none for the rounds before they came.
    """

    seat: int
    chances: list[float | None]


def story_of(ending: Ending) -> list[StoryLine]:
    """The lines of the winners, and of those who once looked likeliest to win."""
    rules, won = ending.rules, ending.winners
    # Players who came in the same round and have the same sheet share a line.
    course_of = {seat: (ending.arrivals[seat], sheet) for seat, sheet in ending.sheets.items()}
    courses = Counter(course_of.values())
    totals = {sheet: [0, *accumulate(score or 0 for score in sheet)] for _, sheet in courses}
    played = max((_last_played(sheet) for sheet in totals), default=0)
    different = len({running[-1] for running in totals.values()})
    if len(ending.sheets) < 2 or played < 2 or played * different * rules.best > _MOST_WORK:
        return []

    by_round = []
    for done in range(played):
        field: Counter[int] = Counter()
        for (arrival, sheet), count in courses.items():
            if arrival <= done + 1:
                field[totals[sheet][done]] += count
        by_round.append(chances_from_totals(field, rules.rounds[done:]) if field else {})
    lines = {
        (arrival, sheet): [
            chances[totals[sheet][done]] if arrival <= done + 1 else None
            for done, chances in enumerate(by_round)
        ]
        for arrival, sheet in courses
    }
    promise = {
        course: (max(filter(None, line), default=0), totals[course[1]][-1])
        for course, line in lines.items()
    }
    winners = [seat for seat in ending.sheets if seat in won][:_WINNERS]
    others = [seat for seat in ending.sheets if seat not in won]
    others.sort(key=lambda seat: promise[course_of[seat]], reverse=True)
    return [
        StoryLine(seat, [*lines[course_of[seat]], float(seat in won)])
        for seat in [*winners, *others][:_LINES]
    ]


def _last_played(sheet: Sheet) -> int:
    return max((round for round, score in enumerate(sheet, 1) if score is not None), default=0)
