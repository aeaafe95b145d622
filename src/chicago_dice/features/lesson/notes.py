"""What the log keeps about a lesson."""

from chicago_dice.features.lesson.plan import Reply
from chicago_dice.features.lesson.seen import Seen
from chicago_dice.tables.notes import Note


class WentOn(Note, frozen=True, tag="go-on"):
    """The table is done waiting after its first so many rounds."""

    past_rounds: int


class Turned(Note, frozen=True, tag="slide"):
    """The lesson is on the slide of this name."""

    slide: str


class Replied(Note, frozen=True, tag="reply"):
    """A pupil's answer, in place of any earlier one."""

    seat: int
    task: str
    reply: Reply


class HandsCounted(Note, frozen=True, tag="hands"):
    """So many hands went up for each choice."""

    task: str
    counts: tuple[int, ...]


class SeenSoFar(Note, frozen=True, tag="seen", omit_defaults=True):
    """In a recap: the sums of all the games, and in a lesson those of the `first` game alone."""

    seen: Seen
    first: Seen | None = None


class TeachingInFormat2(Note, frozen=True, tag="teaching"):
    waits: bool = False
    past_rounds: int = 0
    on_tv: bool = False
