"""A pupil's answer: what is taken for one, and whether it is right."""

import unicodedata
from collections.abc import Iterator

from chicago_dice import limits
from chicago_dice.errors import IllegalError
from chicago_dice.features.lesson.notes import Replied
from chicago_dice.features.lesson.plan import MOST_HIT, SUMS, TARGETS, ZEROS, Reply, Task
from chicago_dice.features.lesson.seen import Seen
from chicago_dice.features.lesson.state import Lesson
from chicago_dice.features.questions import too_late
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import SeatAction
from chicago_dice.tables.notes import Entry
from chicago_dice.tables.table_state import TableState

# A prediction of the players on zero is right if it is this close.
LEEWAY = 2


class AnswerTask(SeatAction, frozen=True, tag="answer-task"):
    """Answers the task that is open. An answer can be changed until its truth has been shown."""

    task: str
    reply: Reply

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        seat, lesson = self.player(table).seat, Lesson.of(table)
        task = lesson.slide.task if lesson.slide else None
        if not (task and task.name == self.task and may_answer(lesson, task, seat)):
            raise too_late()
        reply = _checked(task, self.reply)
        if lesson.questions[task.name].answers.get(seat) != reply:
            yield Replied(seat, task.name, reply)


def may_answer(lesson: Lesson, task: Task, seat: int) -> bool:
    question = lesson.questions[task.name]
    is_final = task.name in lesson.revealed and seat in question.answers
    return question.stage == "open" and not is_final


def right_replies(task: Task, first_game: Seen) -> set[Reply]:
    """A prediction is right if it was the best one to make, or if it came true."""
    right = set() if task.right is None else {task.right}
    if task is MOST_HIT:
        right.update(map(TARGETS.index, most_hit(first_game)))
    if task is ZEROS and first_game.games:
        zeros = first_game.zeros.seen
        right.update(range(max(zeros - LEEWAY, 0), zeros + LEEWAY + 1))
    return right


def most_hit(seen: Seen) -> list[int]:
    most = max((each.seen for each in seen.hits.values()), default=0)
    return sorted(target for target, each in seen.hits.items() if each.seen == most > 0)


def _checked(task: Task, reply: Reply) -> Reply:
    match task.kind, reply:
        case "choice", int(index) if 0 <= index < len(task.choices):
            return index
        case "number", int(number) if 0 <= number <= limits.SEATS:
            return number
        case "grid", tuple(squares) if squares and set(squares) <= set(range(len(SUMS))):
            return tuple(sorted(set(squares)))
        case "sentence", str(text) if len(text) > limits.SENTENCE_LENGTH:
            most = limits.SENTENCE_LENGTH
            raise IllegalError(phrase("Keep it to {most} characters.", most=most))
        case "sentence", str(text) if line := _one_line(text):
            return line
    raise IllegalError(phrase("That is no answer to this question."))


def _one_line(text: str) -> str:
    """A workbook cannot hold control characters, nor the two that are no characters at all."""
    kept = (" " if unicodedata.category(c) == "Cc" or c in "\ufffe\uffff" else c for c in text)
    return " ".join("".join(kept).split())
