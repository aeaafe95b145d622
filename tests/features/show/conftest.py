import pytest

from chicago_dice.features import FEATURES
from chicago_dice.features.show import Show
from chicago_dice.game import events as ev
from chicago_dice.tables.table_state import TableState
from tests.game.table import Table


class Watched(Table):
    """A game with its show. `remarks` are those on the latest play."""

    def __init__(self, *args, **options):
        self.table = TableState("TEST", FEATURES)
        self.show = Show.of(self.table)
        super().__init__(*args, **options)

    def do(self, decide, *args):
        self.table.game, self.table.terms = self.state, self.state.terms
        self.table.write(event := decide(self.state, *args))
        self.remarks = self.table.latest[event.seat].remarks if isinstance(event, ev.Play) else None
        return event

    @property
    def moments(self):
        return [(moment.kind, moment.value) for moment in self.remarks.moments]

    def award(self, seat):
        return self.show.marks(self.state.sheet.player(seat)).award


@pytest.fixture
def watched():
    return Watched
