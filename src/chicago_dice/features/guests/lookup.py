"""Finds the seat that a guest is looking for, however they spell its name."""

import unicodedata
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from functools import cache
from itertools import islice
from weakref import WeakKeyDictionary

import msgspec
import regex

from chicago_dice import limits
from chicago_dice.features.guests.state import Names, guest_settings
from chicago_dice.game.names import name_key
from chicago_dice.game.score_sheet import Player
from chicago_dice.tables.table_state import TableState

_Words = tuple[str, ...]

_SHORTEST_NICKNAME = 3
# One slip in five letters.
_ALIKE = 0.8

_UNSPELLED = regex.compile(r"[\p{Mn}'`\u2018\u2019\u02bb\u02bc]")
_BETWEEN_WORDS = regex.compile(r"[\s\p{P}]+")
# These letters do not come apart into a plain one and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})

_spellers: WeakKeyDictionary[TableState, Callable[[str], _Words]] = WeakKeyDictionary()


class Offer(msgspec.Struct):
    seat: int
    name: str
    taken: bool


class Offers(msgspec.Struct):
    """With `more`, only a search brings the rest."""

    names: Names
    seats: list[Offer]
    more: bool


def offers(table: TableState, find: str, like: str) -> Offers:
    """The seats whose names hold `find`, or those without a device whose names are `like` one."""
    people = (player for player in search(table, find) if not (player.bot or player.removed))
    players = likely_seats(table, like) if like else people
    found = [
        Offer(player.seat, player.name, player.seat in table.tokens.devices)
        for player in islice(players, limits.SEATS_OFFERED + 1)
    ]
    shown = found[: limits.SEATS_OFFERED]
    return Offers(guest_settings(table).names, shown, len(found) > len(shown))


def search(table: TableState, text: str) -> Iterator[Player]:
    """All, in playing order, in whose names each word of the text is found."""
    sought, words_of = _words(text), _speller(table)
    for player in table.game.sheet.in_order:
        spelled = "".join(words_of(player.name))
        if all(word in spelled for word in sought):
            yield player


def matching_seats(table: TableState, text: str) -> list[int]:
    return [player.seat for player in search(table, text)]


def likely_seats(table: TableState, name: str) -> Iterator[Player]:
    """The people without a device whom someone who types this name may well be."""
    by_seat, typed, words_of = table.game.sheet.by_seat, _words(name), _speller(table)
    if len(table.tokens.devices) == len(by_seat) or not typed:
        return
    for seat in sorted(by_seat.keys() - table.tokens.devices.keys()):
        player = by_seat[seat]
        if not (player.bot or player.removed) and _is_close(typed, words_of(player.name)):
            yield player


def _speller(table: TableState) -> Callable[[str], _Words]:
    """Spells each of a table's names once, and is forgotten with the table."""
    if table not in _spellers:
        _spellers[table] = cache(_words)
    return _spellers[table]


def _words(name: str) -> _Words:
    bare = _UNSPELLED.sub("", unicodedata.normalize("NFD", name_key(name)))
    plain = unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)
    return tuple(filter(None, _BETWEEN_WORDS.split(plain)))


def _is_close(typed: _Words, listed: _Words) -> bool:
    """The same letters, or each word of the shorter name stands for one of the longer."""
    if "".join(typed) == "".join(listed):
        return True
    fewer, more = sorted((typed, listed), key=len)
    shortest = _SHORTEST_NICKNAME if len(fewer) == 1 else 1
    return bool(fewer) and all(
        any(_stands_for(word, other, shortest) for other in more) for word in fewer
    )


def _stands_for(one: str, other: str, shortest: int) -> bool:
    """A word stands for itself, for one that it begins, and for one that it misspells."""
    if one[0] != other[0]:
        return False
    if one == other or not (one.isalpha() and other.isalpha()):
        return one == other
    short, long = sorted((one, other), key=len)
    if long.startswith(short):
        return len(short) >= shortest
    return len(long) - len(short) < 2 and SequenceMatcher(None, short, long).ratio() >= _ALIKE
