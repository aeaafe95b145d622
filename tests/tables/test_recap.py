"""A table that is loaded from its latest recap is the table that its whole log makes."""

import shutil
import sqlite3
from collections import deque
from contextlib import closing
from itertools import count
from pathlib import Path

import msgspec
import pytest

from chicago_dice.store.location import open_log
from chicago_dice.store.log import Tail
from chicago_dice.tables.history.recap import NotesInForce
from chicago_dice.tables.table_state import TableState
from tests.store import keep_format
from tests.support.client import Table as Client
from tests.support.client import http
from tests.tables.by_hand import Table

FORMAT_1 = Path(keep_format.__file__).parent / "formats" / "1"


def contents(thing, within=()):
    """All that an object holds, however deep, so that no field can be left out of a comparison."""
    if any(thing is outer for outer in within):
        return "itself"
    within = (*within, thing)
    if isinstance(thing, NotesInForce):
        return thing.in_order()
    if isinstance(thing, dict):
        return sorted(([*(contents(x, within) for x in item)] for item in thing.items()), key=repr)
    if isinstance(thing, set | frozenset):
        return sorted((contents(each, within) for each in thing), key=repr)
    if isinstance(thing, list | tuple | deque):
        return [contents(each, within) for each in thing]
    if isinstance(thing, count):
        return repr(thing)
    fields = getattr(thing, "__dict__", None) or getattr(thing, "__slots__", None)
    if not fields or isinstance(thing, msgspec.Struct):
        return thing
    return {name: contents(getattr(thing, name), within) for name in fields}


def folded(tail):
    table = TableState("TEST")
    table.catch_up(tail)
    table.news.clear()
    return table


@pytest.mark.parametrize("set_up", [keep_format.digital_dice, keep_format.real_dice])
def test_a_recap_forgets_nothing(set_up, start_server):
    """These tables hold every kind of entry."""
    server = start_server()
    table = set_up(server.url)
    table.act("add", name="Asked for")
    http.post(f"{table.api}/claims", json={"name": "Asked for", "token": "n" * 20})
    table.send("configure", turn_seconds=0)
    for lobby in False, True:
        table.send("end")
        table.act("rematch", lobby=lobby)
    server.stop()
    with closing(open_log(str(server.data))) as log:
        tail = log.read(table.code, 0)
    with closing(sqlite3.connect(server.data)) as database:
        query = "SELECT body FROM chicago_entries WHERE code = ? ORDER BY version"
        bodies = [body for (body,) in database.execute(query, (table.code,))]
    assert tail.bodies[0].startswith('{"type":"deal"')
    loaded, whole = folded(tail), folded(Tail(tail.version, tail.active, bodies))
    assert loaded.claims
    assert contents(loaded) == contents(whole)


def test_loading_200_games_reads_no_more_than_loading_two(tmp_path):
    def read_after(games):
        table = Table(*"ABCDEFGH", rules="quick")
        for game in range(games):
            if game:
                table.act("rematch", lobby=True)
                table.act("terms", rules=["quick", "quick+point"][game % 2])
                table.act("start")
            table.act("configure", locked=game % 2 == 0)
            table.act("configure", title=f"Week {game}")
            table.play_out(game % 8 + 1)
        with closing(open_log(str(tmp_path / f"{games}.db"), create=True)) as log:
            log.create("BCDFG", table.state.unsaved)
            tail = log.read("BCDFG", 0)
        assert folded(tail).evening().games == games
        return len(tail.bodies), sum(map(len, tail.bodies))

    (entries, size), (more_entries, more_size) = read_after(2), read_after(200)
    assert more_entries == entries
    assert more_size < size * 1.1


def test_tables_of_format_1_get_true_standings_before_and_after_a_recap(start_server, tmp_path):
    server = start_server(data=shutil.copy(FORMAT_1.with_suffix(".db"), tmp_path))
    kept = msgspec.json.decode(FORMAT_1.with_suffix(".json").read_bytes())["tables"]
    assert any(len(then["records"]) > 1 for then in kept)
    for then in kept:
        table = Client(server.url, then["table"]["code"], then["host"])
        table.send("end")
        records = [table.record(game + 1) for game in range(len(then["records"]))]
        rows = [row for record in records for row in record["players"]]
        for _ in range(2):
            for each in http.get(f"{table.api}/standings").json()["players"]:
                own = [row for row in rows if row["seat"] == each["seat"]]
                assert each["points"] == sum(row["total"] for row in own)
                assert each["games"] == sum(set(row["scores"]) != {None} for row in own)
            table.send("rematch", lobby=True)
            server.stop()
            server.start()
        assert table.record(1) == records[0]
