"""The class's answers for the teacher to keep: a row a pupil, and a column a question."""

from collections.abc import Callable

from chicago_dice.features.lesson.answering import right_replies
from chicago_dice.features.lesson.plan import TASKS, Task
from chicago_dice.features.lesson.state import Lesson
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions.base import require_host
from chicago_dice.tables.table_state import TableState

Rows = list[list[str | int | None]]


def answer_rows(table: TableState, token: str | None, say: Callable[[object], str]) -> Rows:
    """The header comes first. A show of hands has one row for the whole class, at the end."""
    require_host(table.tokens.seat_of(token))
    lesson, tasks = Lesson.of(table), TASKS.values()
    first_game = lesson.first_game()
    right = {task.name: right_replies(task, first_game) for task in tasks}
    header = [phrase("Name"), *(task.words for task in tasks), phrase("Right answers")]
    rows: Rows = [[*map(say, header)]]
    for player in table.game.sheet.in_order:
        replies = {name: lesson.questions[name].answers.get(player.seat) for name in TASKS}
        has_answered = any(reply is not None for reply in replies.values())
        if player.bot or (player.removed and not has_answered):
            continue
        labels = (None if r is None else TASKS[name].label(r) for name, r in replies.items())
        cells = (each if each is None or isinstance(each, int) else say(each) for each in labels)
        score = sum(reply in right[name] for name, reply in replies.items())
        rows.append([player.name, *cells, score if has_answered else None])
    if lesson.hands:
        hands = (_hands(task, lesson.hands.get(task.name, ()), say) for task in tasks)
        rows.append([say(phrase("Show of hands")), *hands, None])
    return rows


def _hands(task: Task, counts: tuple[int, ...], say: Callable[[object], str]) -> str | None:
    raised = (f"{say(task.label(at))} ({count})" for at, count in enumerate(counts) if count)
    return "; ".join(raised) or None
