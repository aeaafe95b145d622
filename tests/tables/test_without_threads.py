"""The tables need nothing but a log and an event loop, as in a browser."""

import asyncio
import threading
from contextlib import closing

from chicago_dice.features import FEATURES
from chicago_dice.features.records import record as record_of
from chicago_dice.runners.base import Runners
from chicago_dice.store.location import open_log
from chicago_dice.tables import actions as act
from chicago_dice.tables.registry import Registry


def test_a_table_is_played_forecast_and_replayed_without_a_thread(tmp_path, monkeypatch):
    async def story(log):
        async with Registry(log, Runners(), FEATURES) as registry:
            opening = await registry.open(
                act.Open(act.NewTable(players=tuple(f"P{n}" for n in range(40))))
            )
            table, host = registry.table(opening.code), opening.token
            await table.act(host, act.Start())
            thrown = await table.act(host, act.Throw(seat=1, round=1, throw=1))
            assert len(await table.chances(host)) == 40
            await table.act(host, act.End())
            await table.act(host, act.Rematch())
            assert (await table.ask_about(host, 1, record_of)).events[-2].dice == thrown.dice

    monkeypatch.delattr(threading.Thread, "start")
    with closing(open_log(str(tmp_path / "games.db"))) as log:
        asyncio.run(story(log))
