"""An evening's standings, worked out from its records by the rules alone."""

from fractions import Fraction

import msgspec

from chicago_dice.game.checking.record import Record


def expected_standings(records, listed, teams, scoring):
    """`records` are the finished games', `listed` the seats now at the table, `teams` by seat."""
    games = [record for record in records if _anybody_played(record)]
    rows = {seat: _no_games() for seat in listed}
    for record in games:
        for player in _who_played(record):
            row = rows.setdefault(player["seat"], _no_games())
            row["games"] += 1
            row["points"] += player["total"]
            row["wins"] += player["seat"] in record["winners"]
            row["beaten"] += sum(_beats(player, other, record) for other in _who_played(record))
    merit = "points" if scoring == "points" else "beaten"
    places = _places({seat: (row[merit], row["wins"]) for seat, row in rows.items()})
    return {
        "games": len(games),
        "players": {seat: row | {"place": places[seat]} for seat, row in rows.items()},
        "teams": _teams(rows, teams, merit),
    }


def comparable(standings):
    """The API's answer, in the shape that `expected_standings` gives."""
    fields = (*_no_games(), "place")
    return {
        "games": standings["games"],
        "players": {
            row["seat"]: {name: row[name] for name in fields} for row in standings["players"]
        },
        "teams": {
            row["team"]: (row["seats"], row["average"], row["place"]) for row in standings["teams"]
        },
    }


def _no_games():
    return {"games": 0, "points": 0, "wins": 0, "beaten": 0}


def _beats(player, other, record):
    if player["total"] != other["total"]:
        return player["total"] > other["total"]
    return player["seat"] in record["winners"] and other["seat"] not in record["winners"]


def _anybody_played(record):
    """Also somebody who was then removed, and so is in the record's events alone."""
    sheet = msgspec.convert(record, Record).replay().sheet
    return any(set(player.scores) != {None} for player in sheet.in_order)


def _who_played(record):
    return [each for each in record["players"] if set(each["scores"]) != {None}]


def _teams(rows, teams, merit):
    members = {}
    for seat in sorted(rows):
        if teams.get(seat):
            members.setdefault(teams[seat], []).append(seat)
    averages = {
        team: Fraction(
            sum(rows[seat][merit] for seat in seats),
            sum(rows[seat]["games"] for seat in seats) or 1,
        )
        for team, seats in members.items()
    }
    places = _places(averages)
    return {team: (members[team], float(averages[team]), places[team]) for team in members}


def _places(scores):
    return {key: 1 + sum(other > own for other in scores.values()) for key, own in scores.items()}
