"""The standings over a table's games, and what the screens are told of them."""

import pytest

from chicago_dice.errors import IllegalError, NotNowError, NotYoursError
from chicago_dice.features.evening.standings import standings_of
from tests.tables.by_hand import Table

SEVENS = {"rounds": [{"target": 7}, {"target": 7, "points": 3}]}


def play(table, *rounds):
    """Each round is the seats that hit in it."""
    if table.progress.status == "finished":
        table.act("rematch")
    for hits in rounds:
        table.tally(*hits)
    return table


def rows(table):
    players = standings_of(table.state).players
    return [(each.name, each.games, each.wins, each.points, each.place) for each in players]


def test_places_go_by_points_then_wins_and_equals_share():
    table = play(Table("Ana", "Ben", "Cy", "Di", rules=SEVENS), [1, 2, 3], [3])
    play(table, [], [1, 2])
    table.join("Late")
    assert rows(table) == [
        ("Ana", 2, 1, 10, 1),
        ("Ben", 2, 1, 10, 1),
        ("Cy", 2, 1, 10, 1),
        ("Di", 2, 0, 0, 4),
        ("Late", 0, 0, 0, 4),
    ]
    play(table, [4], [])
    play(table, [], [4])
    assert rows(table)[:3] == [("Di", 4, 2, 10, 1), ("Ana", 4, 1, 10, 2), ("Ben", 4, 1, 10, 2)]


def test_a_game_counts_once_it_is_over_if_anybody_played():
    table = Table("Ana", "Ben", rules=SEVENS)
    table.act("end")
    play(table, [1])
    assert standings_of(table.state).games == 0
    table.tally()
    assert standings_of(table.state).games == 1
    table.act("mark", seat=2, round=1, hit=True)
    table.act("mark", seat=2, round=2, hit=True)
    assert rows(table) == [("Ben", 1, 1, 10, 1), ("Ana", 1, 0, 7, 2)]
    for _ in range(3):
        table.act("undo")
    assert standings_of(table.state).games == 0


def test_a_game_counts_although_all_who_played_in_it_were_removed():
    table = Table("Ana", "Ben", rules=SEVENS)
    table.act("mark", seat=1, round=1, hit=True)
    table.act("remove", seat=1)
    table.act("end")
    assert (standings_of(table.state).games, rows(table)) == (1, [("Ben", 0, 0, 0, 1)])


def test_who_goes_later_keeps_their_row_and_their_name():
    table = Table("Ana", "Ben", "Slip", rules=SEVENS)
    guest = table.join("Cy")
    table.tally(1, 3, 4)
    table.act("remove", seat=3)
    table.tally(1)
    table.act("remove", seat=1)
    table.act("rematch", lobby=True)
    table.act("withdraw", guest.token, seat=guest.seat)
    table.act("start")
    play(table, [], [2])
    assert rows(table) == [("Ana", 1, 1, 10, 1), ("Cy", 1, 0, 7, 2), ("Ben", 2, 1, 3, 3)]


def test_a_teams_average_is_over_the_games_of_those_now_in_it():
    table = play(Table("Ana", "Ben", rules=SEVENS), [1], [2])
    table.act("add", name="Cy")
    play(table, [3], [1, 3])
    table.act("add", name="Di")
    for seat, team in enumerate(["Owls", "Foxes", "Foxes", "New"], 1):
        table.act("team", seat=seat, team=team)
    standings = standings_of(table.state)
    assert [(each.team, each.seats, each.average, each.place) for each in standings.teams] == [
        ("Owls", [1], 5, 1),
        ("Foxes", [2, 3], 13 / 3, 2),
        ("New", [4], 0, 3),
    ]
    assert [each.team for each in standings.players] == ["Owls", "Foxes", "Foxes", "New"]


def test_screens_meet_the_evening_after_a_second_game_and_see_who_moved():
    table = play(Table("Ana", "Ben", rules=SEVENS), [], [1])
    assert (table.seen("evening")["count"], table.marks(1).get("rank")) == (0, None)
    play(table, [2])
    assert table.seen("evening")["count"] == 0
    table.tally()
    for _ in "at the end", "and in the next lobby":
        assert [each["player"]["name"] for each in table.seen("evening")["leaders"]] == [
            "Ben",
            "Ana",
        ]
        assert table.marks(2)["rank"] == {"place": 1, "merit": 7, "wins": 1, "games": 2, "up": 1}
        assert table.marks(1)["rank"]["up"] == -1
        if table.progress.status == "finished":
            table.act("rematch", lobby=True)


def test_the_crown_holds_until_the_next_game():
    table = Table("Ana", "Ben", rules=SEVENS, start=False)
    guest = table.join("Cy")
    for step in lambda: table.act("start"), lambda: play(play(table, [], [1]), [2, 3], []):
        with pytest.raises(NotNowError):
            table.act("crown")
        step()
    with pytest.raises(NotYoursError):
        table.act("crown", guest.token)
    table.act("crown")
    steps = [(each["place"], each["count"]) for each in table.seen("evening")["podium"]]
    assert steps == [(1, 2), (3, 1)]
    table.act("rematch", lobby=True)
    assert not table.seen("evening")["podium"]
    table.act("crown")
    table.act("start")
    play(table, [1], [])
    assert not table.seen("evening")["podium"]


def test_a_title_is_checked_like_a_name_and_outlasts_the_game():
    table = Table("Ana", rules=SEVENS)
    with pytest.raises(IllegalError, match="at most 40"):
        table.act("configure", title="x" * 41)
    table.act("configure", title=" Friday <Club> ")
    play(play(table, [], []), [])
    assert table.seen("settings")["title"] == "Friday <Club>"
    table.act("configure", title=" ")
    assert table.seen("settings")["title"] == ""


def test_teams_that_are_not_level_never_read_the_same():
    rules = {"rounds": [{"target": 7, "points": 1}]}
    table = Table(*"ABCDEFG", rules=rules)
    table.act("list-teams", teams={seat: "Owls" if seat < 4 else "Foxes" for seat in range(1, 8)})
    play(play(table, [1, 4]), [1, 4])
    assert [round(team["average"], 2) for team in table.seen("evening")["teams"]] == [0.33, 0.25]
    assert table.seen("evening")["decimals"] == table.seen("teams")["decimals"] == 2


def test_a_lesson_refuses_a_ready_made_evening_and_stays_as_it_was():
    table = Table("Ana", "Ben", start=False, order="together", settings={"follows_plan": True})
    version = table.state.version
    with pytest.raises(IllegalError, match="A lesson has a table of its own"):
        table.act("programme")
    assert table.state.version == version
