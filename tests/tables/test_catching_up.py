"""A table that catches up in any strides is the table that was played."""

from random import Random

import pytest

from chicago_dice.errors import ChicagoError
from chicago_dice.features import FEATURES
from chicago_dice.game import scorekeeper
from chicago_dice.store.log import Tail
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.view.live_view import LiveView
from chicago_dice.tables.view.messages import greeting
from tests.game.crowd import Crowd
from tests.tables.by_hand import Table


def seen(table):
    return greeting(table, LiveView(table), None)


@pytest.mark.parametrize("seed", range(6))
def test_entries_that_are_passed_over_for_a_later_undo_change_nothing(seed):
    random, following = Random(seed), TableState("TEST", FEATURES)
    played = Table("Ana", "Ben", "Cy", rules="point", order="together").state
    crowd = Crowd(random, None)
    for _ in range(300):
        decide, *args = crowd.any_move(played.game) if random.random() < 0.7 else [scorekeeper.undo]
        try:
            played.write(decide(played.game, *args))
        except ChicagoError:
            continue
        if random.random() < 0.2:
            bodies = [entry.body for entry in played.unsaved[following.version :]]
            following.catch_up(Tail(played.version, played.active, bodies))
            assert seen(following) == seen(played)
