"""Writes the file that `-o` names."""

from pathlib import Path

from chicago_dice.errors import MalformedError

_DATABASE = b"SQLite format 3\0"


def write_output(path: Path, content: bytes) -> None:
    try:
        if _is_database(path):
            raise MalformedError(f"{str(path)!r} is a database. Give -o another name.")
        path.write_bytes(content)
    except OSError as error:
        raise MalformedError(f"Cannot write {str(path)!r}: {error.strerror}.") from None


def _is_database(path: Path) -> bool:
    """A slip after -o must not cost every saved game."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_DATABASE)) == _DATABASE
