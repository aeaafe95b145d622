"""Writes `formats/N.db` and `N.json` for a format that is not yet released.

Run `python -m tests.store.keep_format`, after adding a move here for each new kind of entry.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from chicago_dice.features.lesson.plan import SLIDES
from chicago_dice.store.schema import FORMAT
from tests.support.client import http, open_table
from tests.support.live import Watcher
from tests.support.server import Server

KEPT = Path(__file__).parent / "formats" / f"{FORMAT}.db"
SEVENS = {"name": "Sevens", "rounds": [{"target": 7, "dice": 3, "rerolls": [1]}, {"target": 7}]}


def digital_dice(url):
    table = open_table(url, rules=SEVENS, players=["Ana", "李明"], seed="kept", ties="playoff")
    guest = table.join("Ben")
    table.act("withdraw", table.join("Cy")["token"], seat=4)
    table.act("rename", guest["token"], seat=3, name="Benny")
    table.act("look", guest["token"], seat=3, picture="owl", colour=7)
    table.act("add", bot="casual")
    table.act("reorder", seats=[2, 1, 3, 5])
    table.act("order", order="together")
    table.act("configure", names="listed", filter_names=True)
    http.post(f"{table.api}/players", json={"seat": 2})
    table.act("free", seat=2)
    table.act("configure", turn_seconds=30, coach=False)
    for grant in (False, True):
        asked = http.post(f"{table.api}/claims", json={"name": "Ana", "token": f"{grant}" * 5})
        table.act("hand-over", claim=asked.json()["claim"], grant=grant)
    table.play_to_the_end()
    table.act("configure", title="Kept")
    table.act("crown")
    table.act("rematch", lobby=True)
    table.act("terms", latecomers="catch-up")
    table.act("strike", number=1)
    table.act("strike", number=1, struck=False)
    table.act("configure", scoring="places")
    table.act("start")
    table.act("autoplay", seat=3)
    table.act("configure", waits=True, lesson_on_tv=True)
    table.throw()
    table.act("configure", waits=False)
    return table


def real_dice(url):
    table = open_table(url, rules="point+quick", players=["Ana", "Ben", "Cy"], real_dice=True)
    table.act("list-teams", teams={1: "Oaks", 2: "Elms"})
    table.act("name-team", team="Elms", name="Ashes")
    host = {"Authorization": f"Bearer {table.token}"}
    http.post(f"{url}/api/pages/{table.code}/team-links", json={"team": "Oaks"}, headers=host)
    table.act("start")
    table.act("throw", seat=1, round=1, throw=1, dice=[6, 6, 6])
    table.act("stand", seat=1, round=1)
    table.act("mark", seat=2, round=1, hit=True)
    table.act("remove", seat=3)
    table.act("tally", round=2, hits=[1])
    table.act("undo")
    table.act("return", seat=3, make_up=True)
    table.act("mark", seat=2, round=1, hit=False)
    table.act("remove", seat=2)
    table.act("tally", round=2)
    table.act("return", seat=2, restore=True)
    table.act("leave", seat=1)
    table.act("end")
    return table


def party(url):
    table = open_table(url, seed="kept", settings={"occasion": "party"})
    guests = [table.join(name) for name in ("Ana", "Ben", "Cy", "Dee")]
    table.act("programme")
    table.act("start")
    table.act("call-off")
    table.act("rematch")
    table.play_to_the_end()
    table.act("remove", seat=4)
    table.act("rematch", lobby=True)
    hits = parts_at(table)["guesses"]["open"][0]["ranges"][0]
    table.act(
        "guess", guests[0]["token"], seat=1, round=1, hits={k: hits[k] for k in ("least", "most")}
    )
    table.act("start")
    table.throw()
    return table


def room(url):
    table = open_table(url, players=["Ana", "Ben", "Cy"], real_dice=True, order="together")
    table.act("list-teams", teams={1: "Oaks", 2: "Oaks", 3: "Elms"})
    table.act("excuse-missing")
    pages, host = f"{url}/api/pages/{table.code}", {"Authorization": f"Bearer {table.token}"}
    key = http.post(f"{pages}/team-links", json={"team": "Oaks"}, headers=host).json()["token"]
    http.post(f"{pages}/team-seats", json={"key": key, "everyone": True})
    table.act("return", seat=3)
    table.act("start")
    table.act("team-tally", key=key, round=1, hits=[1], misses=[2])
    table.act("mark", seat=3, round=1, hit=False)
    table.act("team-undo", key=key, round=1)
    return table


def lesson(url):
    table = open_table(url, order="together", settings={"occasion": "class", "follows_plan": True})
    pupil = table.join("Ana")
    table.act("turn-slide", slide="join")
    table.act("answer-task", pupil["token"], seat=1, task=SLIDES[1].task.name, reply=7)
    table.act("count-hands", task="two", counts=[4, 1, 2])
    return table


def parts_at(table):
    with Watcher(table) as tv:
        return tv.picture.parts


def started_next_week(server):
    table = open_table(server.url, players=["Ana"])
    server.stop()
    with closing(sqlite3.connect(server.data)) as data, data:
        for back_dating in (
            "chicago_tables SET active = active - 604800 WHERE",
            "chicago_entries SET body = json_set(body, '$.date', (body ->> 'date') - 604800)"
            " WHERE body ->> 'date' AND",
        ):
            data.execute(f"UPDATE {back_dating} code = ?", (table.code,))
    server.start()
    http.get(table.api, headers={"Authorization": f"Bearer {table.token}"})  # This wakes it.
    table.act("start")
    return table


def keep(server):
    server.start()
    try:
        tables = [started_next_week(server)]
        tables += (play(server.url) for play in (digital_dice, real_dice, party, room, lesson))
        deleted = open_table(server.url)
        http.delete(deleted.api, headers={"Authorization": f"Bearer {deleted.token}"})
        said = [
            {
                "host": table.token,
                "table": table.read(),
                "standings": http.get(f"{table.api}/standings").json(),
                "records": [table.record(game + 1) for game in range(table.read()["game"])],
            }
            for table in tables
        ]
    finally:
        server.stop()
    shutil.copyfile(server.data, KEPT)
    text = json.dumps({"deleted": deleted.code, "tables": said}, separators=(",", ":"))
    KEPT.with_suffix(".json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        keep(Server(Path(folder)))
