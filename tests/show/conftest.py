import pytest

from chicago_dice.features.show.commentary import Commentary
from tests.game.table import Table


class Watched(Table):
    """A game with its commentary. `remarks` are those on the latest event."""

    def __init__(self, *args, **options):
        self.commentary = Commentary()
        super().__init__(*args, **options)

    def do(self, decide, *args):
        event = decide(self.state, *args)
        self.commentary.apply(self.state, event)
        self.remarks = self.commentary.remarks_on(event) if hasattr(event, "seat") else None
        return event

    @property
    def moments(self):
        return [(moment.kind, moment.value) for moment in self.remarks[1]]


@pytest.fixture
def watched():
    return Watched
