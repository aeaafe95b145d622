"""Writes the file that `-o` names."""

from pathlib import Path

from chicago_dice.errors import MalformedError

# How a file of each kind begins. Whatever else we write is text.
_STARTS = {".pdf": b"%PDF-", ".xlsx": b"PK"}
_TEXT = (".json", ".csv")
_NEVER_WRITTEN = (".xls", ".ods", ".doc", ".docx", ".odt", ".png", ".jpg", ".jpeg", ".zip")


def write_output(path: Path, content: bytes) -> None:
    """A slip after -o must not cost every saved game, so a database is never overwritten."""
    from chicago_dice.store.sqlite import is_database

    _check_suffix(path, content)
    try:
        if is_database(path):
            raise MalformedError(f"{str(path)!r} is a database. Give -o another name.")
        path.write_bytes(content)
    except OSError as error:
        raise MalformedError(f"Cannot write {str(path)!r}: {error.strerror}.") from None


def _check_suffix(path: Path, content: bytes) -> None:
    """Refuses a name that promises another kind of file, which its program could not open."""
    fitting = [suffix for suffix, start in _STARTS.items() if content.startswith(start)] or _TEXT
    suffix = path.suffix.lower()
    if suffix in (*_STARTS, *_TEXT, *_NEVER_WRITTEN) and suffix not in fitting:
        advice = " 'chicago sheet --record game.json' prints a game." if suffix == ".pdf" else ""
        raise MalformedError(
            f"This would not be a {suffix} file. Give -o a name that ends in"
            f" {' or '.join(fitting)}.{advice}"
        )
