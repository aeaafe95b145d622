"""Records and rules as JSON files, read back as editors and shells really save them."""

import json
import sys
from pathlib import Path

import msgspec

from chicago_dice import limits
from chicago_dice.errors import MalformedError, TooLargeError
from chicago_dice.game.checking.record import FORMAT, Record
from chicago_dice.game.rule_sets.written_rules import WrittenRules, plain_reason

# Editors and shells save JSON in these.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


class _Format(msgspec.Struct):
    format: int


def record_json(record: Record) -> bytes:
    """In ASCII, which no shell's redirection can spoil."""
    return f"{json.dumps(msgspec.to_builtins(record))}\n".encode()


def read_record(path: Path) -> Record:
    """`-` is standard input."""
    raw = _read(path, "A record", limits.RECORD_BYTES)
    try:
        return parse_record(raw)
    except MalformedError as error:
        raise MalformedError(f"{path}: {error}") from None


def parse_record(raw: bytes) -> Record:
    try:
        text = _decode(raw)
        found = msgspec.json.decode(text, type=_Format).format
        if 1 <= found <= FORMAT:
            return msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise MalformedError(f"This is not the record of a game: {error}.") from None
    raise MalformedError(
        f"The record has format {found}; this release reads up to format {FORMAT}."
        " Upgrade to read it."
    )


def read_rules_file(path: Path) -> WrittenRules:
    raw = _read(path, "A file of rules", limits.REQUEST_BYTES)
    try:
        return msgspec.json.decode(_decode(raw), type=WrittenRules)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise MalformedError(f"{path}: These are not rules: {plain_reason(error)}.") from None


def _read(path: Path, what: str, limit: int) -> bytes:
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise MalformedError(f"Cannot read {path}: {error.strerror}.") from None
    if len(raw) > limit:
        raise TooLargeError(f"{what} holds at most {limit // 2**20} MB.")
    return raw


def _decode(raw: bytes) -> str:
    # A program that reads no file does not load the library.
    import chardet

    found = chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=limits.RECORD_BYTES)
    if found["encoding"] is None:
        raise UnicodeError("The file is not text")
    return raw.decode(found["encoding"])
