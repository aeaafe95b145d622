"""What the screens are told: worked out once, true, and as cheap for a crowd as for a few."""

import json
import sys

import pytest

from chicago_dice.game import events as ev
from tests.tables.by_hand import Table


def tied_for_a_playoff():
    return Table("Ana", "Ben", "Cleo", "Dev", ties="playoff").play_out(1, 2, 3)


def test_those_out_of_a_playoff_are_placed_behind_those_still_in_it():
    table = tied_for_a_playoff()
    table.tally(2, 3)
    table.act("mark", seat=2, round=13, hit=True)
    assert table.places() == {"Ben": 1, "Cleo": 1, "Ana": 3, "Dev": 4}
    assert [table.marks(seat).get("playoff") for seat in (1, 2, 3, 4)] == ["out", "hit", "in", None]
    assert (table.seen("now")["playoff_round"], table.seen("now")["contenders"]) == (2, 2)


@pytest.mark.parametrize(
    ("moves", "decided", "winners"),
    [
        ([("tally", {"round": 12, "hits": [2]})], "playoff", 1),
        ([("leave", {"seat": 1}), ("remove", {"seat": 3})], "walkover", 1),
        ([("tally", {"round": 12, "hits": [1, 2]}), ("end", {})], "playoff-ended", 2),
        ([("mark", {"seat": 4, "round": 11, "hit": True})], "points", 1),
        (
            [("tally", {"round": 12, "hits": [2]}), ("mark", {"seat": 4, "round": 1, "hit": True})],
            "correction",
            4,
        ),
    ],
)
def test_the_result_says_how_the_game_was_decided(moves, decided, winners):
    table = tied_for_a_playoff()
    for type, fields in moves:
        table.act(type, **fields)
    result = table.seen("result")
    assert (result["decided"], result["winners"]["count"]) == (decided, winners)


def test_a_result_stands_whoever_comes_and_goes_afterwards():
    table = Table("Ana", "Ben", "Cleo")
    table.act("remove", seat=3)
    table.play_out(1)
    result = table.seen("result")
    table.act("remove", seat=1)
    table.act("return", seat=3, make_up=True)
    table.join("Dev")
    assert (table.seen("result"), table.places()) == (result, {"Ana": 1, "Ben": 2})
    assert table.marks(1).items() >= {"won": True}.items()
    assert "unplaced" not in table.marks(1)
    assert table.marks(3) == table.marks(4) == {"unplaced": True}


def test_the_podium_counts_everyone_who_shares_a_step():
    table = Table(*"ABCDEFGHI")
    table.tally(*range(1, 9))
    table.tally(1, 2)
    steps = table.play_out(1).seen("result")["podium"]
    assert [(step["place"], step["total"], step["count"]) for step in steps] == [
        (1, 9, 1),
        (2, 5, 1),
        (3, 2, 6),
    ]
    assert [player["name"] for player in steps[2]["players"]] == list("CDEFG")


def test_a_game_that_nobody_played_adds_nothing_and_the_leaders_say_how_many_there_are():
    table = Table(*"ABCDEFGHIJKLM").play_out(*range(1, 13))
    table.act("rematch", lobby=True)
    evening = table.seen("evening")
    assert ([each["rank"]["wins"] for each in evening["leaders"]], evening["count"]) == (
        [1] * 10,
        13,
    )
    table.act("start")
    table.act("end")
    assert table.seen("result") == {"decided": "unplayed", "winners": None, "podium": []}
    assert (table.seen("evening"), "won" in table.marks(1)) == (evening | {"minutes": 0}, False)


def test_undo_is_named_and_a_correction_says_what_it_changed():
    table = Table("Ana", "Ben", "Cleo")
    assert table.seen("host")["undo"] is None
    table.tally(1, 3)
    table.act("remove", seat=2)
    undo = table.seen("host")["undo"]
    assert (undo["kind"], undo["round"], undo["hits"]) == ("tally", 1, [1, 3])
    table.act("mark", seat=3, round=1, hit=False)
    cleo = {"seat": 3, "name": "Cleo"}
    assert table.seen("host")["correction"] == {"player": cleo, "round": 1, "before": 2, "after": 0}
    table.act("undo")
    assert (table.seen("host")["undo"], table.seen("host")["correction"]) == (undo, None)


def test_a_restart_does_not_bring_back_the_correction_before_an_undone_one():
    table = Table("Ana", "Ben")
    table.tally()
    table.act("mark", seat=1, round=1, hit=True)
    table.act("mark", seat=2, round=1, hit=True)
    table.act("undo")
    before = table.seen("host")
    table.reload()
    assert table.seen("host") == before


def test_a_miss_with_passes_to_come_and_dice_that_cannot_hit_say_so():
    table = Table("Ana", rules="point")
    while table.progress.round < 11:
        table.tally()
    table.act("throw", seat=1, round=11, throw=1, dice=[3, 4, 1])
    assert (table.seen("plays")[0]["throws_left"], "hopeless" in table.marks(1)) == (2, False)
    table.act("throw", seat=1, round=11, throw=2, dice=[3, 5, 1])
    assert (table.seen("plays")[0]["throws_left"], table.marks(1)["hopeless"]) == (1, True)


def test_the_first_phone_starts_the_timer_if_the_page_asked_and_the_host_has_never_set_it():
    def timer():
        return table.seen("settings")["turn_seconds"]

    table = Table("Ana", start=False, seed="lobby", rules="point")
    table.join("Sam")
    assert timer() == 0
    table.act("configure", timer_for_phones=True)
    table.join("Kim")
    assert timer() == 30
    table.act("configure", turn_seconds=45)
    table.act("configure", turn_seconds=0)
    table.join("Lee")
    assert timer() == 0
    table.act("start")
    table.act("end")
    table.act("rematch")
    table.join("Max")
    assert timer() == 0


def test_the_first_phone_gets_the_longer_timer_if_any_round_has_rerolls():
    rules = {"rounds": [{"target": 7, "rerolls": [1]}, {"target": 7}]}
    table = Table("Ana", start=False, seed="lobby", rules=rules)
    table.act("configure", timer_for_phones=True)
    table.join("Sam")
    assert table.seen("settings")["turn_seconds"] == 30


def test_the_host_sees_who_is_ready_and_who_asks_for_a_seat():
    table = Table("Ana", "Ben", start=False, seed="lobby")
    table.act("leave", seat=2)
    assert table.seen("guests")["ready"] == 1
    table.join("Sam")
    table.act("remove", seat=3)
    table.claim("sam", "a-claimants-random-token")
    assert [(each["name"], each["removed"]) for each in table.seen("guests")["claims"]] == [
        ("Sam", True)
    ]


def test_a_watcher_is_sent_only_what_has_changed():
    table = Table("Ana", "Ben", "Cleo", seed="demo")
    tv, phone = table.watch(), table.watch(3)
    table.act("configure", locked=True)
    table.tell()
    only_that = {"version": table.state.version, "parts": {"settings": {"locked": True}}}
    assert json.loads(tv.outbox.pop()) == json.loads(phone.outbox.pop()) == only_that
    table.throw_for(1)
    table.tell()
    told = json.loads(tv.outbox.pop())
    assert set(told["parts"]["now"]) == {"thrower", "next", "waiting", "played"}
    assert {seat: set(row) for seat, row in told["seats"].items()} == {
        "1": {"scores", "turn"},
        "2": {"turn"},
    }
    assert "seats" not in json.loads(phone.outbox.pop())


def in_a_playoff(table):
    for seat in table.state.game.sheet.by_seat:
        for round in range(1, 12):
            table.state.write(ev.Marked(seat, round, False, 0))
    assert table.progress.status == "playoff"


def after_a_shared_win(table):
    table.state.write(ev.Marked(1, 1, False, 0))
    table.act("end")
    table.act("rematch")


def cost_of_a_throw(seats, prepare):
    """The lines of Python that one throw runs, and the characters that it sends."""
    names = [f"Player {number:04}" for number in range(seats)]
    table = Table(*names, seed="level", ties="playoff", order="straight")
    prepare(table)
    watchers, lines = [table.watch(), table.watch(2)], 0

    def count(frame, event, arg):
        nonlocal lines
        lines += 1
        return count

    tracing = sys.gettrace()
    sys.settrace(count)
    try:
        table.throw_for(table.progress.thrower.seat)
        table.tell()
    finally:
        sys.settrace(tracing)
    return lines, sum(len(text) for watcher in watchers for text in watcher.outbox)


@pytest.mark.parametrize("prepare", [in_a_playoff, after_a_shared_win])
def test_a_throw_costs_a_crowd_what_it_costs_a_few(prepare):
    (few_lines, few_sent), (lines, sent) = (cost_of_a_throw(seats, prepare) for seats in (20, 2000))
    assert lines < few_lines * 1.1
    assert 0 < sent < few_sent * 1.1
