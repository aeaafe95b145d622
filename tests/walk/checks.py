"""What must hold of a table, whatever was done to it."""

from contextlib import closing

import msgspec

from chicago_dice.game.checking.record import Record
from chicago_dice.game.checking.verify import first_fault
from tests.walk.evening import comparable, expected_standings
from tests.walk.moves import slide_at, throw
from tests.walk.screens import Screen


def after_a_change(walker):
    table = walker.read()
    if table["status"] in ("playing", "playoff"):
        present = [player for player in table["players"] if not player["away"]]
        assert table["turns"] or not present, "The game is stuck: nobody may throw."
    # The witness misses most moments, so nothing that it worked out on the way can have gone stale
    # in the same manner as on the server that saw them all.
    address = walker.at_witness if walker.chance(0.3) else walker.address
    for screen in walker.screens:
        screen_has_what_a_new_one_gets(screen, address)
    if table["status"] == "finished":
        records_verify_and_add_up(walker)


def screen_has_what_a_new_one_gets(screen, address):
    with closing(Screen(address, screen.seats)) as new:
        # A bot may throw at any moment, so either can be ahead.
        while screen.version != new.version:
            screen.catch_up(new.version)
            new.catch_up(screen.version)
        _assert_same(screen, new, "that stayed")


def screens_come_back_to_the_same(walker):
    """After a restart. The old screens still hold what the last server told them."""
    walker.steps.append("restart")
    walker.close()
    before = walker.screens
    walker.screens = [Screen(walker.address, screen.seats) for screen in before]
    for old, new in zip(before, walker.screens, strict=True):
        assert new.version >= old.version, "The restart lost a change that had been shown."
        if new.version == old.version:
            _assert_same(old, new, "before the restart")


def records_verify_and_add_up(walker):
    """Call it between games, when no bot can change the answers."""
    table = walker.table
    games = range(1, table["game"] + (table["status"] == "finished"))
    records = [walker.get("api/tables/{code}/games/{game}", game=game).json() for game in games]
    for game, record in enumerate(records, 1):
        fault = first_fault(msgspec.convert(record, Record))
        assert not fault, f"The record of game {game} does not verify: {fault}"
    standings = walker.get("api/tables/{code}/standings").json()
    teams = {row["seat"]: row["team"] for row in standings["players"]}
    counted = [each for game, each in enumerate(records, 1) if game not in walker.struck]
    due = expected_standings(counted, walker.listed(), teams, standings["scoring"])
    given = comparable(standings)
    assert given == due, f"The standings are not the sum of the records:\n{given}\n{due}"


def game_can_be_played_out(walker):
    """With somebody at the table, throwing for whoever is next brings the game to its end."""
    for _ in range(200):
        if is_empty := all(player["away"] for player in walker.read()["players"]):
            assert walker.act("add", {}), "Nobody can be seated."
        # Next would mark a name that nobody has tapped as away again, so the teacher skips.
        turn = {"slide": slide_at(walker).name, "way": "skip" if is_empty else "next"}
        if not walker.act("turn-slide", turn) and not is_empty:
            break
    else:
        raise AssertionError("The lesson does not end.")
    if walker.read()["status"] == "lobby":
        assert walker.act("start", {}), "The game cannot be started."
    for _ in range(2000):
        before = walker.read()
        if before["status"] == "finished":
            return after_a_change(walker)
        if not walker.act("throw", throw(walker)):
            walker.act("go-on", {"round": before["round"]})
            assert walker.read()["version"] > before["version"], "The game is stuck."
    raise AssertionError("The game does not end.")


def _assert_same(old, new, which):
    lines = "\n".join(old.differences(new))
    assert not lines, f"The {old.name} {which} differs from a new one:\n{lines}"
