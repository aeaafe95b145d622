"""How a guest comes by a name or a listed seat."""

import pytest

from chicago_dice.errors import ChicagoError
from chicago_dice.features.guests import Guests, lookup, made_up
from chicago_dice.features.guests.rude_names import is_rude
from tests.support.client import http, open_table
from tests.tables.by_hand import Table

TOKEN = "a-guests-own-random-token"


def join(table, **body):
    return http.post(f"{table.api}/players", json=body)


def refusal(response):
    return response.status_code, response.json().get("error")


def test_a_listed_seat_goes_to_the_first_device_and_can_be_freed(server):
    table = open_table(server.url, players=["Ana", "Ben", "Cy"])
    table.act("add", bot="casual")
    table.act("remove", seat=3)
    assert refusal(join(table, seat=1)) == (409, "locked")
    table.act("configure", names="listed")
    for _ in range(2):
        assert join(table, seat=1, token=TOKEN).json() == {"seat": 1, "token": TOKEN}
    assert {refusal(join(table, seat=seat)) for seat in (1, 3, 4)} == {(409, "seat_taken")}
    assert refusal(join(table, seat=2, token=TOKEN)) == (409, "token_in_use")
    assert refusal(join(table, seat=9)) == (404, "no_such_seat")
    assert refusal(join(table, name="Ben")) == (409, "locked")
    assert refusal(table.send("rename", TOKEN, seat=1, name="Zed")) == (409, "locked")
    assert {join(table, **body).status_code for body in ({}, {"name": "A", "seat": 2})} == {400}

    table.act("withdraw", TOKEN, seat=1)
    second = join(table, seat=1).json()["token"]
    assert table.send("free", second, seat=1).status_code == 403
    table.act("free", seat=1)
    server.stop()
    server.start()
    assert {table.send("leave", token, seat=1).status_code for token in (TOKEN, second)} == {401}
    assert join(table, seat=1).status_code == 201
    assert table.read()["players"][0]["name"] == "Ana"


def test_only_those_who_are_there_are_ready_and_the_missing_come_back_by_joining():
    table = Table("Ana", "Ben", "Cy", start=False)
    table.act("configure", names="listed")
    table.join(seat=1)
    assert table.seen("guests")["ready"] == 1
    table.act("excuse-missing")
    table.join(seat=3)
    assert [row["away"] for row in table.seen("table")["players"]] == [False, True, False]


def test_a_long_list_is_bounded_and_searched_by_the_server(server):
    table = open_table(server.url, players=[*(f"Pupil {n}" for n in range(500)), "Zoë O\u2019Neil"])
    seats = f"{server.url}/api/pages/{table.code}/seats"
    whole = http.get(seats).json()
    assert (len(whole["seats"]), whole["more"]) == (40, True)
    assert [each["seat"] for each in http.get(f"{seats}?find=oneil+zoe").json()["seats"]] == [501]


def test_made_up_names_never_run_out_and_a_repeated_join_keeps_its_own():
    table = Table(start=False)
    table.act("configure", names="made-up")
    first = table.join("Ana", TOKEN)
    assert table.join("", TOKEN) == first
    for _ in range(99):
        table.join("Ana")
    names = [row["name"] for row in table.seen("table")["players"]]
    assert len(set(names)) == 100
    assert {name.rstrip(" 0123456789") for name in names} == set(map(str, made_up.NAMES))
    assert not any(map(is_rude, names))


def test_the_filter_is_for_guests_and_only_when_asked_for(server):
    table = open_table(server.url)
    table.join("shit")
    table.act("configure", filter_names=True)
    assert refusal(join(table, name="f u c k")) == (422, "bad_name")
    guest = table.join("Hancock")
    assert refusal(table.send("rename", guest["token"], seat=2, name="b1tch")) == (422, "bad_name")
    table.act("rename", seat=2, name="Dick")
    table.act("add", name="Dick Butt")


def test_rude_names_are_seen_through_their_disguises():
    rude = "F.U.C.K,s h i t,shiiiit,$h!t,a55,xXfuckXx,BigDick,shit123,fück,Cabrón,enculé,Scheiße"
    rude += ",fu ck,sh it,s💩h💩i💩t,🅵🆄🅲🅺,ꜰᴜᴄᴋ,xXshitXx,shitface,bigdick,PEN 15,ni66a,k k k"
    abroad = "caralho,cazzo,klootzak,kurwa,підор,شرموطة,你是傻逼,まんこ"
    assert [name for name in f"{rude},{abroad}".split(",") if not is_rude(name)] == []


def test_real_names_pass():
    real = "Hancock,Cassandra,Kshitij,Dikshit,Cockburn,Phuc,Anita,Regina,Sharma,Pinto,Nazim,Titus"
    more = "Štefánik,Субботина,Franz-Peter,Νικόδημος,李明,ليلى,007,Player 455,Ana L."
    more += ",Shi T.,Sana Butt,Whitler,Rohit Lerner,Sabit Chowdhury"
    assert [name for name in f"{real},{more}".split(",") if is_rude(name)] == []


def test_only_a_guests_name_clashes_across_apostrophes():
    table = Table("O'Brien", "O\u2019Brien", "D'Arcy", start=False)
    sam = table.join("Sam")
    for attempt in (
        lambda: table.join("d\u2019arcy"),
        lambda: table.act("rename", sam.token, seat=sam.seat, name="D\u02bcArcy"),
    ):
        with pytest.raises(ChicagoError) as refused:
            attempt()
        assert refused.value.code == "name_taken"
    assert table.claim("D\u2019Arcy", TOKEN).seat == 3
    table.act("add", name="D\u2019Arcy")


@pytest.mark.parametrize(
    ("typed", "seats"),
    [
        ("oliver", [1, 2]),
        ("Oliver B.", [1]),
        ("Olivr Brown", [1]),
        ("Zoe", [3]),
        ("Lukasz oneil", [4]),
        ("Player 2", []),
        ("Oliver Jones", []),
        ("Sam", []),
        ("O", []),
    ],
)
def test_a_typed_name_is_close_to_seats_without_a_device(typed, seats):
    table = Table("Oliver Brown", "Oliver Smith", "Zoë", "Łukasz O'Neil", "Player 1", start=False)
    table.join("Sam Lee")
    assert [player.seat for player in lookup.likely_seats(table.state, typed)] == seats


def test_a_whole_class_of_requests_is_allowed_at_once_but_none_that_the_host_has_not_seen():
    table = Table(*(f"Pupil {n}" for n in range(30)), start=False)
    asked = [table.claim(f"Pupil {n}", f"{n:020}") for n in range(30)]
    table.act("remove", seat=1)
    table.act("hand-over-all", claim=asked[-2].claim)
    assert list(table.state.tokens.devices) == list(range(2, 30))
    assert list(Guests.of(table.state).claims) == [1, 30]


def test_requests_stay_oldest_first_over_a_rematch_also_those_of_the_removed():
    table = Table("Ana", "Ben")
    table.act("remove", seat=2)
    table.claim("Ben", "b" * 20)
    table.claim("Ana", "a" * 20)
    table.play_out().act("rematch")
    assert [claim["name"] for claim in table.seen("guests")["claims"]] == ["Ben", "Ana"]
