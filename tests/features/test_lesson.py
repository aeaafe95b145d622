"""The teacher's pace, what is taken for an answer, and the sums that outlast a game."""

import pytest

from chicago_dice.errors import IllegalError, NotNowError, NotYoursError
from chicago_dice.features.lesson.export import answer_rows
from chicago_dice.features.lesson.plan import PARTS, STEPS
from chicago_dice.features.lesson.screens import screen_for
from chicago_dice.features.lesson.state import Lesson
from chicago_dice.tables.timers import ThrowDue, TurnTimers
from tests.tables.by_hand import Table


def lesson_at(name, **options):
    """With real dice, unless it is given a seed."""
    settings = {"follows_plan": True, "names": "listed"}
    table = Table("Ana", "Ben", start=False, order="together", settings=settings, **options)
    while slide_of(table) != name:
        turn(table, "skip")
    return table


def slide_of(table):
    return table.seen("lesson")["slide"]


def turn(table, *ways):
    for way in ways:
        table.act("turn-slide", slide=slide_of(table), way=way)
    return slide_of(table)


def test_the_plan_takes_forty_minutes():
    assert sum(part.minutes for part in PARTS) == 40


def test_skip_reaches_every_step_and_back_returns_to_the_start():
    table = lesson_at("join", seed="1")
    assert [turn(table, "skip") for _ in STEPS[1:]] == [step[0].name for step in STEPS[1:]]
    while slide_of(table) != "join":
        turn(table, "back")
    assert table.seen("lesson")["hides_chances"]


def test_a_second_next_for_the_same_slide_does_nothing():
    table = lesson_at("join")
    table.act("turn-slide", slide="join")
    with pytest.raises(NotNowError):
        table.act("turn-slide", slide="join")


def test_back_opens_a_question_again_but_not_for_those_who_have_seen_its_truth():
    table = lesson_at("two-open")
    table.act("answer-task", seat=1, task="two", reply=0)
    assert turn(table, "next") == "two-closed"
    with pytest.raises(NotNowError, match="closed"):
        table.act("answer-task", seat=2, task="two", reply=0)
    turn(table, "back")
    table.act("answer-task", seat=1, task="two", reply=1)
    assert turn(table, "next", "next", "back", "back") == "two-open"
    table.act("end")
    table.act("rematch")
    table.reload()
    with pytest.raises(NotNowError, match="closed"):
        table.act("answer-task", seat=1, task="two", reply=2)
    table.act("answer-task", seat=2, task="two", reply=2)


@pytest.mark.parametrize(
    ("task", "reply"),
    [
        *(("two", 3), ("two", -1), ("two", "0"), ("zeros", -1), ("zeros", [1])),
        *(("ways", []), ("ways", [36]), ("because", " \n"), ("because", "x" * 301)),
    ],
)
def test_what_is_no_answer_is_refused(task, reply):
    table = lesson_at("better-open" if task == "because" else f"{task}-open")
    if task == "because":
        turn(table, "next")
    with pytest.raises(IllegalError):
        table.act("answer-task", seat=1, task=task, reply=reply)


def test_a_pupil_neither_turns_the_slides_nor_answers_for_another():
    table = lesson_at("two-open")
    token = table.join(seat=1).token
    with pytest.raises(NotYoursError):
        table.act("turn-slide", token, slide="two-open")
    with pytest.raises(NotYoursError):
        table.act("answer-task", token, seat=2, task="two", reply=0)


def test_a_show_of_hands_takes_the_place_of_answers():
    table = lesson_at("two-open")
    assert turn(table, "next", "back") == "two-open"
    table.act("count-hands", task="two", counts=[5, 0, 20])
    assert turn(table, "next") == "two-closed"
    assert +screen_for(table.state, None).counts == {0: 5, 2: 20}
    *_, hands = answer_rows(table.state, table.token, str)
    assert hands[3] == "It is bad luck (5); Only one throw makes 2 (20)"


def test_predictions_are_judged_by_the_first_game_also_after_the_second():
    table = lesson_at("play-to-2")
    table.tally(1)
    while slide_of(table) != "compare-again":
        turn(table, "skip")
    assert turn(table, *["back"] * 3) == "zeros-revealed"
    table.reload()
    assert screen_for(table.state, None).truth.zeros.seen == 1
    turn(table, "back")
    assert screen_for(table.state, None).truth.most_hit == [2]


def test_a_lesson_keeps_its_rules():
    with pytest.raises(IllegalError, match="plain Chicago"):
        lesson_at("join", rules="point")
    with pytest.raises(IllegalError, match="plain Chicago"):
        lesson_at("join").act("terms", rules="three-dice")
    with pytest.raises(IllegalError, match="plain Chicago"):
        lesson_at("join").act("programme")


def test_the_sums_of_earlier_games_are_loaded_without_the_games():
    table = Table("Ana", "Ben")
    for _ in range(3):
        table.play_out(1).act("rematch")
    table.reload()
    seen = Lesson.of(table.state).earlier_games
    assert (seen.games, seen.hits[2].seen, seen.zeros.seen, table.state.chores) == (3, 3, 3, [])


@pytest.mark.parametrize(("occasion", "timed"), [("class", [1]), ("unknown", [1, 2])])
def test_our_own_tables_throw_for_no_name_that_nobody_has_tapped(occasion, timed):
    settings = {"occasion": occasion, "names": "listed"}
    table = Table("Ana", "Ben", order="together", seed="1", turn_seconds=9, settings=settings)
    table.join(seat=1)
    timers = TurnTimers()
    timers.note(table.state, [])
    assert sorted(timers.seconds_left(None)) == timed
    table.perform(ThrowDue([*table.progress.turns.values()]))
    assert [p.seat for p in table.state.game.sheet.in_order if p.has_played] == timed
