"""The ten rule sets, their spellings and their words. A new house rule goes here."""

import difflib
import re
from dataclasses import dataclass

from chicago_dice.errors import IllegalError, MalformedError
from chicago_dice.game.rules import Round, Rules


@dataclass(frozen=True, slots=True)
class Variant:
    """A rule set with what screens and sheets say about it."""

    rules: Rules
    title: str
    summary: str
    target_word: str = "target"
    throw_word: str = "throw"


def _two_to_twelve(name: str, dice: int, rerolls: tuple[int, ...] = ()) -> Rules:
    return Rules([Round(target, dice, rerolls) for target in range(2, 13)], name)


def _with_opening_round(base: Variant) -> Variant:
    return Variant(
        Rules([Round(1, dice=1), *base.rules.rounds], f"{base.rules.name}+twelve-rounds"),
        f"{base.title}, twelve rounds",
        f"{base.summary} In an extra opening round, one die gets one try to show 1.",
        base.target_word,
        base.throw_word,
    )


BASE_VARIANTS = (
    Variant(
        _two_to_twelve("chicago", dice=2),
        "Chicago",
        "Throw two dice once a round, and score the target if they add up to it.",
    ),
    Variant(
        _two_to_twelve("double-roll", dice=2, rerolls=(1,)),
        "Double Roll",
        "Two dice must add up to the target; after a miss, throw one of them again.",
    ),
    Variant(
        _two_to_twelve("three-dice", dice=3),
        "Three Dice",
        "Throw three dice once a round, and score the target if any two add up to it.",
    ),
    Variant(
        _two_to_twelve("three-dice+double-roll", dice=3, rerolls=(1,)),
        "Three Dice with Double Roll",
        "Any two of three dice must add up to the target; after a miss, throw one die again.",
    ),
    Variant(
        _two_to_twelve("point", dice=3, rerolls=(2, 1)),
        "Point!",
        "Any two of three dice must add up to the point; after a miss throw one or two again,"
        " and after a second miss, one.",
        target_word="point",
        throw_word="pass",
    ),
)

VARIANTS = {
    variant.rules.name: variant
    for variant in (*BASE_VARIANTS, *map(_with_opening_round, BASE_VARIANTS))
}

# The parts of a spelling, in the order in which they are written out.
_PARTS = ("point", "three-dice", "double-roll", "twelve-rounds")
_PLAIN = ("chicago", "rotation")


def find_variant(spelling: str) -> Variant:
    """The rule set with this spelling. Parts may come in any order and letter case."""
    text = re.sub(r"(double|three|twelve)[\s_-]*(?=roll|dice|rounds)", r"\1-", spelling.lower())
    parts = {part.rstrip("!") for part in re.split(r"[\s+]+", text) if part}
    if not parts or not parts <= {*_PARTS, *_PLAIN}:
        raise IllegalError(_unknown(spelling, parts), "unknown_rules")
    if {"point", "double-roll"} <= parts:
        raise IllegalError(
            "Point! has its own rerolls, so it cannot be played with double-roll.", "unknown_rules"
        )
    if "point" in parts:
        parts.discard("three-dice")
    base = [] if parts.intersection(_PARTS[:-1]) else ["chicago"]
    return VARIANTS["+".join(base + [part for part in _PARTS if part in parts])]


def as_rules(rules: Rules | str) -> Rules:
    """Lets a spelling do wherever rules are asked for."""
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, str):
        raise MalformedError(f"Rules are a spelling such as 'point', or Rules, not {rules!r}.")
    return find_variant(rules).rules


def _unknown(spelling: str, parts: set[str]) -> str:
    known = (*_PLAIN, *_PARTS)
    guesses = [difflib.get_close_matches(part[:40], known, n=1) for part in parts]
    opening = f"There is no rule set {spelling[:60]!r}."
    if guesses and all(guesses):
        meant = sorted({guess for (guess,) in guesses}, key=known.index)
        return f"{opening} Did you mean {'+'.join(meant)!r}?"
    names = ", ".join(variant.rules.name for variant in BASE_VARIANTS)
    return f"{opening} Choose from {names}; each also takes +twelve-rounds."
