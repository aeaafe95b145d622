"""What many ask for at once is made once, and is never older than the table."""

import asyncio
from contextlib import closing

import pytest
from starlette.requests import Request

from chicago_dice.features import FEATURES
from chicago_dice.features.lesson.seen import Seen, seen_in
from chicago_dice.features.lesson.state import earlier_games
from chicago_dice.features.records import record as record_of
from chicago_dice.game.checking.record import Record
from chicago_dice.game.state import GameState
from chicago_dice.printing import csv_export
from chicago_dice.runners.threads import on_threads
from chicago_dice.store.location import open_log
from chicago_dice.tables import actions as act
from chicago_dice.tables.archive import Archive
from chicago_dice.tables.registry import Registry
from chicago_dice.web.access import TableAccess
from chicago_dice.web.api import records
from chicago_dice.web.pages.fair import fair_findings
from chicago_dice.web.pages.lesson import lesson_findings


def counted(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: calls.append(args) or real(*args))
    return calls


@pytest.fixture
def after_three_games(data):
    """Runs `story(request, table, throw)` in the fourth."""

    async def main(story, log):
        runners = on_threads(log.writers)
        async with Registry(log, runners, FEATURES) as registry:
            opening = await registry.open(act.Open(act.NewTable(players=("Ana", "Ben"))))
            table, host = registry.table(opening.code), opening.token

            async def throw(seat):
                await table.act(host, act.Throw(seat, 1, 1))

            await table.act(host, act.Start())
            for _ in range(3):
                await throw(1)
                await table.act(host, act.End())
                await table.act(host, act.Rematch())
            state = {"access": TableAccess(registry), "runners": runners}
            scope = {"type": "http", "path": "/api/", "headers": [], "query_string": b""}
            await story(
                lambda **path: Request(
                    scope | {"state": state, "path_params": {"code": table.code, **path}}
                ),
                table,
                throw,
            )

    with closing(open_log(data)) as log:
        yield lambda story: asyncio.run(main(story, log))


def test_forty_downloads_are_one_replay_and_one_file(after_three_games, monkeypatch):
    async def story(request, table, throw):
        async def forty(game):
            asked = (records.throws(request(game=str(game))) for _ in range(40))
            (content,) = {answer.body for answer in await asyncio.gather(*asked)}
            return content

        replays = counted(monkeypatch, GameState, "__init__")
        files = counted(monkeypatch, records, "throws_csv")
        earlier, latest = await forty(2), await forty(4)
        assert len(files) == 2
        replays.clear()
        await throw(1)
        assert (await forty(2), len(files), replays) == (earlier, 2, [])
        assert (
            await forty(4)
            == csv_export.throws_csv(await table.ask_about(None, None, record_of))
            != latest
        )
        assert len(files) == 3

    after_three_games(story)


def test_thirty_lessons_replay_only_the_latest_game_and_only_once(after_three_games, monkeypatch):
    async def story(request, table, throw):
        async def thirty():
            routes = [lesson_findings, fair_findings] * 15
            return {page.body for page in await asyncio.gather(*(r(request()) for r in routes))}

        earlier = counted(monkeypatch, Archive, "table_after")
        latest = counted(monkeypatch, Record, "replay")
        before = await thirty()
        assert (len(earlier), len(latest)) == (0, 1)
        await throw(1)
        assert len(before | await thirty()) == 4
        assert (len(earlier), len(latest)) == (0, 2)
        games = [(await table.ask_about(None, game, record_of)).replay() for game in range(1, 4)]
        assert await table.ask(None, earlier_games) == sum(map(seen_in, games), Seen())

    after_three_games(story)
