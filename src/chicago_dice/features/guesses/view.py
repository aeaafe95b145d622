"""What the screens are told of the guesses. It holds nothing of a guess that is still open."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice

import msgspec

from chicago_dice.features.guesses.ranges import Range, stars_for
from chicago_dice.features.questions import Question
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.view.seats import Named, named

_SEATS_SHOWN = 12
_GUESSERS_SHOWN = 6


class RangeView(msgspec.Struct, frozen=True, omit_defaults=True):
    """Once the question has closed, `count` players have guessed it, and `seats` are the first."""

    least: int
    most: int | None
    stars: int
    count: int = 0
    seats: list[int] = []


class RoundQuestion(msgspec.Struct, frozen=True):
    round: int
    ranges: list[RangeView]


class Guesser(msgspec.Struct, frozen=True):
    player: Named
    stars: int


class Guessers(msgspec.Struct, frozen=True):
    """The first few who have any stars, best first. `best` says how many have the most."""

    leaders: list[Guesser]
    best: int


class GuessesView(msgspec.Struct, frozen=True):
    on: bool = False
    # That of the table's round until its first throw, and that of the next round.
    open: list[RoundQuestion] = []
    # That of the table's round from then on, if anybody has guessed; and the hits so far.
    closed: RoundQuestion | None = None
    hits: int = 0
    # That of the last round that is over, if anybody has guessed; and how many hit in it.
    revealed: RoundQuestion | None = None
    outcome: int = 0
    # Once the game is over.
    guessers: Guessers | None = None


class GuessMarks(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    stars: int = 0


def open_view(round: int, chances: Mapping[Range, float]) -> RoundQuestion:
    ranges = [RangeView(each.least, each.most, stars_for(chances[each])) for each in chances]
    return RoundQuestion(round, ranges)


def question_view(
    table: TableState, round: int, chances: Mapping[Range, float], question: Question[Range]
) -> RoundQuestion:
    """It leaves out the guesses of players who are removed."""
    removed, guesses = table.game.progress.removals, question.answers
    counts = question.shown_counts() - Counter(guesses[seat] for seat in removed if seat in guesses)
    ranges = []
    for each, chance in chances.items():
        seats = (seat for seat, guess in guesses.items() if guess == each and seat not in removed)
        first = [*islice(seats, min(counts[each], _SEATS_SHOWN))]
        ranges.append(RangeView(each.least, each.most, stars_for(chance), counts[each], first))
    return RoundQuestion(round, ranges)


def guessers_view(table: TableState, stars: Counter[int]) -> Guessers | None:
    """`stars` are by seat."""
    sheet, progress = table.game.sheet, table.game.progress
    ranked = [
        (player, earned)
        for seat, earned in stars.most_common()
        if progress.is_entrant(player := sheet.player(seat))
    ]
    if not ranked:
        return None
    leaders = [Guesser(named(table, player), earned) for player, earned in ranked[:_GUESSERS_SHOWN]]
    return Guessers(leaders, sum(earned == leaders[0].stars for _, earned in ranked))
