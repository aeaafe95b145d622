"""Writes the file that `-o` names."""

from pathlib import Path

from chicago_dice.errors import MalformedError


def write_output(path: Path, content: bytes) -> None:
    """A slip after -o must not cost every saved game, so a database is never overwritten."""
    from chicago_dice.store.sqlite import is_database

    try:
        if is_database(path):
            raise MalformedError(f"{str(path)!r} is a database. Give -o another name.")
        path.write_bytes(content)
    except OSError as error:
        raise MalformedError(f"Cannot write {str(path)!r}: {error.strerror}.") from None
