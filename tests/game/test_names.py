import pytest
from hypothesis import given
from hypothesis import strategies as st

from chicago_dice.errors import IllegalError, NotNowError
from chicago_dice.game import seating
from chicago_dice.game.names import characters, clean_name, name_key
from tests.game.table import Table

FAMILY = "👩\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Sam", "sam "),
        ("Sam", "SAM"),
        ("Sam", "Ｓａｍ"),
        ("Sam", "S\u200bam"),
        ("Zo\u00eb", "Zoe\u0308"),
        ("Mary Jo", "Mary\u00a0 Jo"),
        ("Strauß", "STRAUSS"),
    ],
)
def test_a_name_that_reads_the_same_is_taken(first, second):
    table = Table(0, start=False)
    table.join(first)
    with pytest.raises(NotNowError, match="taken"):
        table.join(second)


def test_an_accent_makes_another_name():
    assert name_key("Zoe") != name_key("Zoë")


@pytest.mark.parametrize(
    "name",
    [
        *("ليلى", "נועה", "अर्जुन", "علی\u200cرضا"),
        *(FAMILY, "李明", "O'Brien", "Mary-Jo", "Null", "007", "Zoe\u0308"),
        *("<b>Al</b>", "[red]Al", "=1+1", "@Al", "{{x}}"),
    ],
)
def test_a_name_is_kept_as_typed_less_outer_spaces(name):
    assert clean_name(f"  {name}\u3000") == name


def test_forty_characters_are_counted_as_a_reader_counts_them():
    assert characters(clean_name(FAMILY * 40)) == [FAMILY] * 40


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *((name, "visible") for name in ("", "  ", "\u200b", "\u3164", "\u2800", "\u0301")),
        *((name, "control") for name in ("A\nl", "A\tl", "Al\0", "\x1b[31mAl", "Al\ud800")),
        *((name, "direction") for name in ("\u202eAl", "Al\u2067")),
        *((name, "at most 40") for name in ("x" * 41, FAMILY * 41, "x" * 1000)),
        ("A" + "\u0301" * 30, "marks"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_bad_name_is_refused_with_the_reason(name, reason):
    with pytest.raises(IllegalError, match=reason):
        clean_name(name)


@given(st.text(st.characters(), max_size=45))
def test_any_text_is_refused_or_becomes_a_name_that_can_be_stored_and_told_apart(typed):
    try:
        name = clean_name(typed)
    except IllegalError:
        return
    assert clean_name(name.encode().decode()) == name
    assert name_key(name)


def test_a_player_without_a_name_gets_one_that_is_free():
    table = Table(0, start=False)
    table.join("player 2")
    assert [table.join().name, table.join(bot="perfect").name] == ["Player 3", "Ace"]


def test_renaming_frees_the_old_name_and_may_just_change_the_case():
    table = Table(0, start=False)
    table.join("sam")
    table.do(seating.rename, 1, "Sam")
    table.do(seating.rename, 1, "Al")
    assert table.join("Sam").seat == 2
    with pytest.raises(NotNowError, match="taken"):
        table.do(seating.rename, 2, "al")
