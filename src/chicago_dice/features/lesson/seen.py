"""What a table's own throws have shown, in one game or in several together."""

from collections import Counter
from typing import NamedTuple

from chicago_dice.features.lesson.fairness import thrown_faces
from chicago_dice.features.lesson.findings import Findings, findings_of, pooled
from chicago_dice.game.state import GameState
from chicago_dice.tables.table_state import TableState


class Seen(NamedTuple):
    findings: Findings
    faces: Counter[int]


def seen_in(game: GameState) -> Seen:
    return Seen(findings_of([game]), Counter(thrown_faces(game)))


def seen_at(table: TableState) -> Seen:
    return seen_in(table.game)


def together(games: list[Seen]) -> Seen:
    faces = sum((game.faces for game in games), Counter[int]())
    return Seen(pooled([game.findings for game in games]), faces)
