"""The lesson's plan. The screens, the printed plan and the pupil's page are all drawn from it.

The plan has parts, a part has steps, and a step has slides. Next goes to the next slide, and Skip
to the next step.
"""

from dataclasses import dataclass
from itertools import product
from typing import Literal

from chicago_dice.chances.solver import FACES
from chicago_dice.features.questions import Stage
from chicago_dice.game.rule_sets.variants import as_rules
from chicago_dice.phrases import Phrase, phrase

RULES = as_rules("chicago")
# The sum in each square of the six-by-six grid, row by row.
SUMS = tuple(map(sum, product(FACES, repeat=2)))
TARGETS = tuple(sorted(set(SUMS)))

# The index of a choice, a number, the indexes of the marked squares, or a sentence.
Reply = int | tuple[int, ...] | str


@dataclass(frozen=True, slots=True)
class Task:
    """A question for the pupils. Their answers are stored under its `name`."""

    name: str
    kind: Literal["choice", "number", "grid", "sentence"]
    words: Phrase
    choices: tuple[Phrase | int, ...] = ()
    right: Reply | None = None
    why: Phrase | None = None
    # The grid of sums goes with the question, and the truth marks the squares of this sum.
    grid_sum: int | None = None
    # The question that a sentence is about.
    about: Phrase | None = None

    def label(self, reply: Reply) -> Phrase | int | str:
        """A reply as people read it."""
        if isinstance(reply, tuple):
            faces = list(product(FACES, repeat=2))
            return ", ".join("{}+{}".format(*faces[square]) for square in reply)
        return self.choices[reply] if isinstance(reply, int) and self.choices else reply


@dataclass(frozen=True, slots=True)
class Slide:
    """The log knows a slide by its `name`. A slide of play goes on `until` a round of a `game`."""

    name: str
    kind: Literal["join", "task", "play", "chart", "end"]
    words: Phrase
    task: Task | None = None
    stage: Stage = "closed"
    game: int = 0
    until: int = 0
    # What the teacher can say to the question of a chart.
    answer: Phrase | None = None


Step = tuple[Slide, ...]


@dataclass(frozen=True, slots=True)
class Part:
    minutes: int
    title: Phrase
    steps: tuple[Step, ...]


def squares_of(target: int) -> tuple[int, ...]:
    return tuple(square for square, total in enumerate(SUMS) if total == target)


def _slides(task: Task, *stages: Stage) -> Step:
    return tuple(Slide(f"{task.name}-{each}", "task", task.words, task, each) for each in stages)


def _asking(task: Task) -> Step:
    return _slides(task, "open", "closed", "revealed")


def _playing_to(target: int) -> Step:
    words = phrase("Play up to target {target}.", target=target)
    return (Slide(f"play-to-{target}", "play", words, game=1, until=TARGETS.index(target) + 1),)


def _next_target(target: int) -> Phrase:
    return phrase("Is {next} easier or harder to hit than {last}?", next=target, last=target - 1)


_SAME = phrase("Just the same")
_EASIER_OR_HARDER = (phrase("Easier"), _SAME, phrase("Harder"))

MOST_HIT = Task(
    "most-hit",
    "choice",
    phrase("Which target will the class hit most often?"),
    TARGETS,
    TARGETS.index(7),
    phrase("7 is the best prediction: no other sum can be thrown in as many ways."),
)
# Only the game can tell what is right.
ZEROS = Task(
    "zeros",
    "number",
    phrase("How many of the class will score nothing?"),
    why=phrase("A player expects one hit in a game, and about one player in three scores nothing."),
)
_TWO = Task(
    "two",
    "choice",
    phrase("Why is 2 so hard to hit?"),
    (
        phrase("It is bad luck"),
        phrase("Dice favour high numbers"),
        phrase("Only one throw makes 2"),
    ),
    2,
    phrase("Both dice must show 1. Most other sums can be thrown in several ways."),
)
_FIVE = Task(
    "five",
    "choice",
    _next_target(5),
    _EASIER_OR_HARDER,
    0,
    phrase("Three throws make 4: 1+3, 2+2 and 3+1. Four throws make 5."),
)
_EIGHT = Task(
    "eight",
    "choice",
    _next_target(8),
    _EASIER_OR_HARDER,
    2,
    phrase("Whatever the first die shows, 7 is still possible. After a 1, 8 is not."),
)
_DUE = Task(
    "due",
    "choice",
    phrase("After ten misses in a row, is it easier or harder to hit?"),
    _EASIER_OR_HARDER,
    1,
    phrase("Nobody is due a hit: dice have no memory."),
)
_WAYS = Task(
    "ways",
    "grid",
    phrase("Mark every way to throw 7."),
    right=squares_of(7),
    why=phrase("Two dice can land in 36 ways, and 6 of them make 7. 1+6 and 6+1 are two ways."),
    grid_sum=7,
)
_EXPECTED = Task(
    "expected",
    "number",
    phrase("36 pupils throw once each. How many would you expect to hit 10?"),
    right=len(squares_of(10)),
    why=phrase("3 of the 36 ways make 10, so about 3 in 36 throws hit it."),
    grid_sum=10,
)
_BETTER = Task(
    "better",
    "choice",
    phrase("Which round earns more in the long run?"),
    (phrase("7 points for a 7"), phrase("12 points for a 12"), _SAME),
    0,
    phrase("In 36 throws, the 7 earns 42 points on average and the 12 only 12."),
)
_BECAUSE = Task("because", "sentence", phrase("Say why, in one sentence."), about=_BETTER.words)

_JOIN = phrase("The targets run from 2 to 12, with one throw of two dice at each.")
_COMPARE = phrase("Where are the bars far from the lines? Does that make the dice unfair?")
_LUMPY = phrase("A small class gives lumpy bars, and more games even them out.")
_PLAY_AGAIN = phrase("Play a second game, with no stops.")
_COMPARE_AGAIN = phrase("With two games counted, are the bars closer to the lines?")

PARTS = (
    Part(
        5,
        phrase("Join and predict"),
        (
            (Slide("join", "join", _JOIN),),
            _slides(MOST_HIT, "open", "closed"),
            _slides(ZEROS, "open", "closed"),
        ),
    ),
    Part(
        12,
        phrase("Play, and stop to ask"),
        (
            *(_playing_to(2), _asking(_TWO)),
            *(_playing_to(4), _asking(_FIVE)),
            *(_playing_to(7), _asking(_EIGHT)),
            *(_playing_to(11), _asking(_DUE)),
            _playing_to(12),
        ),
    ),
    Part(10, phrase("Count the ways"), (_asking(_WAYS), _asking(_EXPECTED))),
    Part(
        8,
        phrase("Compare, and play again"),
        (
            _slides(MOST_HIT, "revealed"),
            _slides(ZEROS, "revealed"),
            (Slide("compare", "chart", _COMPARE, answer=_LUMPY),),
            (Slide("play-again", "play", _PLAY_AGAIN, game=2, until=len(TARGETS)),),
            (Slide("compare-again", "chart", _COMPARE_AGAIN),),
        ),
    ),
    Part(
        5,
        phrase("One last question"),
        (
            (
                *_slides(_BETTER, "open"),
                *_slides(_BECAUSE, "open"),
                *_slides(_BETTER, "closed", "revealed"),
            ),
            (Slide("end", "end", phrase("That is the end of the lesson.")),),
        ),
    ),
)

STEPS = tuple(step for part in PARTS for step in part.steps)
SLIDES = tuple(slide for step in STEPS for slide in step)
PLACES = {slide.name: place for place, slide in enumerate(SLIDES)}
TASKS = {slide.task.name: slide.task for slide in SLIDES if slide.task}
# Before this place, a chance on any screen would give an answer away.
CHANCES_FROM = PLACES["most-hit-revealed"]
