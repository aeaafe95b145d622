"""What is slow to work out for a view is done off the event loop, and is in the same messages."""

import asyncio
import json
import threading
from contextlib import ExitStack, closing

import pytest

from chicago_dice import Round, Rules
from chicago_dice.chances import solver
from chicago_dice.features import FEATURES
from chicago_dice.features.show import state as show
from chicago_dice.game.rule_sets.written_rules import WrittenRules, write_rounds
from chicago_dice.runners.threads import on_threads
from chicago_dice.store.location import open_log
from chicago_dice.tables import actions as act
from chicago_dice.tables.registry import Registry
from chicago_dice.tables.view import live_view
from chicago_dice.tables.view.public import table_view
from chicago_dice.web.api.openapi import encode_json
from tests.support.live import Picture

SEATS = 100


@pytest.fixture
def log(tmp_path):
    with closing(open_log(str(tmp_path / "games.db"))) as log:
        yield log


@pytest.fixture
def threads_that_call(monkeypatch):
    def watch(owner, name):
        threads, real = [], getattr(owner, name)

        def noted(*given):
            threads.append(threading.current_thread())
            return real(*given)

        monkeypatch.setattr(owner, name, noted)
        return threads

    return watch


async def started(registry, seats, **terms):
    opening = await registry.open(
        act.Open(act.NewTable(players=tuple(map(str, range(seats))), **terms))
    )
    table = registry.table(opening.code)
    await table.act(opening.token, act.Start())
    return table, opening.token


def test_no_finale_is_worked_out_on_the_loop(log, threads_that_call):
    async def story():
        async with Registry(log, on_threads(1), FEATURES) as registry:
            table, host = await started(registry, SEATS)
            with table.watching() as watcher:
                feed = table.messages(host, watcher)
                await anext(feed)
                while await table.act(host, act.ThrowAhead(everyone=True)):
                    pass
                while (
                    not (last := json.loads(await anext(feed)))
                    .get("parts", {})
                    .get("show", {})
                    .get("finale")
                ):
                    pass
        async with Registry(log, on_threads(1), FEATURES) as registry:
            table = registry.table(table.code)
            with table.watching() as watcher:
                return last, json.loads(await anext(table.messages(host, watcher)))

    threads = threads_that_call(show, "story_of")
    last, after_loading = asyncio.run(story())
    assert last["parts"]["show"]["finale"] == after_loading["parts"]["show"]["finale"]
    assert sum("award" in marks for marks in last["seats"].values()) == SEATS
    assert len(threads) == 2
    assert threading.main_thread() not in threads


@pytest.mark.parametrize("phones", [0, 400], ids=["each commit", "merged"])
def test_no_message_of_a_whole_crowd_is_composed_on_the_loop(log, threads_that_call, phones):
    async def story():
        async with Registry(log, on_threads(1), FEATURES) as registry:
            table, host = await started(registry, 1500, real_dice=True)
            picture = Picture()
            with ExitStack() as crowd, table.watching() as watcher:
                for seat in range(1, phones + 1):
                    crowd.enter_context(table.watching(frozenset([seat])))
                feed = table.messages(host, watcher)
                picture.fold(json.loads(await anext(feed)))
                for action in (act.Tally(1, (7,)), act.Tally(2, (8,)), act.Undo()):
                    await table.act(host, action)
                while picture.table()["version"] < table.version:
                    picture.fold(json.loads(await anext(feed)))
                view = json.loads(encode_json(await table.ask(host, table_view)))
                assert picture.table()["players"] == view["players"]

    threads = threads_that_call(live_view, "marks")
    asyncio.run(story())
    assert len(threads) >= 2 * 1500
    assert threading.main_thread() not in threads


def test_no_round_of_five_dice_is_solved_on_the_loop(log, threads_that_call):
    rules = Rules([Round(target, 5, (5, 4, 3, 2, 1)) for target in (2, 5, 9)])

    async def story():
        async with Registry(log, on_threads(1), FEATURES) as registry:
            table, host = await started(registry, 2, rules=WrittenRules(rounds=write_rounds(rules)))
            assert (await table.chances(host)).keys() == {1, 2}
            with table.watching() as watcher:
                await anext(table.messages(host, watcher))

    solver._ways.cache_clear()
    threads = threads_that_call(solver, "hitting_hands")
    asyncio.run(story())
    assert threads
    assert threading.main_thread() not in threads
