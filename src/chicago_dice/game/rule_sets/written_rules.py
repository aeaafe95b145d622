"""Rounds as requests, files, logs and records hold them, and the limits of a table."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from chicago_dice import limits
from chicago_dice.errors import ChicagoError, IllegalError, MalformedError
from chicago_dice.game.rules import MOST_ROUNDS, UNNAMED, Round, Rules
from chicago_dice.phrases import Phrase, phrase

# How msgspec ends a message: "… - at `$.rounds[0].target`".
_PLACE = re.compile(r"(.*) - at `\$(?:\.rounds\[(\d+)])?(?:\.(\w+))?.*`", re.DOTALL)


class WrittenRound(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Two of the `dice` must add up to `target`, or a single die must show it.

    `rerolls` says how many dice may be thrown again after each miss. A hit scores `points`,
    which is the target unless given.
    """

    target: int
    dice: int = 2
    rerolls: tuple[int, ...] = ()
    points: int | None = None


class WrittenRules(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A table's own rounds. The name is held to the rules for a player's, and is no spelling."""

    name: str = UNNAMED
    rounds: tuple[WrittenRound, ...]


def write_rounds(rules: Rules) -> tuple[WrittenRound, ...]:
    """With every field written out."""
    return tuple(WrittenRound(r.target, r.dice, r.rerolls, r.points) for r in rules.rounds)


def read_rounds(rounds: Sequence[WrittenRound], name: str) -> Rules:
    """The rules, or a refusal that names the first round that cannot be played."""
    if not 1 <= len(rounds) <= MOST_ROUNDS:
        raise IllegalError(
            phrase(
                "The number of rounds must be from 1 to {at_a_table} at a table, or to {most}"
                " elsewhere, not {count}.",
                at_a_table=limits.TABLE_ROUNDS,
                most=MOST_ROUNDS,
                count=len(rounds),
            )
        )
    return Rules([_read_round(number, each) for number, each in enumerate(rounds, 1)], name)


def read_written_rules(fields: Mapping[str, Any]) -> WrittenRules:
    try:
        return msgspec.convert(fields, WrittenRules)
    except msgspec.ValidationError as error:
        reason = phrase("The rules cannot be read: {reason}.", reason=plain_reason(error))
        raise MalformedError(reason) from None


def plain_reason(error: Exception) -> Phrase | str:
    """Why rules could not be decoded, with the round counted from 1 and the field by its name."""
    found = _PLACE.fullmatch(str(error))
    if not found:
        return str(error)[:200]
    what, index, field = found.groups()
    reason = f"{what[:200]} in `{field}`" if field else what[:200]
    return _in_round(int(index) + 1, reason) if index else reason


def _in_round(number: int, reason: Phrase | str) -> Phrase:
    return phrase("Round {round}: {reason}", round=number, reason=reason)


def _read_round(number: int, round: WrittenRound) -> Round:
    try:
        return Round(round.target, round.dice, round.rerolls, round.points)
    except ChicagoError as refusal:
        raise type(refusal)(_in_round(number, refusal.message), refusal.code) from None


def fit_for_a_table(rules: Rules) -> Rules:
    """The rules, unless they are more than screens can show or a shared server should work on."""
    if len(rules.rounds) > limits.TABLE_ROUNDS:
        raise IllegalError(
            phrase(
                "A game at a table has at most {most} rounds, not {count}.",
                most=limits.TABLE_ROUNDS,
                count=len(rules.rounds),
            )
        )
    if rules.best > limits.TABLE_POINTS:
        raise IllegalError(
            phrase(
                "At a table, the points of all rounds add up to at most {most}, not {count}.",
                most=limits.TABLE_POINTS,
                count=rules.best,
            )
        )
    return rules


# Format 1 stored only a name. These are its ten names for good, whatever the spellings become.
_FORMAT_1_TURNS: dict[str, tuple[int, tuple[int, ...]]] = {
    "chicago": (2, ()),
    "double-roll": (2, (1,)),
    "three-dice": (3, ()),
    "three-dice+double-roll": (3, (1,)),
    "point": (3, (2, 1)),
}
FORMAT_1_RULES = {
    base + suffix: Rules(
        [*opening, *(Round(target, dice, rerolls, target) for target in range(2, 13))],
        base + suffix,
    )
    for suffix, opening in (("", []), ("+twelve-rounds", [Round(1, 1, (), 1)]))
    for base, (dice, rerolls) in _FORMAT_1_TURNS.items()
}
