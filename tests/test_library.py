import doctest
import json
import os
import re
import runpy
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest

import chicago_dice
from chicago_dice import (
    Game,
    IllegalError,
    MalformedError,
    NotNowError,
    Round,
    Rules,
    TooLargeError,
    advise,
    limits,
    odds,
    simulate,
)
from chicago_dice.chances.bots import casual
from chicago_dice.game.checking.verify import first_fault
from chicago_dice.printing.record_file import read_record, record_json
from tests.game.random_rules import VARIANTS, random_rules
from tests.game.table import Table
from tests.support.client import open_table
from tests.support.waiting import PATIENCE_SECONDS, wait_until

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_examples_in_the_docs_are_true(page):
    # A closing fence would otherwise be read as part of the output.
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


def save_example(name, folder):
    """Saves the program that the library's page shows under this name."""
    page = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    (folder / name).write_text(re.search(rf"```python\n(# {name}\n.*?)```", page, re.DOTALL)[1])
    return page, folder / name


def test_the_example_compares_the_casual_bot_with_the_coach_and_plots_them(
    tmp_path, monkeypatch, capsys
):
    page, program = save_example("compare.py", tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    names = runpy.run_path(program)
    assert f"```text\n{capsys.readouterr().out}```" in page
    assert [bar.get_height() for bar in names["plot"].patches] == [
        float(round.chance)
        for strategy in (casual, None)
        for round in odds("point", strategy=strategy).rounds
    ]
    assert (tmp_path / "strategies.png").read_bytes().startswith(b"\x89PNG")


def test_the_example_of_a_bot_plays_its_strategy_at_a_live_table(server, tmp_path):
    _, program = save_example("bot.py", tmp_path)
    table = open_table(server.url, rules="point", seed="demo")
    command, direct = [sys.executable, program, table.api], os.environ | {"no_proxy": "*"}
    with subprocess.Popen(command, env=direct, stdout=subprocess.PIPE, text=True) as bot:
        try:
            wait_until(lambda: table.read()["players"])
            table.act("start")
            printed, _ = bot.communicate(timeout=PATIENCE_SECONDS)
        finally:
            bot.kill()
    same_game = Game(["Robo"], "point", seed="demo").play(runpy.run_path(program)["strategy"])
    assert table.record() == same_game.record()
    assert printed == f"{same_game.totals}\n"


def test_the_example_in_the_package_is_true():
    assert doctest.testmod(chicago_dice) == (0, 2)


def test_the_docs_name_everything_that_is_public():
    game, advice = Game(["Ann"]), advise((1, 3, 3), 7)
    things = [game, game.turn, game.throw(), advice, advice.options[0], odds(), odds().rounds[0]]
    things += [simulate(1), Round(2), Rules([Round(2)])]
    public = {name for thing in things for name in dir(thing) if not name.startswith("_")}
    named = re.findall(
        r"`(?:Game\.)?(\w+)[`(]", (ROOT / "docs/library.md").read_text(encoding="utf-8")
    )
    assert public.union(chicago_dice.__all__) <= set(named)


def test_importing_and_reading_odds_loads_nothing_heavy():
    script = "import sys, chicago_dice; chicago_dice.odds('point'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "pandas", "starlette", "jinja2", "typer", "rich"}.intersection(loaded)


def test_numpys_whole_numbers_give_what_pythons_do():
    def results(whole):
        def highest_die(turn):
            return [whole(np.argmax(turn.dice) + 1)]

        rules = Rules([Round(whole(7), whole(3), [whole(2), whole(1)], whole(200))] * 2)
        game = Game(["Ann"], rules, seed=whole(1)).play(highest_die)
        return [
            rules,
            game.record(),
            odds(rules, whole(3), highest_die),
            simulate(whole(200), rules, whole(1), highest_die),
            advise(map(whole, (1, 3, 3)), whole(7), rules, whole(2)),
        ]

    assert repr(results(np.uint8)) == repr(results(int))


def test_a_seed_gives_the_dice_of_a_table_with_that_seed():
    game = Game(["Ann"], seed="demo")
    assert [game.throw().dice for _ in range(3)] == [(4, 1), (6, 3), (5, 3)]


def test_without_a_seed_every_game_is_its_own():
    names = [f"Player {number}" for number in range(10)]
    assert Game(names, "point").play().scores != Game(names, "point").play().scores


def test_the_leaders_share_the_win_once_the_game_is_over():
    game = Game(["Ann", "Bo", "Cy"], seed="party")
    assert (game.winners, game.scores["Bo"]) == ([], (None,) * 11)
    assert (game.play().winners, game.turn) == (["Ann", "Bo"], None)
    assert repr(game) == "<Game of chicago, over: {'Ann': 15, 'Bo': 15, 'Cy': 12}>"
    with pytest.raises(NotNowError, match="over"):
        game.throw()


@pytest.mark.parametrize("rules", VARIANTS)
def test_a_game_left_to_itself_follows_the_coach(rules):
    game = Game(["Ann", "Bo"], rules, seed=1)
    while turn := game.turn:
        options = turn.dice and advise(turn.dice, turn.target, rules, turn.throw - 1).options
        game.throw(options[0].reroll if options else ())
    assert game.scores == Game(["Ann", "Bo"], rules, seed=1).play().scores


def test_standing_on_a_miss_scores_nothing_and_passes_the_dice():
    game = Game(["Ann", "Bo"], "point", seed="demo")
    with pytest.raises(NotNowError, match="only after a miss"):
        game.stand()
    game.throw()
    game.stand()
    assert (game.scores["Ann"][0], game.turn.player) == (0, "Bo")


@pytest.mark.parametrize(
    ("reroll", "error"),
    [
        ([], IllegalError),
        ([1, 2, 3], IllegalError),
        ([4], IllegalError),
        (1, MalformedError),
        ([1.0], MalformedError),
    ],
)
def test_a_refused_reroll_changes_nothing(reroll, error):
    game = Game(["Ann"], "point", seed="demo")
    game.throw()
    before = game.turn
    with pytest.raises(error):
        game.throw(reroll)
    assert game.turn == before


@pytest.mark.parametrize(
    ("players", "error", "reason"),
    [
        ("Ann", MalformedError, "list of names"),
        (3, MalformedError, "list of names"),
        (["Ann", None], MalformedError, "A name is text"),
        ([], IllegalError, "at least one player"),
        (["Sam", "SAM"], NotNowError, "taken"),
        (["Ann"] * (limits.SEATS + 1), TooLargeError, "10,000 seats"),
    ],
)
def test_players_are_a_list_of_different_names(players, error, reason):
    with pytest.raises(error, match=reason):
        Game(players)


def test_the_rows_of_the_odds_are_plain_numbers():
    row = json.loads(json.dumps(odds().rows()))[3]
    assert row == {"round": 4, "target": 5, "chance": 1 / 9, "average": 5 / 9}


def test_a_game_has_a_row_for_each_throw():
    game = Game(["Ann", "Bo"], "point", seed="demo")
    assert game.rows() == []
    made = []
    while turn := game.turn:
        where = {"round": turn.round, "target": turn.target, "throw": turn.throw}
        made.append(where | asdict(game.throw()))
    assert game.rows() == made


def test_chances_count_a_shared_win_and_follow_the_game():
    game = Game(["Ann", "Bo"], Rules([Round(7)]), seed="demo")
    assert game.chances == pytest.approx({"Ann": 31 / 36, "Bo": 31 / 36})
    assert not game.throw().hit
    assert game.chances == pytest.approx({"Ann": 5 / 6, "Bo": 1})
    assert Game(["Ann", "Bo", "Cy"], seed="party").play().chances == {"Ann": 1, "Bo": 1, "Cy": 0}


@pytest.mark.parametrize(
    "rules",
    ["point", "quick+one-point", random_rules(1), Rules([Round(7, points=1000)] * 100, "point")],
    ids=["plain", "modified", "random", "largest and misnamed"],
)
def test_a_record_is_verified_and_read_back(rules, tmp_path):
    game, file = Game(["Ann", "Zoë"], rules).play(casual), tmp_path / "game.json"
    file.write_text(json.dumps(game.record()))
    assert first_fault(read_record(file)) is None
    for record in (game.record(), file, str(file)):
        read = Game.from_record(record)
        assert (read.rows(), read.record(), read.turn) == (game.rows(), game.record(), None)
    with pytest.raises(NotNowError, match="over"):
        read.throw()


@pytest.mark.parametrize(
    "file", sorted(ROOT.glob("tests/store/formats/*.json")), ids=lambda file: file.stem
)
def test_the_records_of_every_release_are_read(file):
    tables = json.loads(file.read_bytes())["tables"]
    finished = [record for table in tables for record in table["records"] if record["winners"]]
    assert finished
    for record in finished:
        game, names = Game.from_record(record), {p["seat"]: p["name"] for p in record["players"]}
        assert game.scores == {p["name"]: tuple(p["scores"]) for p in record["players"]}
        assert game.winners == [names[seat] for seat in record["winners"]]
        assert game.chances == {name: name in game.winners for name in names.values()}
        assert game.record().items() >= record.items()


def test_a_record_with_real_dice_a_removed_player_and_a_playoff(server):
    options = {"real_dice": True, "ties": "playoff", "players": ["Ann", "Bo", "Cy"]}
    table = open_table(server.url, rules={"rounds": [{"target": 4}]}, **options)
    table.act("team", seat=1, team="Reds")
    table.act("start")
    table.act("throw", seat=1, round=1, throw=1, dice=[6, 6])
    table.act("undo")
    table.act("throw", seat=1, round=1, throw=1, dice=[1, 3])
    table.act("mark", seat=2, round=1, hit=True)
    table.act("remove", seat=3)
    table.act("throw", seat=1, round=2, throw=1, dice=[3, 4])
    table.act("mark", seat=2, round=2, hit=False)
    table.join("Too late")
    game = Game.from_record(table.record())
    assert (game.totals, game.chances) == ({"Ann": 4, "Bo": 4}, {"Ann": 1, "Bo": 0})
    assert [tuple(row.values()) for row in game.rows()] == [
        ("Ann", 1, 4, 1, (1, 3), True, 4),
        ("Ann", 2, 7, 1, (3, 4), True, 0),
    ]
    assert game.record() == table.record()


def test_a_record_of_format_3_with_a_player_restored_after_the_end():
    table = Table(3, seed="party").play(until_round=4)
    table.remove(2)
    table.play().restore(2)
    record = json.loads(record_json(table.record()))
    game = Game.from_record(record)
    assert (record["format"], game.record()) == (3, record)
    assert (list(game.totals.values()), list(game.chances.values())) == ([15, 15, 12], [1, 1, 0])
    assert len(game.rows()) == 33


def test_an_unfinished_record_keeps_its_secret_and_is_refused():
    record = Game(["Ann"]).record()
    assert record["secret"] is None
    with pytest.raises(NotNowError, match="not over yet"):
        Game.from_record(record)


@pytest.mark.parametrize(
    ("spoil", "error", "reason"),
    [
        (lambda record: record | {"winners": []}, IllegalError, "wrong. The winners"),
        (lambda record: record | {"secret": "x"}, IllegalError, "wrong. The secret"),
        (lambda record: record | {"format": 99}, MalformedError, "Upgrade"),
        (lambda record: record | {"events": {1}}, MalformedError, "not the record"),
        (lambda record: {}, MalformedError, "not the record"),
        (lambda record: [record], MalformedError, "a dict or a path, not list"),
        (json.dumps, MalformedError, "json.loads"),
        (lambda record: "-", MalformedError, "Cannot read"),
    ],
)
def test_what_is_not_a_true_record_is_refused(spoil, error, reason):
    with pytest.raises(error, match=reason):
        Game.from_record(spoil(Game(["Ann"]).play().record()))
