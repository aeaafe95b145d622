"""What each screen may know of the slide. A token decides: the teacher's, a pupil's or none."""

from collections import Counter
from dataclasses import dataclass

from chicago_dice.features.lesson.answering import may_answer, most_hit, right_replies
from chicago_dice.features.lesson.plan import MOST_HIT, PARTS, ZEROS, Part, Reply, Slide, Task
from chicago_dice.features.lesson.seen import Seen, Tries
from chicago_dice.features.lesson.state import Lesson
from chicago_dice.features.lesson.teaching import throws_on_next
from chicago_dice.game.score_sheet import Player
from chicago_dice.tables.notes import HOST
from chicago_dice.tables.table_state import TableState


@dataclass(frozen=True, slots=True)
class Truth:
    """The first game gives a prediction its `most_hit` targets, or its players on `zeros`."""

    right: set[Reply]
    most_hit: list[int]
    zeros: Tries | None


@dataclass(frozen=True, slots=True)
class ForPupil:
    name: str
    has_answered: bool
    may_answer: bool
    # A sentence is not sent back, since the seat may have passed to another device.
    reply: Reply | None


@dataclass(frozen=True, slots=True)
class ForTeacher:
    """`waiting` are those who have yet to answer, or on a slide of play, to throw."""

    waiting: list[str]
    replies: list[tuple[str, Reply]]
    hands: tuple[int, ...]
    throws_on_next: bool


@dataclass(slots=True)
class Screen:
    slide: Slide
    part: Part
    # How many are present with a device, and how many have answered.
    devices: int
    answered: int = 0
    # How many gave each reply, hands included. For the grid, how many marked each square.
    counts: Counter[Reply] | None = None
    truth: Truth | None = None
    pupil: ForPupil | None = None
    teacher: ForTeacher | None = None


def screen_for(table: TableState, token: str | None) -> Screen | None:
    """None at a table that does not follow the plan."""
    lesson, caller = Lesson.of(table), table.tokens.seat_of(token)
    if not (slide := lesson.slide):
        return None
    part = next(part for part in PARTS if any(slide in step for step in part.steps))
    pupils = [p for p in table.game.sheet.in_order if p.present and p.seat in table.tokens.devices]
    screen = Screen(slide, part, len(pupils))
    if caller == HOST:
        screen.teacher = _for_teacher(lesson, slide, pupils)
    if task := slide.task:
        answers = lesson.questions[task.name].answers
        screen.answered = len(answers)
        screen.devices = len(answers.keys() | {pupil.seat for pupil in pupils})
        if caller == HOST or slide.stage != "open":
            screen.counts = _counts(lesson, task)
        if caller == HOST or slide.stage == "revealed":
            screen.truth = _truth(lesson, slide, task)
        if caller is not None and caller != HOST:
            screen.pupil = ForPupil(
                table.game.sheet.player(caller).name,
                caller in answers,
                may_answer(lesson, task, caller),
                None if task.kind == "sentence" else answers.get(caller),
            )
    return screen


def _counts(lesson: Lesson, task: Task) -> Counter[Reply]:
    counts = Counter[Reply](dict(enumerate(lesson.hands.get(task.name, ()))))
    for reply in lesson.questions[task.name].answers.values():
        if not isinstance(reply, str):
            counts.update(reply if isinstance(reply, tuple) else [reply])
    return counts


def _truth(lesson: Lesson, slide: Slide, task: Task) -> Truth:
    is_settled = task in (MOST_HIT, ZEROS) and slide.stage == "revealed"
    seen = lesson.first_game() if is_settled else Seen()
    return Truth(
        right_replies(task, seen),
        most_hit(seen) if task is MOST_HIT else [],
        seen.zeros if task is ZEROS and seen.games else None,
    )


def _for_teacher(lesson: Lesson, slide: Slide, pupils: list[Player]) -> ForTeacher:
    table, task = lesson.table, slide.task
    if not task:
        turns = table.game.progress.turns if lesson.has_rounds_to_play else {}
        return ForTeacher(
            [p.name for p in pupils if p.seat in turns], [], (), throws_on_next(table)
        )
    answers = lesson.questions[task.name].answers
    return ForTeacher(
        [pupil.name for pupil in pupils if pupil.seat not in answers],
        [(table.game.sheet.player(seat).name, reply) for seat, reply in answers.items()],
        lesson.hands.get(task.name, (0,) * len(task.choices)),
        throws_on_next=False,
    )
