"""The story and the awards of seeded games are true, and reach everybody."""

import subprocess
import sys

import pytest

from chicago_dice.chances.winning import prospects, win_chances
from chicago_dice.features.show.awards import Award
from chicago_dice.game import events as ev
from chicago_dice.game import referee, scorekeeper
from chicago_dice.game.rules import Round, Rules


@pytest.mark.parametrize("rules", ["chicago", "point+twelve-rounds"])
def test_the_story_has_the_chances_that_the_room_saw_between_rounds(watched, rules):
    table, seen = watched(14, rules, seed="story"), []
    while table.progress.round:
        seen.append(win_chances(prospects(table.state)))
        table.play(table.progress.round + 1)
    seen.append(win_chances(prospects(table.state)))
    story = table.show.view().finale.story
    assert len(story) == 4
    assert story[0].seat == table.result[0]
    for line in story:
        assert line.chances == pytest.approx([chances[line.seat] for chances in seen])


def by_hand(table, seat):
    """Each kind of award's value for a seat in a game of plain Chicago."""
    throws = [e for e in table.state.events if isinstance(e, ev.Thrown) and e.seat == seat]
    hits = "".join("x" if each.hit else " " for each in throws)
    gaps = [
        max(sum(table.scores(other)[:round]) for other in table.state.sheet.by_seat)
        - sum(table.scores(seat)[:round])
        for round in range(1, 12)
    ]
    led = [n for n, gap in enumerate(gaps) if gap == 0 and "x" in hits[: n + 1]]
    near = sum(abs(sum(each.dice) - each.round - 1) == 1 for each in throws)
    return {
        "comeback": max((gap for n in led for gap in gaps[:n]), default=0),
        "rarest_hit": max((round(36 / (6 - abs(e.round - 6))) for e in throws if e.hit), default=0),
        "near_misses": near,
        "unluckiest": 0 if "x" in hits else near,
        "run": max(map(len, hits.split()), default=0),
        "too_early": sum(sum(each.dice) == each.round + 2 for each in throws),
        "front_runner": len(led),
        "doubles": sum(each.dice[0] == each.dice[1] for each in throws),
        "hits": hits.count("x"),
        "sixes": sum(each.dice.count(6) for each in throws),
        "ones": sum(each.dice.count(1) for each in throws),
        "zero": 0 if "x" in hits else 11,
    }


def test_awards_are_true_and_everybody_has_one(watched):
    kinds = set()
    for number in range(30):
        table = watched(14, seed=f"awards{number}").play()
        facts = {seat: by_hand(table, seat) for seat in range(1, 15)}
        titles = table.show.view().finale.titles
        for title in titles:
            kind, value = title.award.kind, title.award.value
            assert value == max(each[kind] for each in facts.values())
            holders = [seat for seat, each in facts.items() if each[kind] == value]
            assert (title.seats, title.count) == (holders[:3], len(holders))
            kinds.add(kind)
        named = [len({s for title in titles[:n] for s in title.seats}) for n in range(1, 13)]
        assert named[: named.index(named[-1]) + 1] == sorted(set(named)), "New faces come first."
        for seat, each in facts.items():
            award = table.award(seat)
            assert award.value == each[award.kind] > 0
            assert not award.best or award.value == max(f[award.kind] for f in facts.values())
        if any(each["zero"] for each in facts.values()):
            assert any(table.total(seat) == 0 for title in titles for seat in title.seats)
    assert kinds == set(facts[1])


def test_a_correction_rewrites_the_finale(watched):
    table = watched(3).play(hits=[(1, 10), (2, 6)])
    assert table.award(3) == Award("zero", 11)
    table.do(scorekeeper.correct, 3, 11, True)
    assert table.award(3) == Award("comeback", 11, best=True)
    assert table.show.view().finale.story[0].seat == 3


def test_a_game_without_a_throw_has_no_story_and_no_awards(watched):
    table = watched(3)
    assert table.show.view().finale is None
    table.do(referee.end)
    finale = table.show.view().finale
    assert (finale.story, finale.titles) == ([], [])
    assert table.award(1) is None


def test_rules_too_large_for_a_story_still_have_awards(watched):
    rules = Rules([Round(7, points=1000 - number) for number in range(100)])
    table = watched(3, rules, seed="large").play()
    assert table.show.view().finale.story == []
    assert table.award(1)


def test_the_show_needs_no_numpy():
    code = "import sys; sys.modules['numpy'] = None; import chicago_dice.features.show"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_dice_awards_count_every_die_that_was_thrown(watched):
    table = watched(30, "point", seed="p8").play()
    thrown = {seat: [] for seat in range(1, 31)}
    for each in table.state.events:
        if isinstance(each, ev.Thrown):
            thrown[each.seat] += [each.dice[position - 1] for position in each.reroll or (1, 2, 3)]
    titles = {title.award.kind: title for title in table.show.view().finale.titles}
    for kind, face in ("ones", 1), ("sixes", 6):
        most = max(faces.count(face) for faces in thrown.values())
        assert titles[kind].award.value == thrown[titles[kind].seats[0]].count(face) == most


@pytest.mark.parametrize("latecomers", ["current", "catch-up"])
def test_the_story_has_no_chances_for_rounds_before_somebody_came(watched, latecomers):
    table = watched(2, latecomers=latecomers).play(until_round=8)
    table.miss(1)
    table.join()
    late, *early = table.play(hits=[(3, 9)]).show.view().finale.story
    assert [chance is None for chance in late.chances] == [True] * 7 + [False] * 5
    assert early[0].chances[0] == pytest.approx(0.5 + 0.1452 / 2, abs=1e-4)
