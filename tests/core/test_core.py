"""Runs the specs of the scripts that need no DOM in Node.js, on a real server's messages."""

import json
import os
import random
import subprocess
from pathlib import Path

from tests.support.client import open_table
from tests.support.live import Watcher
from tests.support.mischief import random_action
from tests.support.programs import need

NAMES = ["Ana", "Ben", "Cleo"]


def record(table, actions):
    """Each action with its answer, the API's table, and what a TV and Ben's phone were sent."""
    steps = []
    with Watcher(table) as tv, Watcher(table, 2) as phone:

        def note(**step):
            step["table"] = table.read()
            for name, screen in (("tv", tv), ("phone", phone)):
                screen.at(step["table"]["version"])
                step[name], screen.texts = screen.texts, []
            with Watcher(table) as newcomer:
                steps.append(step | {"greeting": newcomer.texts[0]})

        note()
        for action in actions:
            response = table.send(**action)
            note(action=action, reply={"status": response.status_code, **response.json()})
    return steps


def mischief(url, **options):
    table, dice = open_table(url, players=NAMES, **options), random.Random(str(options))
    return record(table, (random_action(table, dice) for _ in range(100)))


def playoff(url):
    """All three tie, Ben goes out, Ana wins, and then Ana is removed."""
    table = open_table(url, players=NAMES, real_dice=True, ties="playoff")
    table.act("start")
    for round in range(1, 12):
        table.act("tally", round=round, hits=[1, 2, 3] if round == 1 else [])
    out, won = (
        {"type": "tally", "round": r, "hits": hits} for r, hits in ((12, [1, 3]), (13, [1]))
    )
    return record(table, [out, won, {"type": "remove", "seat": 1}])


def two_taps(url):
    """One throw, the same again, and a name that is refused."""
    table = open_table(url, players=NAMES, seed="demo", turn_seconds=3600)
    table.act("start")
    throw = {"type": "throw", "seat": 1, "round": 1, "throw": 1}
    return record(table, [throw, throw, {"type": "add", "name": "Ana"}])


def whole_game(url):
    table = open_table(url, players=NAMES[:2], seed="party")
    table.act("start")
    turns = ({"seat": seat, "round": round} for round in range(1, 12) for seat in (1, 2))
    return record(table, ({"type": "throw", "throw": 1, **turn} for turn in turns))


def tally(url):
    table = open_table(url, players=NAMES, real_dice=True)
    table.act("start")
    return record(table, [{"type": "tally", "round": 1, "hits": [2]}])


def test_the_core(server, tmp_path):
    node = need("node")
    stories = {
        "mischief": [
            mischief(server.url, rules="double-roll", seed="core"),
            mischief(server.url, real_dice=True, ties="playoff", latecomers="catch-up"),
            mischief(server.url, real_dice=True, order="straight"),
        ],
        "playoff": playoff(server.url),
        "wholeGame": whole_game(server.url),
        "tally": tally(server.url),
        "twoTaps": two_taps(server.url),
    }
    (tmp_path / "stories.json").write_text(json.dumps(stories))
    ran = subprocess.run(
        [node, "--test", *sorted(Path(__file__).parent.glob("*.spec.js"))],
        env=os.environ | {"STORIES": str(tmp_path / "stories.json")},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
