"""The wait after each round."""

from chicago_dice.tables.timers import TurnTimers
from tests.support.client import open_table
from tests.tables.by_hand import Table


def test_the_table_waits_after_each_round_and_the_record_shows_nothing_of_it(server):
    terms = {"rules": "quick", "players": ["Ana"], "seed": "lesson"}
    plain, table = open_table(server.url, **terms), open_table(server.url, **terms)
    plain.play_to_the_end()
    table.act("configure", waits=True)
    table.act("start")
    table.throw()
    server.stop()
    server.start()
    while (now := table.read())["status"] == "playing":
        assert table.send("throw", seat=1, round=now["round"], throw=1).status_code == 409
        table.act("go-on", round=now["round"])
        assert table.send("go-on", round=now["round"]).status_code == 409
        table.throw()
    assert table.record() == plain.record()


def test_no_timer_runs_during_the_wait():
    table, timers = Table("Ana", seed="lesson", turn_seconds=30), TurnTimers()
    table.act("configure", waits=True)
    table.act("throw", seat=1, round=1, throw=1)
    timers.note(table.state, [1])
    assert timers.seconds_left(None) == {}
    table.act("go-on", round=2)
    timers.note(table.state, [])
    assert list(timers.seconds_left(None)) == [1]


def test_the_wait_allows_corrections_and_a_rematch_takes_the_lesson_off_the_tv():
    table = Table("Ana", "Ben")
    table.tally()
    table.act("configure", waits=True, lesson_on_tv=True)
    assert not table.seen("now")["held"]
    table.tally()
    table.act("mark", seat=1, round=2, hit=True)
    assert table.seen("now")["held"]
    table.act("end")
    table.act("rematch")
    table.tally()
    assert (table.seen("now")["held"], table.seen("settings")["lesson_on_tv"]) == (True, False)
