"""Games through the HTTP API, on both stores."""

import hashlib
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from chicago_dice.chances.coach import advise
from chicago_dice.game.checking.record import Record
from chicago_dice.game.checking.verify import first_fault
from tests.support.client import http, open_table
from tests.support.live import Watcher

THREE = ["Ana", "Ben", "Priya"]


def fault_in(record):
    return first_fault(msgspec.convert(record, Record))


def test_a_new_table_has_the_documented_shape(site):
    table = open_table(site, rules="Twelve Rounds + Point!", seed="demo", players=["Ana"])
    assert table.read() == {
        "code": table.code,
        "version": table.read()["version"],
        "game": 1,
        "rules": "point+twelve-rounds",
        "rounds": [
            {"target": 1, "dice": 1, "rerolls": [], "points": 1},
            *({"target": n, "dice": 3, "rerolls": [2, 1], "points": n} for n in range(2, 13)),
        ],
        "order": "clockwise",
        "ties": "share",
        "latecomers": "current",
        "real_dice": False,
        "seeded": True,
        "commitment": hashlib.sha256(hashlib.sha256(b"demo:1").digest()).hexdigest(),
        "status": "lobby",
        "round": None,
        "target": None,
        "turn_seconds": 0,
        "paused": False,
        "locked": False,
        "coach": True,
        "players": [{"seat": 1, "name": "Ana", "away": False, "total": 0, "scores": [None] * 12}],
        "turns": [],
        "winners": [],
    }
    assert http.get(table.api.lower()).json() == table.read()


def test_a_throw_answers_with_its_dice(site):
    table = open_table(site, seed="demo", players=["Ana"])
    started = table.act("start")
    assert table.read()["turns"] == [
        {"seat": 1, "round": 1, "target": 2, "throw": 1, "dice": [], "may_reroll": 0}
    ]
    answer = table.throw()
    assert answer.pop("version") > started["version"]
    assert answer == {"dice": [4, 1], "hit": False, "points": 0}


def test_a_seeded_game_ends_as_published_and_only_then_shows_its_secret(site):
    table = open_table(site, seed="party", players=THREE)
    table.act("start")
    assert table.record()["secret"] is None
    end = table.play_to_the_end()
    assert ([row["total"] for row in end["players"]], end["winners"]) == ([15, 15, 12], [1, 2])
    assert table.record()["secret"] == hashlib.sha256(b"party:1").hexdigest()
    assert fault_in(table.record()) is None


def test_a_rematch_keeps_seats_and_tokens_and_the_earlier_record(site):
    table = open_table(site, players=THREE)
    phone = table.join("Sam")
    table.act("reorder", seats=[4, 3, 2, 1])
    table.act("start")
    table.act("leave", seat=2)
    table.act("end")
    first, before = table.record(), table.read()
    table.act("rematch")
    after = table.read()
    assert (after["game"], after["status"]) == (2, "playing")
    assert after["players"] == before["players"]
    assert after["version"] > before["version"]
    assert after["commitment"] != before["commitment"]
    assert table.send("throw", seat=4, round=1, throw=1, game=1).json()["error"] == "other_game"
    table.act("throw", phone["token"], seat=4, round=1, throw=1, game=2)
    assert (table.record(1), table.record(2)["secret"]) == (first, None)
    assert fault_in(table.record(2)) is None


def test_the_order_of_play_can_change_until_the_start_and_everyone_stays_seated(start_server):
    server = start_server()
    table = open_table(server.url, players=["Ana"])
    token = table.join("Sam")["token"]
    with Watcher(table, 2) as phone:
        assert phone.at(table.act("order", order="together")["version"])["order"] == "together"
    table.act("start")
    assert table.send("order", order="straight").status_code == 409
    server.restart()
    table.act("throw", token, seat=2, round=1, throw=1)
    assert (table.record()["order"], fault_in(table.record())) == ("together", None)


def test_a_throw_that_is_sent_many_times_at_once_counts_once(site):
    table = open_table(site, players=["Ana"])
    table.act("start")
    with ThreadPoolExecutor(8) as pool:
        taps = pool.map(lambda _: table.send("throw", seat=1, round=1, throw=1), range(8))
    assert sorted(tap.status_code for tap in taps) == [200] + [409] * 7


def test_a_join_that_is_repeated_gives_one_seat_even_once_the_table_is_locked(site):
    table = open_table(site)
    first = table.join("Sam", token="a-random-token-of-our-own")
    table.act("configure", locked=True)
    assert table.join("Sam", token="a-random-token-of-our-own") == first
    assert http.post(f"{table.api}/players", json={"name": "Kim"}).json()["error"] == "locked"
    assert table.act("add")["seat"] == 2
    assert [row["name"] for row in table.read()["players"]] == ["Sam", "Player 2"]


def test_a_join_that_is_repeated_gives_one_seat_even_after_a_rename(site):
    table, token = open_table(site), "a-random-token-of-our-own"
    first = table.join("Sam", token=token)
    table.act("rename", seat=1, name="Sam B.")
    assert table.join("Sam", token=token) == first
    other = http.post(f"{table.api}/players", json={"name": "Kim", "token": token})
    assert (other.status_code, other.json()["error"]) == (409, "token_in_use")
    assert [row["name"] for row in table.read()["players"]] == ["Sam B."]


def test_a_seat_moves_to_a_new_device_only_when_the_host_hands_it_over(site):
    table = open_table(site)
    old, new = table.join("Sam")["token"], "the-new-phones-random-token"
    asked = http.post(f"{table.api}/claims", json={"name": "sam", "token": new}).json()
    assert table.send("leave", new, seat=1).status_code == 401
    assert table.send("hand-over", old, claim=asked["claim"]).status_code == 403
    table.act("hand-over", claim=asked["claim"])
    me = http.get(f"{table.api}/me", headers={"Authorization": f"Bearer {new}"})
    assert me.json() == {"host": False, "seat": 1}
    assert table.send("leave", old, seat=1).status_code == 401


def test_a_removed_player_cannot_act_until_the_host_lets_them_back_in(site):
    table = open_table(site, players=["Ana"], order="together")
    token = table.join("Sam")["token"]
    table.act("start")
    table.act("throw", token, seat=2, round=1, throw=1)
    row = table.read()["players"][1]
    table.act("remove", seat=2)
    assert [each["seat"] for each in table.read()["players"]] == [1]
    assert table.send("return", token, seat=2).status_code == 403
    table.act("return", seat=2)
    assert table.read()["players"][1] == row


def test_with_real_dice_the_host_tallies_corrects_and_undoes(site):
    table = open_table(site, real_dice=True, players=["Ana", "Ben"])
    token = table.join("Sam")["token"]
    table.act("start")
    assert table.act("throw", seat=1, round=1, throw=1, dice=[1, 1])["points"] == 2
    table.act("tally", round=1, hits=[3])
    assert table.send("mark", token, seat=3, round=1, hit=False).status_code == 409
    version = table.act("mark", seat=2, round=1, hit=True)["version"]
    assert [row["total"] for row in table.read()["players"]] == [2, 2, 2]
    table.act("undo", version=version)
    assert table.send("undo", version=version).status_code == 409
    assert [row["total"] for row in table.read()["players"]] == [2, 0, 2]
    record = table.record()
    assert (record["commitment"], record["secret"], fault_in(record)) == (None, None, None)


def test_the_timer_plays_a_whole_game_with_the_coachs_moves(site):
    table = open_table(site, rules="point", order="together", players=THREE, turn_seconds=0.01)
    table.act("start")
    with Watcher(table) as tv:
        tv.until(lambda seen: seen["status"] == "finished")
    lying, rerolls = {}, 0
    for event in [each for each in table.record()["events"] if each["type"] == "throw"]:
        if event["throw"] > 1:
            advice = advise(lying[event["seat"]], event["round"] + 1, "point", event["throw"] - 1)
            assert tuple(event["reroll"]) == advice.options[0].reroll
            rerolls += 1
        lying[event["seat"]] = event["dice"]
    assert rerolls


@pytest.mark.parametrize("real_dice", [False, True])
def test_a_bot_is_labelled_and_throws_by_itself(server, real_dice):
    table = open_table(server.url, real_dice=real_dice)
    table.act("add", bot="casual")
    table.act("add", name="Ana")
    table.act("start")
    with Watcher(table) as tv:
        seen = tv.until(lambda seen: seen["turns"][0]["seat"] == 2)
    assert not tv.picture.parts["host"]["undo"]
    assert [row.get("bot") for row in seen["players"]] == ["casual", None]
    assert fault_in(table.record()) is None


def test_win_chances_follow_the_game(site):
    table = open_table(site, seed="party", players=THREE)
    before = http.get(f"{table.api}/chances").json()
    assert before["1"] == pytest.approx(before["3"])
    assert 1 / 3 < before["1"] < 1 / 2
    table.play_to_the_end()
    assert http.get(f"{table.api}/chances").json() == {"1": 1, "2": 1, "3": 0}
    assert http.get(f"{table.api}/chances?seat=3").json() == {"3": 0}


def test_the_coach_gives_hints_until_the_host_turns_it_off(server):
    table = open_table(server.url, rules="point", real_dice=True, players=["Ana"])
    table.act("start")
    table.act("throw", seat=1, round=1, throw=1, dice=[1, 4, 2])
    url = f"{server.url}/api/pages/{table.code}/advice?seat=1"
    assert http.get(url).json()["options"][0] == {"reroll": [2, 3], "chance": 91 / 216}
    table.act("configure", coach=False)
    assert http.get(url).status_code == 403


def test_the_score_sheet_is_a_csv_with_a_row_a_player(server):
    table = open_table(server.url, seed="party", players=THREE)
    table.play_to_the_end()
    response = http.get(f"{table.api}/games/1.csv")
    assert response.headers["content-type"] == "text/csv; charset=utf-8"
    assert len(response.text.splitlines()) == 1 + 3
    assert len(http.get(f"{table.api}/games/1/throws.csv").text.splitlines()) == 1 + 33
