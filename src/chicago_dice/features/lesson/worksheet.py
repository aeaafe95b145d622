"""The pupil's printed page, with the questions that the slides ask."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from chicago_dice.features.lesson.plan import RULES, TASKS, Task
from chicago_dice.game.rule_sets.variants import Variant
from chicago_dice.phrases import Phrase
from chicago_dice.printing.pages import Exercise, Page, pupil_pages


def worksheets(
    variant: Variant,
    names: Sequence[str],
    players: int | None = None,
    teams: Mapping[str, str] | None = None,
) -> list[Page]:
    """A page a pupil. The questions are on it only under the rules that the lesson plays."""
    pages = pupil_pages(variant, names, players, teams)
    if variant.rules != RULES:
        return pages
    exercises = tuple(map(_exercise, TASKS.values()))
    return [replace(page, exercises=exercises) for page in pages]


def _exercise(task: Task) -> Exercise:
    """On paper, a choice among numbers is a blank to fill in."""
    if choices := tuple(each for each in task.choices if isinstance(each, Phrase)):
        return Exercise(task.words, "choice", choices)
    return Exercise(task.words, "number" if task.kind == "choice" else task.kind)
