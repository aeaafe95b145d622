"""Data written by every release opens, whole, in this one.

`formats/N.db` was written in format N, and holds every kind of entry. `N.json` is what that
release's API said of it. Neither is ever changed.
"""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from chicago_dice.features import FEATURES
from chicago_dice.game.checking.record import Record
from chicago_dice.game.checking.verify import first_fault
from chicago_dice.store.schema import FORMAT
from tests.store.keep_format import parts_at
from tests.support.client import Table, http

FORMATS = Path(__file__).parent / "formats"


def still_says(now, then):
    """Later releases may add fields."""
    if isinstance(then, dict):
        return all(key in now and still_says(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(still_says, now, then))
    return now == then


@pytest.mark.parametrize("format", range(1, FORMAT + 1))
def test_old_data_opens_whole_and_play_goes_on(format, start_server, tmp_path):
    server = start_server(data=shutil.copy(FORMATS / f"{format}.db", tmp_path))
    kept = json.loads((FORMATS / f"{format}.json").read_text(encoding="utf-8"))
    assert http.get(f"{server.url}/api/tables/{kept['deleted']}").status_code == 404
    for then in kept["tables"]:
        table = Table(server.url, then["table"]["code"], then["host"])
        now = http.get(table.api, headers={"Authorization": f"Bearer {table.token}"}).json()
        # Waking an idle table is a change.
        assert now["version"] >= then["table"].pop("version")
        assert still_says(now, then["table"])
        assert still_says(http.get(f"{table.api}/standings").json(), then.get("standings", {}))
        for game, record in enumerate(then["records"], 1):
            assert still_says(table.record(game), record)
            assert first_fault(msgspec.convert(record, Record)) is None
        turns = sum(
            points is not None
            for record in then["records"]
            for player in record["players"]
            for points in player["scores"]
        )
        lesson = http.get(f"{server.url}/api/pages/{table.code}/lesson").json()["html"]
        assert not turns or f"in {turns} turn" in lesson
        while (slide := parts_at(table)["lesson"]["slide"]) not in (None, "end"):
            table.act("turn-slide", slide=slide, way="skip")
        while now["real_dice"] and (round := table.read()["round"]):
            table.act("tally", round=round)
        end = table.play_to_the_end()
        assert first_fault(msgspec.convert(table.record(end["game"]), Record)) is None


def test_the_kept_files_hold_every_kind_of_note(tmp_path):
    kinds = set()
    for file in FORMATS.glob("*.db"):
        with closing(sqlite3.connect(shutil.copy(file, tmp_path))) as data:
            for (body,) in data.execute("SELECT body FROM chicago_entries"):
                kinds.update(
                    re.findall(r'"type":"([a-z-]+)"', body), json.loads(body).get("recap") or ()
                )
    assert kinds >= {note.__struct_config__.tag for note in FEATURES.notes}
