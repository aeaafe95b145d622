"""Teams: who is in them, how they are placed, and what a throw costs where there are many."""

import json
import random
import sys
from collections import Counter
from contextlib import suppress

import pytest

from chicago_dice.errors import ChicagoError
from chicago_dice.features.teams import Teams, notes
from chicago_dice.features.teams.line_up import LineUp
from chicago_dice.features.teams.places import TeamStanding, place_teams
from chicago_dice.rosters.reader import study_roster
from tests.tables.by_hand import Table


def crowd(count, **options):
    return Table(*(f"P{number}" for number in range(count)), **options)


def teams_of(table):
    return {team.name: sorted(team.seats) for team in Teams.of(table.state).line_up}


def refusal_of(act, *arguments, **fields):
    with pytest.raises(ChicagoError) as refused:
        act(*arguments, **fields)
    return refused.value.code


def test_teams_are_placed_by_points_over_games():
    teams = LineUp()
    for name, seats in {"New": (6,), "Big": (1, 2, 3), "Small": (4,), "Low": (5,)}.items():
        teams.fold(notes.Teamed(name, seats))
    teams.fold(notes.TeamNamed(None, "Empty"))
    assert place_teams(teams, {1: (20, 2), 2: (1, 1), 4: (14, 2), 5: (13, 2)}) == [
        TeamStanding("Big", [1, 2, 3], 7, 1),
        TeamStanding("Small", [4], 7, 1),
        TeamStanding("Low", [5], 6.5, 3),
        TeamStanding("New", [6], 0, 4),
    ]


def test_a_team_is_a_name_that_some_seats_carry():
    table = crowd(3)
    for seat, team in (1, " Red "), (2, "RED"), (2, "red"), (3, "Blue"), (3, None), (3, None):
        table.act("team", seat=seat, team=team)
    assert teams_of(table) == {"Red": [1, 2]}
    table.play_out(3).act("rematch")
    assert [table.marks(seat).get("team") for seat in (1, 3)] == [
        {"name": "Red", "colour": 0},
        None,
    ]


def test_a_refusal_changes_no_team():
    table = crowd(2)
    table.act("list-teams", teams={1: "Red", 2: "Blue"})
    guest, version = table.join("Cy"), table.state.version
    assert refusal_of(table.act, "team", guest.token, seat=3, team="Blue") == "not_yours"
    for type, fields, code in [
        ("team", {"seat": 9, "team": "Red"}, "no_such_seat"),
        ("team", {"seat": 1, "team": " "}, "bad_name"),
        ("list-teams", {"teams": {1: "Blue", 2: "x" * 41}}, "bad_name"),
        ("name-team", {"team": "Red", "name": "blue"}, "bad_name"),
        ("name-team", {"team": "Green", "name": "Pink"}, "no_such_team"),
        ("name-team", {}, "no_change"),
        ("deal-teams", {"names": ["A", "a"]}, "bad_name"),
        ("deal-teams", {"names": list(map(str, range(201)))}, "too_large"),
    ]:
        assert refusal_of(table.act, type, **fields) == code
    assert table.state.version == version


def test_a_deal_is_even_and_a_latecomer_goes_to_the_smallest_team():
    table = crowd(11, start=False)
    table.act("team", seat=1, team="Old")
    table.act("deal-teams", names=["A", "B", "C"])
    assert {name: len(seats) for name, seats in teams_of(table).items()} == {"A": 4, "B": 4, "C": 3}
    assert table.join("Late").seat in teams_of(table)["C"]
    table.act("remove", seat=teams_of(table)["B"][0])
    assert table.act("add", name="Later").seat in teams_of(table)["B"]
    table.act("name-team", name="D")
    guest = table.join("Brief")
    assert teams_of(table)["D"] == [guest.seat]
    table.act("withdraw", guest.token, seat=guest.seat)
    assert table.seen("teams")["empty"] == [{"name": "D", "colour": 3}]
    table.act("deal-teams", names=[])
    table.join("Plain")
    assert teams_of(table) == {}


def test_dealing_anew_for_each_game_does_not_grow_what_is_loaded():
    table, recaps = crowd(8), []
    for _ in range(3):
        table.act("deal-teams", names=["A", "B"])
        dealt = teams_of(table)
        table.play_out(1).act("rematch")
        assert teams_of(table) == dealt
        recaps.append(table.state.recap())
    assert len(set(map(len, recaps))) == 1


def test_a_rosters_team_is_always_fit_to_be_a_name():
    roster = study_roster(f"Name,Team\nAna,{'x' * 50}\nBen,\nCy,Oaks".encode())
    assert [entry.team for entry in roster.entries] == ["x" * 40, None, "Oaks"]


def test_a_deal_is_even_among_those_who_are_present():
    table = crowd(4, start=False)
    for seat in 3, 4:
        table.act("leave", seat=seat)
    for _ in range(30):
        table.act("deal-teams", names=["A", "B"])
        assert all(seats[0] <= 2 < seats[1] for seats in teams_of(table).values())


def test_the_host_can_add_a_player_to_any_team():
    table = crowd(3)
    table.act("list-teams", teams={1: "Red", 2: "Red", 3: "Blue"})
    assert refusal_of(table.act, "add-to-team", name="Cy", team="Green") == "no_such_team"
    assert table.act("add-to-team", name="Cy", team="red").seat == 4
    assert teams_of(table) == {"Red": [1, 2, 4], "Blue": [3]}


@pytest.mark.parametrize("seed", range(10))
def test_the_board_keeps_up_with_any_game(seed):
    luck, table = random.Random(seed), crowd(9, rules="quick", order="together")
    for _ in range(300):
        seat, round = luck.randint(1, 9), table.progress.round or 1
        team, other = luck.choices(["A", "B", "C", "D", None], k=2)
        type, fields = luck.choice(
            [
                *[("team", {"seat": seat, "team": team})] * 2,
                *[("mark", {"seat": seat, "round": round, "hit": luck.random() < 0.4})] * 3,
                *((type, {"seat": seat}) for type in ("remove", "leave", "return", "return")),
                luck.choice([("undo", {}), ("tally", {"round": round}), ("add", {})]),
                ("name-team", {"team": team, "name": other}),
            ]
        )
        with suppress(ChicagoError):
            table.act(type, **fields)
        scores = {
            each.seat: (each.total, any(points is not None for points in each.scores))
            for each in table.progress.entrants()
        }
        due = place_teams(
            [t for t in Teams.of(table.state).line_up if t.seats & scores.keys()], scores
        )
        shown = Teams.of(table.state).view().leaders
        assert {(t.name, t.average, t.place) for t in shown} == {
            (t.team, t.average, t.place) for t in due
        }


def cost_of_a_hit(seats):
    """The calls that it makes, and the teams that its message names."""
    table, calls = crowd(seats, order="together"), Counter()

    def hit(seat):
        table.act("mark", seat=seat, round=1, hit=True)
        table.tell()

    table.act("list-teams", teams={seat: f"T{(seat - 1) // 4}" for seat in range(1, seats + 1)})
    hit(1)
    screen = table.watch()
    hit(2)
    sys.setprofile(lambda frame, event, _: calls.update([event]))
    try:
        hit(5)
    finally:
        sys.setprofile(None)
    return calls, json.loads(screen.outbox[-1])["parts"]["teams"]["leaders"]


def test_a_hit_costs_no_more_among_a_thousand_teams_than_among_twelve():
    (many_calls, many_named), (calls, named) = cost_of_a_hit(4000), cost_of_a_hit(48)
    assert many_calls <= calls
    assert many_named == named
