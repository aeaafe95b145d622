"""A table that is loaded from its latest recap has all that its earlier games left it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import msgspec
import pytest
from websockets import ConnectionClosed

from chicago_dice.features import FEATURES
from chicago_dice.features.evening.standings import standings_of
from chicago_dice.features.records import record
from chicago_dice.game.checking.verify import first_fault
from chicago_dice.store.location import open_log
from chicago_dice.tables.archive import Archive
from tests.store import keep_format
from tests.support.client import Table as Client
from tests.support.client import http, open_table
from tests.support.live import Watcher
from tests.tables.by_hand import Table, loaded

FORMATS = Path(keep_format.__file__).parent / "formats"


def as_loaded(table, file):
    """What loading the table reads of its log."""
    with closing(open_log(str(file), create=True)) as log:
        log.create("BCDFG", table.state.unsaved)
        return log.read("BCDFG", 0).bodies


@pytest.mark.parametrize("set_up", [keep_format.digital_dice, keep_format.real_dice])
def test_a_rematch_and_a_restart_forget_nothing(set_up, start_server):
    """These tables hold every kind of entry."""

    def lasting():
        with Watcher(table) as tv:
            parts, rows = tv.picture.parts, tv.picture.table()["players"]
            kept = ("emblem", "team", "withdrawn", "autoplay")
            return (
                parts["settings"] | {"lesson_on_tv": False},
                parts["guests"]["claims"],
                [(row["seat"], row["name"], row["away"], row.get("phone")) for row in rows],
                {
                    seat: [each.get(name) for name in kept]
                    for seat, each in tv.picture.marks.items()
                },
                http.get(f"{table.api}/standings").json(),
            )

    server = start_server()
    table = set_up(server.url)
    table.act("add", name="Asked for")
    http.post(f"{table.api}/claims", json={"name": "Asked for", "token": "n" * 20})
    table.send("configure", turn_seconds=0)
    table.send("end")
    before = lasting()
    assert before[1]
    table.act("rematch", lobby=True)
    assert lasting() == before
    server.stop()
    server.start()
    assert lasting() == before


def test_loading_200_games_reads_no_more_than_loading_two(tmp_path):
    def read_after(games):
        table = Table(*"ABCDEFGH", rules="quick")
        for game in range(games):
            if game:
                table.act("rematch", lobby=True)
                table.act("terms", rules=["quick", "quick+point"][game % 2])
                table.act("start")
            table.act("configure", locked=game % 2 == 0, title=f"Week {game}")
            table.play_out(game % 8 + 1)
        bodies = as_loaded(table, tmp_path / f"{games}.db")
        assert standings_of(loaded(bodies)).games == games
        return len(bodies), sum(map(len, bodies))

    (entries, size), (more_entries, more_size) = read_after(2), read_after(200)
    assert more_entries == entries
    assert more_size < size * 1.15


def test_an_earlier_game_is_read_from_its_own_recap_whoever_has_departed(tmp_path, monkeypatch):
    table = Table("Ana", "Ben", "Cleo")
    table.act("remove", seat=2)
    table.act("remove", seat=3)
    table.play_out().act("rematch")
    second = record(table.play_out(1).state)
    table.act("rematch")
    with closing(open_log(str(tmp_path / "games.db"), create=True)) as log:
        log.create("BCDFG", table.state.unsaved)
        monkeypatch.setattr(log, "earlier_game", reading := Mock(wraps=log.earlier_game))
        assert record(Archive("BCDFG", log, FEATURES).table_after(2)) == second
    reading.assert_called_once_with("BCDFG", 2)


def test_someone_who_has_gone_costs_a_few_bytes_a_game_and_can_still_come_back(tmp_path):
    table, sizes = Table(start=False, rules="quick"), []
    tokens = [table.join(f"Member {number}").token for number in range(30)]
    table.act("deal-teams", names=["Oaks", "Elms"])
    table.act("look", seat=1, picture="castle", colour=0)
    table.act("shuffle")
    for game in range(60):
        rows = len(table.state.unsaved)
        table.act("start")
        table.play_out(3 * game + 1)
        for seat in range(3 * game + 1, 3 * game + 4):
            table.act("remove", seat=seat)
            table.join(f"Member {seat + 30}")
        table.act("rematch", lobby=True)
        sizes.append(sum(len(row.body) for row in table.state.unsaved[rows:]))
    assert (sizes[59] - sizes[39]) / (20 * 3) < 12

    table.state = loaded(as_loaded(table, tmp_path / "club.db"))
    first = next(each for each in standings_of(table.state).players if each.seat == 1)
    assert (first.name, first.games, first.wins, first.points) == ("Member 0", 1, 1, 5)
    table.act("return", seat=1)
    table.act("leave", tokens[0], seat=1)
    assert table.marks(1)["emblem"] == {"picture": "castle", "colour": 0}
    assert first_fault(record(table.state)) is None


@pytest.mark.parametrize("format", [1, 2])
def test_older_tables_get_true_standings_before_and_after_a_recap(format, start_server, tmp_path):
    server = start_server(data=shutil.copy(FORMATS / f"{format}.db", tmp_path))
    kept = msgspec.json.decode((FORMATS / f"{format}.json").read_bytes())["tables"]
    assert any(len(then["records"]) > 1 for then in kept)
    tables = [Client(server.url, then["table"]["code"], then["host"]) for then in kept]
    for table in tables:
        # They have been idle for more than a day, and a read with a token opens them again.
        http.get(table.api, headers={"Authorization": f"Bearer {table.token}"})
        table.send("end")
    games = [[t.record(game + 1) for game in range(t.read()["game"])] for t in tables]
    for _ in range(2):
        for table, records in zip(tables, games, strict=True):
            rows = [row for record in records for row in record["players"]]
            for each in http.get(f"{table.api}/standings").json()["players"]:
                own = [row for row in rows if row["seat"] == each["seat"]]
                assert each["points"] == sum(row["total"] for row in own)
                assert each["games"] == sum(set(row["scores"]) != {None} for row in own)
            table.send("rematch", lobby=True)
            assert [table.record(game + 1) for game in range(len(records))] == records
        server.stop()
        server.start()


def test_a_recap_or_a_note_that_names_a_missing_seat_is_damage(start_server):
    server, tables = start_server(), []
    for old in (
        '"score","seat":1',
        '"latest":{"1',
        '"seats":[1',
        '"Elms","seats":[1',
        '"seats":[[1',
    ):
        tables.append(table := open_table(server.url, players=["Ana"], rules="quick"))
        table.act("team", seat=1, team="Oaks")
        table.play_to_the_end()
        table.act("rematch")
        table.act("team", seat=1, team="Elms")
        with closing(sqlite3.connect(server.data)) as data, data:
            spoil = "UPDATE chicago_entries SET body = replace(body, ?, ?) WHERE code = ?"
            data.execute(spoil, (old, f"{old[:-1]}9", table.code))
    server.stop()
    server.start()
    for table in tables:
        with pytest.raises(ConnectionClosed, match=r"4503.*damaged_table"), Watcher(table):
            pass
