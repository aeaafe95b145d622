"""Modifiers, rounds of one's own, and the words that are made from them."""

import re
from pathlib import Path

import msgspec
import pytest

from chicago_dice import Game, IllegalError, MalformedError, Round, Rules, advise, odds
from chicago_dice.game.checking.record import Record, write_record
from chicago_dice.game.checking.verify import first_fault
from chicago_dice.game.rule_sets import modifiers
from chicago_dice.game.rule_sets.variants import as_rules, find_variant, variant_of
from chicago_dice.game.rule_sets.written_rules import FORMAT_1_RULES
from chicago_dice.game.state import GameState
from chicago_dice.game.terms import Terms
from tests.game.random_rules import EVERY_SPELLING, random_rules

SEVENS = {
    "name": "Sevens",
    "rounds": [{"target": 7, "dice": 3, "rerolls": [1], "points": 10}, {"target": 7}],
}


def targets(rules):
    return [each.target for each in as_rules(rules).rounds]


def record_of(rules):
    return write_record(GameState(Terms(as_rules(rules), real_dice=True)), None)


@pytest.mark.parametrize(
    ("spelling", "expected"),
    [
        ("quick", [5, 6, 7, 8, 9]),
        ("seven-last", [2, 12, 3, 11, 4, 10, 5, 9, 6, 8, 7]),
        ("and-back", [*range(2, 13), *range(11, 1, -1)]),
        ("seven last quick", [5, 9, 6, 8, 7]),
        ("twelve-rounds+and-back+quick", [1, 5, 6, 7, 8, 9, 8, 7, 6, 5]),
    ],
)
def test_modifiers_apply_in_one_order(spelling, expected):
    assert targets(spelling) == expected


def test_modifiers_are_written_out_in_that_order():
    name = as_rules("Twelve Rounds + one point + QUICK").name
    assert name == "chicago+quick+one-point+twelve-rounds"
    assert as_rules("one-point+point") == Rules(Round(t, 3, (2, 1), 1) for t in range(2, 13))
    assert [as_rules(each).name for each in EVERY_SPELLING] == EVERY_SPELLING


def test_seven_last_and_back_is_refused_with_the_reason():
    with pytest.raises(IllegalError, match="would put it in the middle"):
        as_rules("and-back+seven-last")


def test_seven_last_leaves_every_total_its_chance():
    assert odds("point+seven-last").totals == odds("point").totals


def test_the_contributing_pages_new_house_rule_needs_nothing_else():
    page = (Path(__file__).parents[2] / "docs" / "contributing.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```python\n(@modifier.*?)```", page, re.DOTALL)
    assert len(example.splitlines()) <= 5
    exec(example, dict(vars(modifiers)))
    try:
        variant = find_variant("Count Down + Point!")
        assert (variant.rules.name, str(variant.title)) == (
            "point+count-down",
            "Point!, count down",
        )
        assert "the point is 12, 11, 10" in str(variant.description)
        assert Game(["Ann"], "count-down").turn.target == 12
        assert odds("count-down").mean == 7
        record = msgspec.json.encode(record_of("count-down"))
    finally:
        del modifiers.MODIFIERS["count-down"]
    # The game keeps its rounds, though the spelling is gone again.
    assert targets(msgspec.json.decode(record, type=Record).terms().rules)[:2] == [12, 11]


def test_the_library_takes_rounds_written_out():
    assert as_rules(SEVENS) == Rules([Round(7, 3, [1], 10), Round(7)])
    assert odds(SEVENS).best == 17
    assert advise([1, 2, 3], 7, SEVENS).options


@pytest.mark.parametrize(
    ("change", "error", "reason"),
    [
        ({"rounds": [{"target": 7}, {"target": 13}]}, IllegalError, "Round 2: The target .* 13"),
        ({"rounds": [{"target": 7, "rerolls": [3]}]}, IllegalError, "Round 1: .* in a reroll"),
        ({"rounds": []}, IllegalError, "number of rounds"),
        ({"rounds": [{"target": 7}] * 101}, IllegalError, "1 to 30 at a table, or to 100 else"),
        ({"rounds": [{"target": 7}, {}]}, MalformedError, r"Round 2: .* field `target`\.$"),
        ({"rounds": [{"target": 7, "dies": 3}]}, MalformedError, "Round 1: .*dies"),
        ({"name": "Point! + Quick"}, IllegalError, "already names a rule set"),
        ({"name": "Ｃｈｉｃａｇｏ"}, IllegalError, "already names a rule set"),
        ({"name": "\n"}, IllegalError, "another name"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_with_the_round_and_the_reason(
    change, error, reason
):
    with pytest.raises(error, match=reason):
        as_rules(SEVENS | change)


@pytest.mark.parametrize(
    ("rules", "title", "description"),
    [
        (
            "chicago",
            "Chicago",
            "Round by round, the target climbs from 2 to 12."
            " Throw two dice, which must add up to the target. A hit scores the target.",
        ),
        (
            "point+quick+and-back+one-point",
            "Point!, quick, and back, one point",
            "The point climbs from 5 to 9, and falls back to 5."
            " Throw 3 dice; any two must add up to the"
            " point. After a miss, throw up to 2 dice again. After a second miss, throw 1 die"
            " again. A hit scores 1 point.",
        ),
        (
            SEVENS,
            "“Sevens”",
            "There are 2 rounds, and the target is always 7."
            " Round by round, a hit scores 10 and 7. Round 1: Throw 3 dice; any two must"
            " add up to the target. After a miss, throw 1 die again. Round 2: Throw two dice,"
            " which must add up to the target.",
        ),
    ],
)
def test_the_description_is_made_from_the_rounds(rules, title, description):
    variant = variant_of(as_rules(rules))
    assert (str(variant.title), str(variant.description)) == (title, description)


def test_a_spellings_title_is_only_for_its_rounds():
    assert str(variant_of(Rules([Round(7)], "point")).title) == "“point”"


def test_any_rules_have_a_description_short_enough_to_read():
    longest = Rules(round for seed in range(12) for round in random_rules(seed).rounds)
    for rules in longest, *map(random_rules, range(50)), *map(as_rules, EVERY_SPELLING):
        assert 50 < len(str(variant_of(rules).description)) < 600


def test_format_1_has_ten_names_and_a_record_is_format_1_only_under_those():
    assert len(FORMAT_1_RULES) == 10
    assert {name for name in EVERY_SPELLING if record_of(name).format == 1} == set(FORMAT_1_RULES)
    assert record_of(SEVENS).format == 2


def test_an_old_record_keeps_its_rounds_whatever_its_spelling_becomes(monkeypatch):
    old = msgspec.structs.replace(record_of("twelve-rounds"), rounds=())
    edited = modifiers.Modifier("twelve-rounds", None, None, lambda rounds: rounds[:1])
    monkeypatch.setitem(modifiers.MODIFIERS, "twelve-rounds", edited)
    assert targets("twelve-rounds") == [2]
    assert targets(old.terms().rules) == list(range(1, 13))


def test_a_record_cannot_pass_other_rounds_off_as_chicago():
    forged = msgspec.structs.replace(record_of(SEVENS), rules="chicago")
    assert "not those of 'chicago'" in first_fault(forged)
    with pytest.raises(MalformedError, match="missing"):
        msgspec.structs.replace(record_of("quick"), rounds=()).terms()
