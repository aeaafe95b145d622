"""What a teacher does: turning the slides, counting hands, and ending a wait."""

from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec

from chicago_dice import limits
from chicago_dice.errors import IllegalError, NotNowError
from chicago_dice.features.guests.state import Guests
from chicago_dice.features.lesson import notes
from chicago_dice.features.lesson.plan import PLACES, SLIDES, STEPS, TASKS, Slide
from chicago_dice.features.lesson.state import Lesson
from chicago_dice.game import events as ev
from chicago_dice.phrases import phrase
from chicago_dice.tables.actions import Action, End, Rematch, Start, no_change
from chicago_dice.tables.actions.playing import throw_for
from chicago_dice.tables.notes import HOST, Entry
from chicago_dice.tables.table_state import TableState

_FIRST_OF_A_STEP = {step[0].name for step in STEPS}


class TurnSlide(Action, frozen=True, tag="turn-slide"):
    """Host: leaves this `slide`. A slide of play starts its game.

    While there are rounds to play, "next" instead throws the round for those who have not.
    """

    slide: str
    way: Literal["next", "back", "skip"] = "next"

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        lesson = Lesson.of(table)
        if not lesson.slide or lesson.slide.name != self.slide:
            raise no_change()
        if self.way == "next" and throws_on_next(table):
            yield from _finish_round(table)
            return
        ahead = SLIDES[: lesson.place][::-1] if self.way == "back" else SLIDES[lesson.place + 1 :]
        slide = next((each for each in ahead if self._stops_at(lesson, each)), None)
        if slide is None:
            raise no_change()
        if slide.kind == "play" and not table.game.sheet.listed_count:
            raise NotNowError(phrase("A game needs at least one player."), "no_players")
        yield notes.Turned(slide.name)
        if slide.kind == "play":
            yield from _begin_game(table, slide.game)

    def _stops_at(self, lesson: Lesson, slide: Slide) -> bool:
        """The slide of the class's answers is passed over if there are none."""
        if self.way == "skip":
            return slide.name in _FIRST_OF_A_STEP
        if slide.task and slide.stage == "closed":
            name = slide.task.name
            return bool(lesson.questions[name].answers or any(lesson.hands.get(name, ())))
        return True


class CountHands(Action, frozen=True, tag="count-hands"):
    """Host: so many hands went up for each choice of a task."""

    task: str
    counts: tuple[Annotated[int, msgspec.Meta(ge=0, le=limits.SEATS)], ...]

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        lesson, task = Lesson.of(table), TASKS.get(self.task)
        if not (lesson.slide and task and task.choices and len(task.choices) == len(self.counts)):
            raise IllegalError(phrase("That is no answer to this question."))
        if lesson.hands.get(self.task) == self.counts:
            raise no_change()
        yield notes.HandsCounted(self.task, self.counts)


class GoOn(Action, frozen=True, tag="go-on"):
    """Host: ends the wait before this round, and gives the TV back to the game."""

    round: int

    def decide(self, table: TableState, caller: int | None) -> Iterator[Entry]:
        progress, lesson = table.game.progress, Lesson.of(table)
        is_the_plans_stop = lesson.slide and lesson.place < PLACES["end"]
        if not table.held or self.round != progress.round or is_the_plans_stop:
            raise NotNowError(phrase("The table is not waiting for that round."), "no_change")
        yield notes.WentOn(progress.past_rounds)
        if lesson.settings.lesson_on_tv:
            yield table.feature_set.configured(lesson_on_tv=False)


def throws_on_next(table: TableState) -> bool:
    has_turns = bool(table.game.progress.turns) and not table.terms.real_dice
    return has_turns and Lesson.of(table).has_rounds_to_play


def _begin_game(table: TableState, game: int) -> Iterator[Entry]:
    if table.game_number < game:
        if table.game.progress.status == "lobby":
            yield from Start().decide(table, HOST)
        if table.game.progress.round:
            yield from End().decide(table, HOST)
        yield from Rematch(lobby=True).decide(table, HOST)
    if table.game.progress.status == "lobby":
        yield from _excuse_missing(table)
        yield from Start().decide(table, HOST)


def _finish_round(table: TableState) -> Iterator[Entry]:
    turns = [*table.game.progress.turns.values()]
    yield from _excuse_missing(table)
    for turn in turns:
        if table.game.progress.turns.get(turn.seat) == turn:
            yield throw_for(table, turn.seat)


def _excuse_missing(table: TableState) -> list[Entry]:
    """Where pupils throw on their devices, a name that nobody has tapped is not in the room."""
    if table.terms.real_dice or not table.tokens.devices:
        return []
    return [ev.Left(player.seat) for player in Guests.of(table).missing()]
