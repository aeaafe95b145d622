"""An undo folds the standing events again, which loading a game must not do for each."""

from chicago_dice.game import scorekeeper
from chicago_dice.game.checking.verify import first_fault
from chicago_dice.game.state import GameState
from tests.game.table import Table


def test_loading_and_verifying_fold_only_what_still_stands(monkeypatch):
    table = Table(5)
    table.do(scorekeeper.tally, 1, [1])
    for _ in range(10):
        table.do(scorekeeper.tally, 2, [2])
        table.do(scorekeeper.undo)
        table.hit(1)
        table.do(scorekeeper.undo)
    record = table.record()
    folded, fold = [], GameState._fold
    monkeypatch.setattr(GameState, "_fold", lambda *args: folded.append(args[1]) or fold(*args))
    assert first_fault(record) is None
    assert record.replay().progress.turns == table.progress.turns
    assert folded == table.state.standing_events() * 2
