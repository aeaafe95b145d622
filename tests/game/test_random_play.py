"""One suite of random play, over every base, house rule and table option."""

from collections import Counter
from itertools import cycle, product
from random import Random
from typing import get_args

import msgspec
import pytest

from chicago_dice.errors import ChicagoError
from chicago_dice.game import events as ev
from chicago_dice.game import scorekeeper, seating
from chicago_dice.game.checking.record import Record, write_record
from chicago_dice.game.checking.verify import first_fault
from chicago_dice.game.rule_sets.modifiers import MODIFIERS
from chicago_dice.game.rule_sets.variants import BASE_VARIANTS, as_rules
from chicago_dice.game.state import GameState
from chicago_dice.game.terms import Latecomers, Order, Terms, Ties
from tests.game.crowd import Crowd
from tests.game.model import Model
from tests.game.random_rules import EVERY_SPELLING, random_rules
from tests.game.table import rematch

OPTIONS = list(product(get_args(Order), get_args(Ties), get_args(Latecomers), (False, True)))
# One has no second throws, and one has the most. The other rule sets take the options in turn.
WITH_EVERY_OPTION = ("chicago", "point")
BASES = [base.rules.name for base in BASE_VARIANTS]
# Each base bare and with each house rule, and a few of the longest spellings.
SPELLINGS = [
    *(each for each in BASES if each not in WITH_EVERY_OPTION),
    *map("+".join, product(BASES, MODIFIERS)),
    *Random(0).sample([each for each in EVERY_SPELLING if each.count("+") > 3], 5),
]
OTHER_RULES = [*map(as_rules, SPELLINGS), *map(random_rules, range(len(OPTIONS)))]
EVERY_TABLE = [
    *(Terms(as_rules(name), *options) for name, options in product(WITH_EVERY_OPTION, OPTIONS)),
    *(Terms(rules, *options) for rules, options in zip(OTHER_RULES, cycle(reversed(OPTIONS)))),
]
MOVES_A_GAME = 200
MOVES_AFTER_THE_END = 10


def describe(terms):
    dice = "real" if terms.real_dice else "digital"
    return f"{terms.rules.name} {terms.order} {terms.ties} {terms.latecomers} {dice}"


@pytest.mark.parametrize("terms", EVERY_TABLE, ids=describe)
def test_nothing_that_people_do_breaks_a_game_or_its_rematch(terms):
    random = Random(describe(terms))
    first = CheckedGame(terms, random)
    for _ in range(random.randint(0, 4)):
        first.attempt(seating.join, None)
    first.play()
    second = CheckedGame(terms, random)
    for event in rematch(first.state):
        second.apply(event)
    assert seats(second.state) == seats(first.state)
    second.play()


@pytest.mark.parametrize(
    "terms",
    [each for each in EVERY_TABLE if each.real_dice and each.ties == "playoff"],
    ids=describe,
)
def test_nothing_that_people_do_breaks_a_playoff(terms):
    """Chance seldom brings several players into one, so here five tie on nothing."""
    game = CheckedGame(terms, Random(describe(terms)))
    for _ in range(5):
        game.attempt(seating.join, None)
    game.apply(ev.Started())
    while game.state.progress.status == "playing":
        turn = next(iter(game.state.progress.turns.values()))
        game.apply(scorekeeper.mark(game.state, turn.seat, turn.round, False))
    game.play()


class CheckedGame:
    """A game that is held to the model and to the invariants after every move."""

    def __init__(self, terms, random):
        self.secret = None if terms.real_dice else random.randbytes(32)
        self.crowd = Crowd(random, self.secret)
        self.state = GameState(terms)
        self.model = Model(terms)
        self.rows = {}

    def play(self):
        for _ in range(MOVES_A_GAME):
            if self.state.progress.status != "finished":
                self.attempt(*self.crowd.any_move(self.state))
        self.check_record()
        self.play_to_the_end()
        for _ in range(MOVES_AFTER_THE_END):
            self.attempt(*self.crowd.any_move(self.state))
        self.play_to_the_end()
        self.check_record()

    def play_to_the_end(self):
        """A game can always go on: it waits only for the start, or for anyone to be present."""
        state = self.state
        if not state.sheet.present_count:
            self.apply(seating.join(state, None))
        if state.progress.status == "lobby":
            self.apply(ev.Started())
        for _ in range(5000):
            if state.progress.status == "finished" and not state.progress.turns:
                return
            decide, *args = self.crowd.turn_move(state, next(iter(state.progress.turns.values())))
            self.apply(decide(state, *args))
        pytest.fail("The game does not end.")

    def attempt(self, decide, *args):
        try:
            event = decide(self.state, *args)
        except ChicagoError:
            event = None
        assert rows(self.state) == self.rows, "Deciding must change nothing."
        if event:
            self.apply(event)

    def apply(self, event):
        state = self.state
        if isinstance(event, ev.Play):
            assert self.model.turns()[event.seat][0] == event.round, "A move out of turn."
        thrower, next_up = state.progress.thrower, state.progress.next_up()
        state.apply(event)
        self.model.apply(event)

        self.rows = rows(state)
        if next_up and isinstance(event, ev.Marked) and event.seat == thrower.seat:
            assert state.progress.thrower in (next_up, thrower)
        check_against_model(state, self.model)
        check_sheet(state.sheet)

    def check_record(self):
        written = msgspec.json.encode(write_record(self.state, self.secret))
        record = msgspec.json.decode(written, type=Record)
        assert first_fault(record) is None
        replayed = record.replay()
        assert rows(replayed) == self.rows
        assert write_record(replayed, self.secret) == record


def check_against_model(state, model):
    progress = state.progress
    turns = {seat: msgspec.structs.astuple(turn)[1:] for seat, turn in progress.turns.items()}
    assert (progress.status, turns, progress.winners) == (
        model.status,
        model.turns(),
        model.winners,
    )
    assert progress.contenders == model.playoff
    assert [(player.seat, cells(player)) for player in progress.entrants()] == [
        (seat.number, seat.cells) for seat in model.entrants()
    ]
    if progress.status in ("lobby", "finished"):
        assert progress.round is None
    elif progress.status == "playoff":
        assert progress.round == model.round
    elif state.terms.order != "straight":
        assert progress.round == min(model.round, model.last)
    elif turns:
        assert progress.round == turns[model.thrower.number][0]
    if progress.status in ("playing", "playoff"):
        assert bool(turns) == any(seat.present for seat in model.seats)


def check_sheet(sheet):
    listed = sheet.listed()
    assert all(player.total == sum(cells(player).values()) for player in sheet.in_order)
    assert sheet.listed_count == len(listed)
    assert sheet.present_count == sum(player.present for player in listed)
    assert sheet.totals() == Counter(player.total for player in listed)
    totals = sorted((player.total for player in listed), reverse=True)
    assert [player.total for player in sheet.ranking()] == totals


def cells(player):
    return {round: cell for round, cell in enumerate(player.scores, 1) if cell is not None}


def seats(state):
    return [
        (each.seat, each.name, each.bot, each.away, each.removed) for each in state.sheet.in_order
    ]


def rows(state):
    return {
        row[0]: (row, tuple(state.sheet.player(row[0]).scores), state.progress.turns.get(row[0]))
        for row in seats(state)
    }
