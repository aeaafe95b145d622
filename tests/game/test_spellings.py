import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago_dice.errors import IllegalError, MalformedError
from chicago_dice.game.rule_sets.variants import as_rules, find_variant
from chicago_dice.game.terms import Terms
from tests.game.random_rules import VARIANTS


def test_each_of_the_ten_rule_sets_is_found_by_its_name():
    assert len(VARIANTS) == 10
    assert all(find_variant(name).rules.name == name for name in VARIANTS)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("rotation", "chicago"),
        (" CHICAGO ", "chicago"),
        ("Point!", "point"),
        ("Double Roll", "double-roll"),
        ("twelve-rounds", "chicago+twelve-rounds"),
        ("Double-Roll+Three-Dice", "three-dice+double-roll"),
        ("twelve rounds + Point!", "point+twelve-rounds"),
        ("twelve-rounds+double-roll+three-dice", "three-dice+double-roll+twelve-rounds"),
    ],
)
def test_parts_may_come_in_any_order_and_letter_case(typed, name):
    assert as_rules(typed).name == name


def test_point_with_double_roll_is_refused_with_the_reason():
    with pytest.raises(IllegalError, match="Point! has its own rerolls"):
        find_variant("double-roll+point")


def test_a_slip_of_the_finger_gets_a_guess():
    with pytest.raises(IllegalError, match="Did you mean 'point'"):
        find_variant("piont")


@pytest.mark.parametrize("typed", ["", "+", "!", "yacht", "point+yacht"])
def test_an_unknown_spelling_gets_the_choices(typed):
    with pytest.raises(IllegalError, match="Choose from chicago, double-roll"):
        find_variant(typed)


@given(
    st.lists(
        st.sampled_from([*VARIANTS, "quick", "and back", "seven-last", "one", "+", " ", "!", "-"])
        | st.text(max_size=3)
    )
)
def test_any_text_is_a_rule_set_or_gets_a_refusal_that_can_be_printed(parts):
    try:
        said = find_variant("".join(parts)).rules.name
    except IllegalError as refusal:
        said = str(refusal)
    assert said.isprintable()


def test_rules_are_a_spelling_or_rules():
    with pytest.raises(MalformedError):
        as_rules(7)


def test_point_calls_the_target_the_point_and_a_throw_a_pass():
    variant = find_variant("point+twelve-rounds")
    assert (variant.target_word, variant.throw_word) == ("point", "pass")


def test_a_table_plays_clockwise_with_digital_dice_unless_it_agrees_otherwise():
    rules = as_rules("chicago")
    assert Terms(rules) == Terms(rules, "clockwise", "share", "current", real_dice=False)
