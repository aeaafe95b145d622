"""What a printed sheet says, cell by cell. The PDF and the browser both draw these pages."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil
from typing import Literal

import regex

from chicago_dice import limits
from chicago_dice.errors import IllegalError, MalformedError
from chicago_dice.game.checking.record import Record, RecordedPlayer
from chicago_dice.game.names import clean_name, name_key
from chicago_dice.game.rule_sets.description import points_are_told, throws_are_told
from chicago_dice.game.rule_sets.variants import Variant, variant_of
from chicago_dice.game.rules import Round, Rules
from chicago_dice.phrases import Phrase, all_of, phrase, phrase_in, plural, sentences
from chicago_dice.printing.caption import Caption
from chicago_dice.printing.qr_code import QrCode, qr_code

Paper = Literal["a4", "letter"]
Kind = Literal["label", "heading", "name", "round", "target", "plain", "hit", "faint"]

PLAYERS_A_PAGE = 8
# Those at one table would rather have narrow columns than two sheets.
_TEAM_PLAYERS_A_PAGE = 12
ROUNDS_A_PAGE = 22
BLANK_PLAYERS = 6
_WINNERS_NAMED = 3
# A pupil's page has room for this many squares across.
_FACES_A_ROW = 9
# Where the rounds differ, each needs a line of small print under its target.
_ROUNDS_WITH_NOTES_A_PAGE = 15


@dataclass(frozen=True, slots=True)
class Cell:
    """`note` goes small under the text, and `boxes` are squares for the faces of dice."""

    kind: Kind
    text: Phrase | str | int = ""
    note: Phrase | str = ""
    boxes: int = 0


Row = Sequence[Cell]


@dataclass(frozen=True, slots=True)
class Exercise:
    """A question on a pupil's page, and the `kind` of room that it leaves for the answer."""

    words: Phrase
    kind: Literal["choice", "number", "grid", "sentence"]
    choices: tuple[Phrase, ...] = ()


@dataclass(frozen=True, slots=True)
class Page:
    """In `head`, a label makes a narrow column, and the others share the rest of the width.

    A pupil's page has `pupil`: their name, or "" to write it in. `closing` goes under the table.
    `own_name` is what people called rules of their own. A page of one `team` is headed by its name,
    and may have the `qr_code` with which a phone keeps its score.
    """

    title: Phrase
    subtitle: Phrase
    rules: Phrase
    head: Row
    body: Sequence[Row]
    foot: Row
    closing: Phrase
    pupil: str | None = None
    # They take the place of `closing`. Those that come before a grid stand beside it.
    exercises: tuple[Exercise, ...] = ()
    own_name: str = ""
    team: str = ""
    qr_code: QrCode | None = None
    caption: Caption | None = None

    def names(self) -> list[str]:
        """All that people typed, which may be in any script."""
        title = self.caption.title if self.caption else ""
        players = [self.pupil or "", *(str(c.text) for c in self.head if c.kind == "name")]
        return [name for name in (*players, self.team, self.own_name, title) if name]


def blank_pages(
    variant: Variant,
    names: Sequence[str],
    players: int | None = None,
    teams: Mapping[str, str] | None = None,
) -> list[Page]:
    """A column a player, to fill in. Those of `players` who have no name get an empty one.

    `teams` gives the team of each name that has one. No page has the players of two teams.
    """
    padded = _padded(names, players, BLANK_PLAYERS)
    return _blank_pages(variant, [((teams or {}).get(name, ""), name) for name in padded])


def team_pages(
    rules: Rules, teams: Mapping[str, Sequence[str]], links: Mapping[str, str]
) -> list[Page]:
    """A blank page for each team, with its link as a QR code, and a spare column if one fits."""
    if not teams:
        raise IllegalError(phrase("A game needs at least one player."))
    players = [(team, name) for team, names in teams.items() for name in _with_spare_columns(names)]
    return [
        replace(page, qr_code=qr_code(links[page.team])) if page.team in links else page
        for page in _blank_pages(variant_of(rules), players)
    ]


def filled_pages(record: Record, caption: Caption | None = None) -> list[Page]:
    """A game's sheet as far as it has been played. No page has the players of two teams."""
    variant, winners = variant_of(record.terms().rules), _credited(record)
    if not 1 <= len(record.players) <= limits.SEATS:
        raise IllegalError(phrase("A game to print needs 1 to {most} players.", most=limits.SEATS))
    columns = (
        (
            clean_name(each.team) if each.team else "",
            _filled_column(variant, each, each.seat in winners),
        )
        for each in record.players
    )
    pages = _pages_by_team(variant, columns, _result(record, winners))
    return [replace(page, caption=caption) for page in pages]


def pupil_pages(
    variant: Variant,
    names: Sequence[str],
    players: int | None = None,
    teams: Mapping[str, str] | None = None,
) -> list[Page]:
    """A page a pupil, with room for a prediction, the faces, the sum and the points."""
    rounds, point = variant.rules.rounds, variant.vocabulary == "point"
    throws = 1 + max(len(each.rerolls) for each in rounds)
    if throws * max(3, *(each.dice for each in rounds)) > _FACES_A_ROW:
        throws, faces = 1, [phrase("Last throw") if throws > 1 else phrase("Dice")]
    elif throws == 1:
        faces = [phrase("Dice")]
    else:
        faces = [_throw_heading(number, point) for number in range(1, throws + 1)]
    # More than a few faces need all the width that the other columns can spare.
    beside: Kind = "label" if throws > 1 or any(each.dice > 3 for each in rounds) else "heading"
    head = [
        *_labels(variant),
        Cell(beside, phrase("Predict"), phrase("a hit?")),
        *(Cell("heading", each, phrase("the faces")) for each in faces),
        Cell(beside, phrase("Sum")),
        Cell(beside, phrase("Points")),
    ]
    predict, blanks = Cell("faint", phrase("yes / no")), [Cell("plain")] * 2
    body = [
        [*opening, predict, *_boxes(each, throws), *blanks]
        for opening, each in zip(_round_cells(variant), rounds, strict=True)
    ]
    foot = [*_total_cells(variant), *[Cell("plain")] * (throws + 3)]
    closing = (
        phrase("I predict a total of {blank}. The easiest point is {blank}.", blank="_" * 6)
        if point
        else phrase("I predict a total of {blank}. The easiest target is {blank}.", blank="_" * 6)
    )
    pages = _pages(variant, phrase("Pupil’s sheet"), [head, *body, foot], closing)
    return [
        replace(page, pupil=name, team=(teams or {}).get(name, ""))
        for name in _padded(names, players, 1)
        for page in pages
    ]


def _blank_pages(variant: Variant, players: Iterable[tuple[str, str]]) -> list[Page]:
    """Each player is a team and a name."""
    blank = [Cell("plain")] * (len(variant.rules.rounds) + 1)
    columns = ((team, [Cell("name", name), *blank]) for team, name in players)
    return _pages_by_team(variant, columns, phrase("Winner: {blank}", blank="_" * 36))


def _pages_by_team(
    variant: Variant, columns: Iterable[tuple[str, list[Cell]]], closing: Phrase
) -> list[Page]:
    """Each column comes with its team. Table 2 is before Table 10, and those with no team last."""
    found: dict[str, tuple[str, list[list[Cell]]]] = {}
    for team, column in columns:
        found.setdefault(name_key(team), (team, []))[1].append(column)

    def place(key: str) -> tuple[bool, str]:
        return not key, regex.sub(r"\d+", lambda number: number[0].zfill(5), key)

    return [
        replace(page, team=team)
        for team, own in map(found.__getitem__, sorted(found, key=place))
        for page in _score_pages(
            variant, own, closing, _TEAM_PLAYERS_A_PAGE if team else PLAYERS_A_PAGE
        )
    ]


def _with_spare_columns(names: Sequence[str]) -> list[str]:
    spare = 0 if len(names) >= _TEAM_PLAYERS_A_PAGE else max(1, BLANK_PLAYERS - len(names))
    return [*names, *[""] * spare]


def _throw_heading(number: int, point: bool) -> Phrase:
    if point:
        return phrase("Pass {number}", number=number)
    return phrase("Throw {number}", number=number)


def _padded(names: Sequence[str], players: int | None, default: int) -> list[str]:
    if players is None:
        players = len(names) or default
    if not 1 <= players <= limits.SEATS:
        raise IllegalError(
            phrase("A sheet is for 1 to {most} players, not {n}.", most=limits.SEATS, n=players)
        )
    if players < len(names):
        raise IllegalError(
            plural(
                "There is {count} name, but room for only {places}.",
                "There are {count} names, but room for only {places}.",
                len(names),
                places=players,
            )
        )
    return [*names, *[""] * (players - len(names))]


def _score_pages(
    variant: Variant, columns: list[list[Cell]], closing: Phrase, most_a_page: int
) -> list[Page]:
    labels = [_labels(variant), *_round_cells(variant), _total_cells(variant)]
    pages = []
    for start, end in _even_split(len(columns), most_a_page):
        rows = [
            [*opening, *(column[row] for column in columns[start:end])]
            for row, opening in enumerate(labels)
        ]
        subtitle = phrase("Score sheet")
        if end - start < len(columns):
            subtitle = phrase(
                "Score sheet · players {first} to {last} of {all}",
                first=start + 1,
                last=end,
                all=len(columns),
            )
        pages += _pages(variant, subtitle, rows, closing)
    return pages


def _pages(variant: Variant, subtitle: Phrase, rows: Sequence[Row], closing: Phrase) -> list[Page]:
    """Rounds that overflow a page go on on the next, and only the last has the total."""
    head, *body, foot = rows
    rules = sentences(
        variant.description,
        phrase("A miss scores 0. Everyone plays every round, and the highest total wins."),
    )
    rounds = variant.rules.rounds
    if not throws_are_told(rounds) and any(each.rerolls for each in rounds):
        key = phrase("↻2·1 means: after a miss throw up to 2 dice again, and after the next, 1.")
        rules = sentences(rules, key)
    noted = any(cell.note for row in body for cell in row)
    return [
        Page(
            *(variant.title, subtitle, rules, head, body[start:end]),
            foot=foot if end == len(body) else _so_far(body[:end]),
            closing=closing,
            own_name="" if variant.base else variant.rules.name,
        )
        for start, end in _even_split(
            len(body), _ROUNDS_WITH_NOTES_A_PAGE if noted else ROUNDS_A_PAGE
        )
    ]


def _so_far(rows: Sequence[Row]) -> Row:
    """The sum of each column that has points in it. The others are left to fill in."""
    _, _, *columns = zip(*rows, strict=True)
    points = ([cell.text for cell in column if isinstance(cell.text, int)] for column in columns)
    sums = (Cell("target", sum(each)) if each else Cell("plain") for each in points)
    return [Cell("label", phrase("So far")), Cell("plain"), *sums]


def _even_split(items: int, most_a_page: int) -> Iterator[tuple[int, int]]:
    pages = ceil(items / most_a_page)
    each, extra = divmod(items, pages)
    return pairwise(page * each + min(page, extra) for page in range(pages + 1))


def _labels(variant: Variant) -> list[Cell]:
    point = variant.vocabulary == "point"
    target = phrase_in("the target in Point!", "Point") if point else phrase("Target")
    return [Cell("label", phrase("Round")), Cell("label", target)]


def _round_cells(variant: Variant) -> list[list[Cell]]:
    """What the description leaves to the rounds is noted under each."""
    rounds = variant.rules.rounds
    ways, points = throws_are_told(rounds), points_are_told(rounds)
    return [
        [
            Cell("round", number, "" if ways else _dice_note(each)),
            Cell("target", each.target, "" if points else _points_note(each)),
        ]
        for number, each in enumerate(rounds, 1)
    ]


def _dice_note(round: Round) -> Phrase:
    dice = plural("{count} die", "{count} dice", round.dice)
    if not round.rerolls:
        return dice
    # Translators: Small print such as "3 dice ↻2·1": two dice may be thrown again, then one.
    return phrase("{dice} ↻{rerolls}", dice=dice, rerolls="·".join(map(str, round.rerolls)))


def _points_note(round: Round) -> Phrase:
    return plural("{count} point", "{count} points", round.points)


def _total_cells(variant: Variant) -> list[Cell]:
    best = Cell("label", variant.rules.best, phrase("best possible"))
    return [Cell("label", phrase("Total")), best]


def _boxes(round: Round, throws: int) -> list[Cell]:
    used = min(1 + len(round.rerolls), throws)
    return [Cell("plain", boxes=round.dice)] * used + [Cell("plain")] * (throws - used)


def _filled_column(variant: Variant, player: RecordedPlayer, won: bool) -> list[Cell]:
    if len(player.scores) != len(variant.rules.rounds):
        raise MalformedError(
            phrase("Seat {seat} does not have a score for each round.", seat=player.seat)
        )
    scores = (
        Cell("faint", "–") if points is None else Cell("hit" if points else "plain", points)
        for points in player.scores
    )
    total = Cell("hit" if won else "target", player.total, phrase("★ winner") if won else "")
    return [Cell("name", clean_name(player.name)), *scores, total]


def _credited(record: Record) -> set[int]:
    """A record also names as winners those who are level on 0 only because they had no turn."""
    played = {each.seat for each in record.players if set(each.scores) != {None}}
    return played.intersection(record.winners) or set(record.winners if played else ())


def _result(record: Record, winners: set[int]) -> Phrase:
    if not record.winners:
        return phrase("This game is not over yet.")
    if not winners:
        return phrase("It ended before any throw, so nobody wins.")
    top = max(player.total for player in record.players)
    names = [clean_name(player.name) for player in record.players if player.seat in winners]
    playoff = sum(player.total == top for player in record.players) > len(record.winners)
    score = (
        plural("{count} point and a playoff", "{count} points and a playoff", top)
        if playoff
        else plural("{count} point", "{count} points", top)
    )
    if len(names) > _WINNERS_NAMED:
        # Translators: Never just one. {score} is "15 points" or "15 points and a playoff".
        return plural(
            "★ {count} players share the win, with {score}.",
            "★ {count} players share the win, with {score}.",
            len(names),
            score=score,
        )
    # Translators: {score} is "15 points" or "15 points and a playoff".
    return plural(
        "★ Winner, with {score}: {names}",
        "★ Winners, with {score}: {names}",
        len(names),
        score=score,
        names=all_of(names),
    )
