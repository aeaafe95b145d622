"""Tables in memory: timers, sleep, slow watchers and tidying up, with a clock that tests turn."""

import asyncio
import gc
import json
import threading
import time
import weakref
from contextlib import asynccontextmanager, closing

import pytest

from chicago_dice.errors import StoreError
from chicago_dice.features import FEATURES
from chicago_dice.features.guests.joining import PageJoin, TakeSeat
from chicago_dice.features.guests.naming import Rename
from chicago_dice.features.records import record as record_of
from chicago_dice.game import events as ev
from chicago_dice.game import referee
from chicago_dice.game.score_sheet import ScoreSheet
from chicago_dice.game.state import GameState
from chicago_dice.runners.threads import on_threads
from chicago_dice.store.location import open_log
from chicago_dice.store.log import Log
from chicago_dice.tables import actions as act
from chicago_dice.tables import registry, timers
from chicago_dice.tables.registry import Registry
from chicago_dice.tables.table_state import TableState
from chicago_dice.tables.view import feed, public
from tests.support.live import Picture
from tests.support.waiting import PATIENCE_SECONDS


class Clock:
    def __init__(self):
        self.ahead = 0

    def monotonic(self):
        return self.ahead

    def time(self):
        return time.time() + self.ahead


@pytest.fixture
def clock(monkeypatch):
    """The turn timer's clock, which stands still until a test moves it."""
    clock = Clock()
    monkeypatch.setattr(timers, "time", clock)
    return clock


@pytest.fixture
def with_registry(tmp_path):
    def run(story):
        async def main():
            with closing(open_log(str(tmp_path / "games.db"))) as log:
                registry = Registry(log, on_threads(log.writers), FEATURES)
                async with registry, asyncio.timeout(PATIENCE_SECONDS):
                    await story(registry)

        asyncio.run(main())

    return run


async def started(registry, **options):
    opening = await registry.open(act.Open(act.NewTable(**{"players": ("Ana", "Ben"), **options})))
    table = registry.table(opening.code)
    await table.act(opening.token, act.Start())
    return table, opening.token


async def after(table, clock, seconds):
    """The open turns as (seat, round), once that much more time has passed."""
    await table.ask(None, public.table_view)
    clock.ahead += seconds
    table.tick()
    return [(turn.seat, turn.round) for turn in (await table.ask(None, public.table_view)).turns]


async def later(ask, *given):
    """Asks only once it is awaited."""
    return await ask(*given)


@asynccontextmanager
async def held_up(monkeypatch, owner, name, *requests):
    """Makes the requests, and keeps each inside its call of `owner.name` until the block ends."""
    real, inside, go_on = getattr(owner, name), [], threading.Event()

    def slowly(*args):
        inside.append(args)
        go_on.wait()
        return real(*args)

    try:
        with monkeypatch.context() as patch:
            patch.setattr(owner, name, slowly)
            answers = asyncio.gather(*requests)
            while len(inside) < len(requests):
                await asyncio.sleep(0.02)
        yield
    finally:
        go_on.set()
    await answers


def test_the_timer_throws_when_it_runs_out_and_the_next_turn_gets_its_full_time(
    with_registry, clock
):
    async def story(registry):
        table, _ = await started(registry, turn_seconds=15)
        with table.watching():
            assert await after(table, clock, 14) == [(1, 1)]
            assert await after(table, clock, 1) == [(2, 1)]
            assert await after(table, clock, 14) == [(2, 1)]

    with_registry(story)


def test_a_paused_timer_throws_nothing_and_starts_again_with_a_full_turn(with_registry, clock):
    async def story(registry):
        table, host = await started(registry, turn_seconds=15)
        with table.watching():
            await after(table, clock, 14)
            await table.act(host, FEATURES.configure(paused=True))
            assert await after(table, clock, 100) == [(1, 1)]
            await table.act(host, FEATURES.configure(paused=False))
            assert await after(table, clock, 14) == [(1, 1)]
            assert await after(table, clock, 1) == [(2, 1)]

    with_registry(story)


def test_an_unwatched_table_pauses_and_then_grants_a_full_turn(with_registry, clock):
    async def story(registry):
        table, _ = await started(registry, turn_seconds=15)
        with table.watching():
            await after(table, clock, 14)
        assert await after(table, clock, 100) == [(1, 1)]
        with table.watching():
            assert await after(table, clock, 14) == [(1, 1)]

    with_registry(story)


def test_a_computer_that_wakes_from_sleep_grants_a_full_turn(with_registry, clock, monkeypatch):
    async def story(registry):
        table, _ = await started(registry, turn_seconds=15)
        with table.watching() as watcher:
            await after(table, clock, 14)
            clock.ahead += 600
            await registry._tick()
            first = json.loads(await anext(table.messages(None, watcher)))
            assert (first["table"]["turns"][0]["seat"], first["clock"]) == (1, {"1": 15})

    monkeypatch.setattr(registry, "time", clock)
    with_registry(story)


def test_the_timer_leaves_a_latecomer_to_catch_up_while_the_table_plays(with_registry, clock):
    async def story(registry):
        table, _ = await started(registry, players=("Ana",), latecomers="catch-up", turn_seconds=15)
        with table.watching():
            await after(table, clock, 15)
            await table.act(None, TakeSeat(PageJoin("Late")))
            assert await after(table, clock, 15) == [(1, 3), (2, 1)]
            for _ in range(9):
                turns = await after(table, clock, 15)
            assert [seat for seat, _ in turns] == [2]
            assert await after(table, clock, 15) == [(2, turns[0][1] + 1)]

    with_registry(story)


def test_a_watcher_that_stops_reading_holds_little_and_then_gets_a_fresh_table(with_registry):
    async def story(registry):
        table, host = await started(registry)
        with table.watching() as slow, table.watching() as quick:
            late, prompt = table.messages(None, slow), table.messages(None, quick)
            await anext(late), await anext(prompt)
            for number in range(200):
                answer = await table.act(host, Rename(1, f"Ana {number}"))
                while (told := json.loads(await anext(prompt)))["version"] < answer.version:
                    assert told.keys() == {"version", "chances"}
                assert len(slow.outbox) <= 32
            assert json.loads(await anext(late))["table"]["players"][0]["name"] == "Ana 199"

    with_registry(story)


def test_a_crowd_gets_merged_messages_that_add_up_to_the_table(with_registry, monkeypatch):
    async def story(registry):
        names = tuple(f"Player {number}" for number in range(60))
        table, host = await started(registry, players=names, order="together")
        picture, received = Picture(), 0
        with table.watching() as watcher:
            messages = table.messages(None, watcher)
            picture.fold(json.loads(await anext(messages)))
            monkeypatch.setattr(feed.Feed, "seconds_to_wait", lambda _: None)
            for seat in range(1, 61):
                answer = await table.act(host, act.Throw(seat, 1, 1))
            monkeypatch.undo()
            table.refresh()
            while picture.table()["version"] < answer.version:
                picture.fold(json.loads(await anext(messages)))
                received += 1
        assert received == 1
        assert [turn["round"] for turn in picture.table()["turns"]] == [2] * 60
        assert all(row["scores"][0] is not None for row in picture.table()["players"])

    with_registry(story)


def test_a_merged_message_still_goes_out_after_a_failed_commit_and_reload(
    with_registry, monkeypatch
):
    failures = []

    def fail(*_):
        failures.append(StoreError("The database is away."))
        raise failures[-1]

    async def story(registry):
        table, host = await started(registry)
        with table.watching() as watcher:
            messages = table.messages(None, watcher)
            await anext(messages)
            with monkeypatch.context() as patch:
                patch.setattr(feed.Feed, "seconds_to_wait", lambda _: 0.01)
                saved = await table.act(host, act.Throw(1, 1, 1))
                patch.setattr("chicago_dice.store.log._append", fail)
                patch.setattr(Log, "read", fail)
                with pytest.raises(StoreError):
                    await table.act(host, act.Throw(2, 1, 1))
                while len(failures) < 2 or table._queue.busy:
                    await asyncio.sleep(0.02)
            assert json.loads(await anext(messages))["version"] == saved.version

    with_registry(story)


def test_a_table_can_be_read_while_one_commit_after_another_fails(with_registry, monkeypatch):
    def fail(*_):
        raise StoreError("The database is locked.")

    async def story(registry):
        table, host = await started(registry)
        monkeypatch.setattr(Log, "write", fail)

        async def keep_trying():
            while not reading.done():
                with pytest.raises(StoreError):
                    await table.act(host, act.Throw(1, 1, 1))

        phones = asyncio.gather(keep_trying(), keep_trying())
        reading = asyncio.create_task(table.ask(None, public.table_view))
        await phones
        assert reading.result().round == 1

    with_registry(story)


def test_an_action_that_refuses_too_late_leaves_nothing_behind(with_registry):
    class EndTwice(act.Action, frozen=True):
        def decide(self, table, caller):
            yield referee.end(table.game)
            yield referee.end(table.game)

    async def story(registry):
        table, host = await started(registry)
        before = await table.ask(None, public.table_view)
        with pytest.raises(RuntimeError, match="refused after"):
            await table.act(host, EndTwice())
        assert await table.ask(None, public.table_view) == before

    with_registry(story)


def test_a_signal_during_a_rematch_finds_its_seat(with_registry, monkeypatch):
    class Wave(act.SignalAction, frozen=True):
        def signal(self, table):
            self.player(table)

    async def story(registry):
        table, host = await started(registry)
        await table.act(host, act.End())
        async with held_up(monkeypatch, ScoreSheet, "seat", later(table.act, host, act.Rematch())):
            waving = table.act(host, Wave(2))
        assert (await waving).version == table.version

    with_registry(story)


def test_loading_one_table_holds_up_no_throw_at_another(with_registry, monkeypatch):
    async def story(registry):
        table, host = await started(registry)
        stored = await registry.open(act.Open(act.NewTable(players=("Cy",))))
        waking = registry.table(stored.code).act(stored.token, act.Start())
        async with held_up(monkeypatch, TableState, "catch_up", waking):
            assert (await table.act(host, act.Throw(1, 1, 1))).dice

    with_registry(story)


def test_deciding_at_one_table_holds_up_no_throw_at_another(with_registry, monkeypatch):
    async def story(registry):
        (slow, its_host), (table, host) = await started(registry), await started(registry)
        async with held_up(monkeypatch, referee, "end", later(slow.act, its_host, act.End())):
            assert (await table.act(host, act.Throw(1, 1, 1))).dice
        assert (await slow.ask(None, public.table_view)).status == "finished"

    with_registry(story)


def test_a_table_that_another_process_overtakes_decides_again(with_registry, monkeypatch, tmp_path):
    async def story(registry):
        (slow, its_host), (table, host) = await started(registry), await started(registry)
        with closing(open_log(str(tmp_path / "games.db"))) as log:
            async with Registry(log, on_threads(1), FEATURES) as elsewhere:
                ending = later(slow.act, its_host, act.End())
                async with held_up(monkeypatch, referee, "end", ending):
                    await table.act(host, act.Throw(1, 1, 1))
                    await elsewhere.table(slow.code).act(its_host, act.Throw(1, 1, 1))
                record = await elsewhere.table(slow.code).ask_about(None, None, record_of)
        assert [type(event) for event in record.events[-2:]] == [ev.Thrown, ev.Ended]
        assert await slow.ask_about(None, None, record_of) == record

    with_registry(story)


def test_replaying_earlier_games_holds_up_no_read(with_registry, monkeypatch):
    async def story(registry):
        table, host = await started(registry)
        await table.act(host, act.End())
        await table.act(host, act.Rematch())
        async with held_up(monkeypatch, GameState, "__init__", table.ask_about(None, 1, record_of)):
            others = asyncio.gather(*(table.ask_about(None, 1, record_of) for _ in range(3)))
            assert (await table.ask(None, public.table_view)).game == 2
        await others

    with_registry(story)


def test_memory_and_timers_are_back_where_they_began_after_many_tables(with_registry, monkeypatch):
    async def visit(registry):
        table, _ = await started(registry, turn_seconds=15)
        with table.watching() as watcher:
            await anext(table.messages(None, watcher))
        return weakref.ref(table), await table.ask(None, lambda state: weakref.ref(state.game))

    async def story(registry):
        tasks = len(asyncio.all_tasks())
        tables = [each for _ in range(200) for each in await visit(registry)]
        monkeypatch.setattr("chicago_dice.tables.registry._KEEP_IN_MEMORY_SECONDS", 0)
        while any(table() for table in tables):
            await asyncio.sleep(0.02)
        assert len(asyncio.all_tasks()) == tasks

    # A server seldom collects its oldest objects, so a table must go without that.
    gc.disable()
    try:
        with_registry(story)
    finally:
        gc.enable()
