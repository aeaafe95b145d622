"""A whole lesson, as the teacher's, the pupils' and the projector's pages ask for it."""

import csv
import io
import json

import openpyxl

from chicago_dice.features.lesson.plan import SLIDES, TASKS
from tests.support.client import http, open_table
from tests.walk.screens import Screen

NAMES = [f"Pupil {letter}{number}" for letter in "ABCD" for number in range(7)]
SETTINGS = {"follows_plan": True, "occasion": "class", "names": "listed"}
SENTENCE = '=HYPERLINK("x") <b>sevens</b> come up most'
WRONG = {"choice": lambda task: (task.right + 1) % len(task.choices), "number": lambda task: 27}


def fetch(table, path, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return http.get(f"{table.api.replace('/tables/', '/pages/')}/{path}", headers=headers)


def page(table, path, token=None):
    return fetch(table, path, token).json()["html"]


def reply_of(seat, task):
    """Those in odd seats are right, as far as that can be known beforehand."""
    if task.kind == "sentence":
        return f"{SENTENCE}\x00\n{seat}"
    if seat % 2:
        return 9 if task.right is None else task.right
    return task.right[:3] if task.kind == "grid" else WRONG[task.kind](task)


def test_a_lesson_for_28_with_latecomers_and_a_restart(start_server):
    server = start_server()
    table = open_table(server.url, players=NAMES, order="together", seed="7", settings=SETTINGS)
    tokens = {}

    def arrive(*seats):
        for seat in seats:
            tokens[seat] = http.post(f"{table.api}/players", json={"seat": seat}).json()["token"]

    def public():
        screen = Screen(table)
        screen.close()
        return screen.view

    def play(slide):
        """Pupil 1 throws on their phone, and Next does for the rest."""
        while (now := table.read())["round"] and now["round"] <= slide.until:
            table.throw(next(turn for turn in now["turns"] if turn["seat"] == 1), tokens[1])
            table.act("turn-slide", slide=slide.name)
        if now["round"]:
            assert table.send("throw", seat=1, round=now["round"], throw=1).status_code == 409

    def answer(task):
        for seat in sorted(tokens)[:-1]:
            reply = reply_of(seat, task)
            table.act("answer-task", tokens[seat], seat=seat, task=task.name, reply=reply)
        waiting = page(table, "slide", table.token).partition("Not yet:")[2].partition("</p>")[0]
        assert [name for name in NAMES if name in waiting] == [NAMES[max(tokens) - 1]]

    arrive(*range(1, 25))
    is_early = True
    for slide in SLIDES:
        task, is_early = slide.task, is_early and slide.name != "most-hit-revealed"
        if slide.name == "five-open":
            arrive(25)
        if slide.name == "play-to-11":
            arrive(26)
        if slide.name in ("eight-closed", "because-open"):
            server.kill()
            server.start()
        if slide.kind == "play":
            play(slide)
        if task and slide.stage == "open":
            answer(task)

        view, projector = public(), page(table, "slide")
        shown = view["parts"]["lesson"]
        assert (shown["slide"], shown["hides_chances"]) == (slide.name, is_early)
        assert not any(secret in projector for secret in ("Pupil ", "sevens"))
        assert "sevens" not in json.dumps(view) + page(table, "slide", tokens[2])
        if slide.kind == "play":
            assert ("Expected" in page(table, "lesson") + page(table, "fair")) != is_early
        if task and task.why:
            why, is_revealed = str(task.why), slide.stage == "revealed"
            right, wrong = (page(table, "slide", tokens[seat]) for seat in (1, 2))
            assert why in page(table, "slide", table.token)
            assert [why in each for each in (projector, right, wrong)] == [is_revealed] * 3
            assert ('class="poll' in projector or "data-heat" in projector) == (
                slide.stage != "open"
            )
            if is_revealed and task.right is not None:
                assert ("That’s right" in right, "Not quite" in wrong) == (True, True)
        if slide.kind != "end":
            table.act("turn-slide", slide=slide.name)

    scores = {each["seat"]: each["scores"] for each in table.record(1)["players"]}
    turns = {seat: 11 - scores[seat].count(None) for seat in (24, 25, 26, 27, 28)}
    assert turns == {24: 11, 25: 8, 26: 5, 27: 0, 28: 0}
    assert f"in {24 * 11 + 8 + 5 + 26 * 11} turns" in page(table, "lesson")
    assert "sevens" not in json.dumps([table.read(), table.record(1), table.record(2)])
    assert_only_the_teacher_gets_the_answers(table, tokens[1])


def assert_only_the_teacher_gets_the_answers(table, pupil):
    for path in "answers.csv", "answers.xlsx":
        assert [fetch(table, path, token).status_code for token in (None, pupil)] == [401, 403]
    text = fetch(table, "answers.csv", table.token).content.decode("utf-8-sig")
    header, *rows = csv.reader(io.StringIO(text))
    assert header == ["Name", *(str(task.words) for task in TASKS.values()), "Right answers"]
    assert [row[0] for row in rows] == NAMES
    assert rows[0][1:-1] == [
        *("7", "9", "Only one throw makes 2", "Easier", "Harder", "Just the same"),
        *("'1+6, 2+5, 3+4, 4+3, 5+2, 6+1", "3", "7 points for a 7", f"'{SENTENCE} 1"),
    ]
    assert (int(rows[0][-1]) >= 8, rows[1][-1], set(rows[27][1:])) == (True, "0", {""})
    book = openpyxl.load_workbook(io.BytesIO(fetch(table, "answers.xlsx", table.token).content))
    assert (book.active["K2"].value, book.active["K2"].data_type) == (f"{SENTENCE} 1", "s")
    http.delete(table.api, headers={"Authorization": f"Bearer {table.token}"})
    assert fetch(table, "answers.csv", table.token).status_code == 404
