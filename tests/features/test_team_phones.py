"""A phone that keeps a team's score: its key, its seats, and the rounds that it enters."""

import json
import random
from contextlib import suppress

import msgspec
import pytest

from chicago_dice.errors import ChicagoError
from chicago_dice.features import records
from chicago_dice.features.teams.notes import TeamKeyed
from chicago_dice.features.teams.phones import KeepTeam, ShowTeamKeys, team_of_key
from chicago_dice.game import events as ev
from chicago_dice.game.checking.verify import first_fault
from chicago_dice.tables import actions
from chicago_dice.tables.tokens import digest_of
from tests.features.test_teams import crowd, refusal_of
from tests.support.live import Picture

SEATS = {"A": [1, 2], "B": [3, 4], "C": [5, 6]}


class Room:
    """Three teams of two, each with a key."""

    def __init__(self, **options):
        self.table = table = crowd(6, **{"order": "together"} | options)
        table.act("list-teams", teams={seat: team for team in SEATS for seat in SEATS[team]})
        self.keys = self.show()

    def show(self, team=None, renew=False):
        return self.table.perform(ShowTeamKeys(self.table.token, team, renew))

    def keep(self, team, held=None, **wishes):
        return self.table.perform(KeepTeam(self.keys[team], held or {}, **wishes))

    def from_phone(self, type, **fields):
        action = msgspec.convert({"type": type, **fields}, self.table.state.feature_set.any_action)
        return actions.perform(self.table.state, None, action)

    def enter(self, teams, *hits):
        for team in teams:
            own = team_of_key(self.table.state, self.keys[team]).members
            owing = [player.seat for player in self.table.progress.owing if player.seat in own]
            self.from_phone(
                "team-tally",
                key=self.keys[team],
                round=self.table.progress.round or 1,
                hits=[seat for seat in owing if seat in hits],
                misses=[seat for seat in owing if seat not in hits],
            )

    def undo(self, team, round):
        self.from_phone("team-undo", key=self.keys[team], round=round)

    def column(self, round):
        return [player.scores[round - 1] for player in self.table.state.game.sheet.in_order]

    def awaited(self):
        return "".join(team["name"] for team in self.table.seen("teams")["awaited"]["named"])

    def verified_format(self):
        record = records.record(self.table.state)
        assert first_fault(record) is None
        return record.format


def test_a_key_stays_the_same_and_follows_its_team_until_the_host_renews_it():
    room = Room()
    table, version = room.table, room.table.state.version
    assert (room.show(), table.state.version) == (room.keys, version)
    of_second_host = table.perform(ShowTeamKeys("another token", "a"))["A"]
    table.act("name-team", team="A", name="Oaks")
    table.act("name-team", team="B")
    assert team_of_key(table.state, room.keys["B"]).team is None
    table.act("team", seat=3, team="B")
    renewed = room.show("C", renew=True)["C"]
    table.play_out().act("rematch")
    table.reload()
    assert room.show("C") == {"C": renewed}
    keys = room.keys["A"], of_second_host, room.keys["B"], renewed
    assert [team_of_key(table.state, key).members for key in keys] == [[1, 2], [1, 2], [3], [5, 6]]
    assert refusal_of(room.keep, "C") == "no_token"


def test_of_the_keys_that_release_2_stored_only_the_last_works():
    table = Room().table
    for key in "first", "last":
        table.state.write(TeamKeyed("A", digest_of(key)))
    table.reload()
    assert refusal_of(team_of_key, table.state, "first") == "no_token"
    assert table.perform(KeepTeam("last"))[1] == digest_of("last:1")


def test_a_phones_seats_follow_its_team():
    room = Room()
    table, held = room.table, room.keep("A")
    table.join("Own phone")
    table.act("add", name="No phone")
    table.act("add", bot="casual")
    table.act("list-teams", teams={2: "B", 7: "A", 8: "A", 9: "A"})
    held = room.keep("A", held)
    assert (list(held), list(room.keep("B"))) == ([1, 8], [2, 3, 4])
    held = room.keep("A", held, everyone=True)
    assert [table.state.tokens.seat_of(token) for token in held.values()] == [1, 8, 7]
    assert room.keep("A", held, give_back=True) == {}
    assert sorted(table.state.tokens.devices) == [2, 3, 4]


def test_a_late_scan_brings_back_the_missing_but_not_those_who_left():
    room = Room(start=False)
    room.keep("A")
    room.table.act("leave", seat=4)
    room.table.act("excuse-missing")
    room.table.act("start")
    room.table.play_out().act("rematch")
    room.keep("B", everyone=True)
    assert [row["seat"] for row in room.table.seen("table")["players"] if row["away"]] == [4, 5, 6]


def test_a_round_is_entered_whole_or_not_at_all_and_only_for_the_own_team():
    room = Room()
    tokens = [*room.keep("A").values()]
    room.table.act("team", seat=2, team="B")
    room.table.act("mark", seat=3, round=1, hit=True)
    for proof, misses, code in [
        ({"key": room.keys["A"], "tokens": tokens}, [1, 2], "not_yours"),
        ({"tokens": tokens}, [1, 4], "not_yours"),
        ({}, [1], "not_yours"),
        ({"key": room.keys["B"]}, [2, 3, 4], "out_of_turn"),
    ]:
        assert refusal_of(room.from_phone, "team-tally", round=1, misses=misses, **proof) == code
    assert room.column(1) == [None, None, 2, None, None, None]
    room.enter("B", 2)
    assert (room.column(1), room.awaited()) == ([None, 2, 2, 0, None, None], "AC")
    assert room.table.seen("teams")["to_undo"] == "B"
    assert room.verified_format() == 3
    room.table.act("undo")
    assert room.column(1) == [None, None, 2, None, None, None]


def test_a_round_of_the_only_team_that_owes_it_needs_no_newer_format():
    room = Room()
    room.table.act("list-teams", teams=dict.fromkeys(range(1, 7), "A"))
    room.enter("A", 1)
    room.undo("A", 1)
    assert room.verified_format() == 1


def test_a_team_undoes_its_round_until_it_has_entered_the_next():
    room = Room()
    room.enter("ABC", 1, 3)
    room.enter("B", 4)
    room.undo("A", 1)
    assert (room.column(1), room.awaited()) == ([None, None, 2, 0, 0, 0], "A")
    assert refusal_of(room.undo, "A", 1) == refusal_of(room.undo, "B", 1) == "no_change"
    room.enter("A", 2)
    assert (room.column(1), room.column(2)) == ([0, 2, 2, 0, 0, 0], [None, None, 0, 3, None, None])
    assert (room.table.progress.round, room.awaited()) == (2, "AC")
    room.table.act("mark", seat=5, round=1, hit=True)
    assert refusal_of(room.undo, "C", 1) == "changed"
    assert room.verified_format() == 3


def test_the_last_round_can_be_undone_until_the_playoff_is_under_way():
    room = Room(rules={"name": "Sevens", "rounds": [{"target": 7}]}, ties="playoff")
    room.enter("ABC", 1)
    room.undo("B", 1)
    room.enter("B", 3)
    assert (room.table.progress.status, room.awaited()) == ("playoff", "AB")
    room.enter("A", 1)
    assert refusal_of(room.undo, "C", 1) == "changed"
    room.enter("B")
    room.undo("A", 2)
    room.enter("A")
    assert (room.table.progress.round, room.awaited(), room.verified_format()) == (3, "AB", 3)


def test_a_record_cannot_take_back_any_other_entry_out_of_order():
    room = Room()
    room.table.act("mark", seat=1, round=1, hit=True)
    room.enter("B")
    record = records.record(room.table.state)
    for keep in 1, 2, -1:
        forged = msgspec.structs.replace(record, events=[*record.events, ev.Undone(1, keep)])
        assert "is not a legal move" in first_fault(forged)


def test_a_phone_cannot_enter_and_undo_without_end():
    room = Room()
    for _ in range(31):
        room.enter("A")
        room.undo("A", 1)
    room.enter("A")
    assert refusal_of(room.undo, "A", 1) == "too_fast"


@pytest.mark.parametrize("seed", range(12))
def test_any_evening_in_a_room_verifies_and_loads_as_it_was(seed):
    luck, rounds = random.Random(seed), [{"target": 7}] * 4
    room = Room(
        rules={"name": "Sevens", "rounds": rounds},
        order=luck.choice(["together", "together", "clockwise"]),
        ties="playoff",
        latecomers=luck.choice(["current", "catch-up"]),
    )
    table, picture = room.table, Picture()
    picture.fold(table.message())
    screen = table.watch()
    for _ in range(150):
        team, seat, round = luck.choice("ABC"), luck.randint(1, 6), table.progress.round or 4
        with suppress(ChicagoError):
            match luck.randrange(10):
                case 0 | 1:
                    room.undo(team, round - luck.randrange(2))
                case 2:
                    table.act(luck.choice(["leave", "return", "return"]), seat=seat)
                case 3:
                    table.act("mark", seat=seat, round=luck.randint(1, round), hit=True)
                case 4:
                    table.act(*luck.choice([["undo"], ["add"]]))
                case 5:
                    table.act("team", seat=seat, team=team)
                case _:
                    room.enter(team, seat)
        table.tell()
        while screen.outbox:
            picture.fold(json.loads(screen.outbox.pop(0)))
    room.verified_format()
    table.reload()
    loaded = Picture()
    loaded.fold(table.message())
    assert (loaded.marks, loaded.parts["teams"]) == (picture.marks, picture.parts["teams"])
