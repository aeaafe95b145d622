"""The table throws for those whose time runs out, and for those who ask."""

from types import SimpleNamespace

import pytest

from chicago_dice.errors import IllegalError, NotYoursError
from chicago_dice.tables import timers
from tests.tables.by_hand import Table


@pytest.fixture
def table():
    """Point!, where Ana's first turn takes all three passes."""
    return Table("Ana", "Ben", rules="point", seed="demo", turn_seconds=30)


@pytest.fixture
def after(table, monkeypatch):
    """Gives the open turn as (seat, throw), once that much more time has passed."""
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(timers, "time", clock)
    deadlines = timers.TurnTimers()

    def wait(seconds):
        deadlines.note(table.state, table.state.changes.seats)
        table.tell()
        clock.now += seconds
        if due := deadlines.take_due():
            table.perform(due)
        (turn,) = table.progress.turns.values()
        return turn.seat, turn.throw

    return wait


def test_when_time_runs_out_the_coach_plays_the_whole_turn(table, after):
    assert [after(29), after(1)] == [(1, 1), (1, 2)]
    assert table.marks(1)["autoplay"]
    assert [after(3), after(3), after(29)] == [(1, 3), (2, 1), (2, 1)]
    assert table.marks(1) == {}


def test_a_player_who_throws_in_between_has_the_full_time_again(table, after):
    after(30)
    table.act("throw", seat=1, round=1, throw=2, reroll=[2])
    assert [after(29), after(1)] == [(1, 3), (2, 1)]


def test_a_player_who_steps_in_has_the_full_time_again(table, after):
    after(30)
    after(2)
    table.act("autoplay", seat=1, on=False)
    assert "autoplay" not in table.marks(1)
    assert [after(29), after(1)] == [(1, 2), (1, 3)]


def test_the_table_throws_for_someone_until_they_are_back_also_with_no_timer(table, after):
    table.act("configure", turn_seconds=0)
    after(0)
    table.act("autoplay", seat=1)
    assert after(timers.BOT_SECONDS) == (1, 2)
    table.act("autoplay", seat=1, on=False)
    assert after(1000) == (1, 2)


def test_the_table_throws_no_real_dice_and_takes_no_order_for_another_seat(table):
    with pytest.raises(IllegalError, match="real dice"):
        Table("Ana").act("autoplay", seat=1)
    with pytest.raises(NotYoursError):
        table.act("autoplay", table.join("Sam").token, seat=1)
