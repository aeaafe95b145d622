"""Awards: true things about how each player's game went, so that nobody leaves with nothing."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import Literal, get_args

import msgspec

from chicago_dice.chances.solver import turn_chance
from chicago_dice.features.show.ending import Ending, Sheet
from chicago_dice.features.show.moments import is_one_off, pair_sums
from chicago_dice.game import events as ev
from chicago_dice.game.rules import Faces, Positions, Round

# In the order in which they are given out. Beside each is what its `value` counts.
Kind = Literal[
    "comeback",  # the most points behind the leader that the player went on to make up
    "rarest_hit",  # the turns in which such a hit comes once
    "near_misses",  # throws that were one off
    "unluckiest",  # the same, among those who never scored
    "zero",  # turns, none of which scored
    "run",  # hits in a row
    "too_early",  # misses that would have hit in the next round
    "front_runner",  # rounds after which the player led, alone or level
    "doubles",  # throws that made two dice alike
    "hits",
    "sixes",  # among all the dice thrown
    "ones",
]
_KINDS: tuple[Kind, ...] = get_args(Kind)
_DICE_KINDS: tuple[Kind, ...] = ("near_misses", "too_early", "doubles", "sixes", "ones")
_ON_ZERO: tuple[Kind, ...] = ("unluckiest", "zero")
# A value below this is no feat, and wins no title.
_LEAST = 2
_NAMED = 3


class Award(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """`best`: nobody at the table has more. `target` is that of a `rarest_hit`."""

    kind: Kind
    value: int
    target: int = 0
    best: bool = False


class Title(msgspec.Struct, frozen=True):
    """An award for the room to see. `seats` are the first few of the `count` who share it."""

    award: Award
    seats: list[int]
    count: int


def give_awards(ending: Ending) -> tuple[list[Title], dict[int, Award]]:
    """The table's titles, and each player's own award: their title, or what came closest to one."""
    feats = _feats(ending)
    most = {kind: max((each.get(kind, 0) for each in feats.values()), default=0) for kind in _KINDS}
    rounds = ending.rules.rounds

    def award(seat: int, kind: Kind, best: bool) -> Award:
        target = _rarest(rounds, ending.sheets[seat]) if kind == "rarest_hit" else None
        return Award(kind, feats[seat][kind], target.target if target else 0, best)

    titles = []
    own: dict[int, Award] = {}
    for kind in _KINDS:
        if most[kind] < _LEAST or len(feats) < 2:
            continue
        holders = [seat for seat, each in feats.items() if each.get(kind) == most[kind]]
        if kind == "zero":
            titles.append(Title(award(holders[0], kind, False), holders[:_NAMED], len(holders)))
        elif len(holders) <= max(_NAMED, len(feats) // 10) and len(holders) < len(feats):
            if kind == "unluckiest" and most[kind] == most["near_misses"]:
                continue
            titles.append(Title(award(holders[0], kind, True), holders[:_NAMED], len(holders)))
            own |= {seat: award(seat, kind, True) for seat in holders if seat not in own}

    for seat, each in feats.items():
        if seat not in own:
            # Whoever scored has a rarest hit, so only those on zero can be left with `zero`.
            kinds: list[Kind] = [kind for kind in each if kind not in _ON_ZERO] or ["zero"]
            own[seat] = award(seat, max(kinds, key=lambda kind: each[kind] / most[kind]), False)
    return _new_faces_first(titles), own


def _new_faces_first(titles: list[Title]) -> list[Title]:
    """Nobody's second title comes before another's first."""
    first: list[Title] = []
    again: list[Title] = []
    named: set[int] = set()
    for title in titles:
        (again if named.issuperset(title.seats) else first).append(title)
        named.update(title.seats)
    return first + again


def _feats(ending: Ending) -> dict[int, dict[Kind, int]]:
    """By seat, the value of each kind of award that is not 0."""
    rounds = ending.rules.rounds
    sheets = ending.sheets
    totals = {sheet: [*accumulate(score or 0 for score in sheet)] for sheet in set(sheets.values())}
    leads = [max(column) for column in zip(*totals.values(), strict=True)]
    while leads and all(sheet[len(leads) - 1] is None for sheet in totals):
        leads.pop()
    on_paper = {sheet: _sheet_feats(rounds, sheet, totals[sheet], leads) for sheet in totals}
    with_dice = _dice_feats(ending)
    feats = {}
    for seat, sheet in sheets.items():
        each = on_paper[sheet] | with_dice.get(seat, {})
        if "zero" in each and "near_misses" in each:
            each["unluckiest"] = each["near_misses"]
        feats[seat] = each
    return feats


def _sheet_feats(
    rounds: Sequence[Round], sheet: Sheet, totals: list[int], leads: list[int]
) -> dict[Kind, int]:
    rarest = _rarest(rounds, sheet)
    if rarest is None:
        return {"zero": sum(score is not None for score in sheet)}
    behind = [lead - total for lead, total in zip(leads, totals, strict=False)]
    in_front = [index for index, gap in enumerate(behind) if gap == 0 and totals[index]]
    run = max(len(list(cells)) for hit, cells in groupby(sheet, bool) if hit)
    feats: dict[Kind, int] = {
        "comeback": max(behind[: in_front[-1] + 1]) if in_front else 0,
        "rarest_hit": round(1 / turn_chance(rarest)),
        "run": run if run > 1 else 0,
        "front_runner": len(in_front),
        "hits": sum(map(bool, sheet)),
    }
    return {kind: value for kind, value in feats.items() if value}


def _rarest(rounds: Sequence[Round], sheet: Sequence[int | None]) -> Round | None:
    hit = [round for round, score in zip(rounds, sheet, strict=True) if score]
    return min(reversed(hit), key=turn_chance, default=None)


def _dice_feats(ending: Ending) -> dict[int, dict[Kind, int]]:
    """Read from every throw on the sheet. A corrected turn's do not count."""
    rounds = ending.rules.rounds
    turns: dict[tuple[int, int], list[ev.Thrown]] = {}
    for event in ending.events:
        if isinstance(event, ev.Thrown) and event.round <= len(rounds):
            turns.setdefault((event.seat, event.round), []).append(event)
        elif isinstance(event, ev.Corrected | ev.Marked):
            turns.pop((event.seat, event.round), None)

    # After the last round, and before one with other dice, no throw can come too early.
    next_targets = [b.target if a.dice == b.dice else None for a, b in pairwise(rounds)] + [None]
    by_seat: defaultdict[int, list[tuple[int, ...]]] = defaultdict(list)
    for (seat, number), throws in turns.items():
        targets = rounds[number - 1].target, next_targets[number - 1]
        by_seat[seat] += [_throw_feats(*targets, each.dice, each.reroll) for each in throws]
    feats = {}
    for seat, own in by_seat.items():
        sums = map(sum, zip(*own, strict=True))
        feats[seat] = {kind: sum_ for kind, sum_ in zip(_DICE_KINDS, sums, strict=False) if sum_}
    return feats


@lru_cache(maxsize=4096)
def _throw_feats(
    target: int, next_target: int | None, dice: Faces, reroll: Positions
) -> tuple[int, ...]:
    """What one throw adds to each of `_DICE_KINDS`."""
    sums = pair_sums(dice)
    early = target not in sums and next_target in sums
    # A die that was kept has been counted with the throw that made it.
    thrown = [dice[position - 1] for position in reroll] or dice
    alike = any(dice.count(face) > 1 for face in thrown)
    return is_one_off(target, dice), early, alike, thrown.count(6), thrown.count(1)
