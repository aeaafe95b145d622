"""What guests and hosts can put right for themselves, and what the feed brings unasked."""

import pytest

from tests.support.client import Table, http, open_table
from tests.support.live import Watcher


def names(table):
    return [row["name"] for row in table.read()["players"]]


def private(table, route):
    return f"{table.api.replace('/tables/', '/pages/')}/{route}"


def test_a_guest_mends_their_own_name_only_and_only_in_the_lobby(server):
    table = open_table(server.url, players=["Ana"])
    sam = table.join("Smam")["token"]
    table.act("rename", sam, seat=2, name="Sam")
    assert table.send("rename", sam, seat=2, name="ana").json()["error"] == "name_taken"
    assert table.send("rename", sam, seat=1, name="Banana").status_code == 403
    table.act("start")
    assert table.send("rename", sam, seat=2, name="Samuel").status_code == 403
    assert names(table) == ["Ana", "Sam"]


def test_a_guest_who_leaves_the_lobby_frees_their_name_and_can_join_again(server):
    table = open_table(server.url, players=["Ana"])
    sam = table.join("Sam")["token"]
    table.act("withdraw", sam, seat=2)
    assert names(table) == ["Ana"]
    assert table.send("return", sam, seat=2).status_code == 401
    again = table.join("Sam")
    table.act("start")
    assert table.send("withdraw", again["token"], seat=again["seat"]).status_code == 409
    with Watcher(table) as host:
        assert host.picture.marks[2]["withdrawn"]


def test_only_the_host_gives_missed_rounds_back_and_is_told_what_leaving_costs(server):
    table = open_table(server.url, players=["Ana"], seed="demo")
    sam = table.join("Sam")["token"]
    table.act("start")
    told = http.get(private(table, "absence?seat=2")).json()
    assert (told["away"]["round"], told["away"]["ends_game"]) == (1, False)
    assert told["may_autoplay"]
    table.act("leave", sam, seat=2)
    table.throw()
    assert table.send("return", sam, seat=2, make_up=True).status_code == 403
    table.act("return", seat=2, make_up=True)
    assert None not in table.play_to_the_end()["players"][1]["scores"]
    assert table.record()["format"] == 2


def test_a_host_shares_the_role_and_shuffles_the_seats(server):
    table = open_table(server.url, players=["Ana"])
    guest, host = (
        {"Authorization": f"Bearer {t}"} for t in (table.join("Sam")["token"], table.token)
    )
    assert http.post(private(table, "hosts"), headers=guest).status_code == 403
    shared = http.post(private(table, "hosts"), headers=host).json()
    Table(server.url, table.code, shared["token"]).act("shuffle")
    assert names(table) == ["Sam", "Ana"]
    table.act("start")
    assert table.send("shuffle").json()["error"] == "already_started"


def test_openapi_leaves_the_private_actions_out(server):
    schemas = http.get(f"{server.url}/api/openapi.json").json()["components"]["schemas"]
    assert "make_up" in schemas["Return"]["properties"]
    assert not {"Withdraw", "Autoplay", "Shuffle"} & set(schemas)


@pytest.mark.parametrize(
    ("players", "code"), [(["Ana", "ana"], "name_taken"), (["Ana", " "], "bad_name")]
)
def test_a_refused_name_says_whose_it_is(server, players, code):
    refusal = http.post(f"{server.url}/api/tables", json={"players": players}).json()
    assert (refusal["error"], refusal["params"]["player"]) == (code, 2)


@pytest.mark.parametrize("seats", [3, 300])
def test_the_chances_are_pushed_and_end_level_with_the_table(server, seats):
    table = open_table(server.url, players=[f"P{n}" for n in range(seats)], real_dice=True)
    table.act("start")
    with Watcher(table) as tv, Watcher(table, 2) as phone:
        for round in range(1, 11):
            table.act("tally", round=round, hits=[2, 3] if round == 10 else [])
        true = pytest.approx(http.get(f"{table.api}/chances").json()["2"], abs=0.001)
        for screen in (tv, phone):
            screen.until(lambda _, screen=screen: screen.picture.chances.get(2) == true)
        assert list(phone.picture.chances) == [2]
        assert len(tv.picture.chances) <= 50


def test_at_a_calm_table_a_bots_throw_and_its_chances_come_together(server):
    table = open_table(server.url, seed="demo")
    table.act("add", bot="perfect")
    table.act("add", name="Ana")
    table.act("start")
    with Watcher(table) as tv:
        assert tv.first["chances"]["1"] == tv.first["chances"]["2"]
        thrown = tv.receive()
    assert thrown["plays"][0]["seat"] == 1
    assert thrown["chances"]["1"] < thrown["chances"]["2"]
