"""The standard streams, made safe for any name, any encoding and any reader."""

import errno
import io
import os
import re
import sys
import unicodedata
from typing import TextIO

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LONGEST_LINE = 2**16
_LEFT_TO_RIGHT_MARK = "\u200e"


def prepare() -> None:
    """A missing stream becomes an empty one, and what an encoding lacks is written escaped."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def shows_unicode(stream: TextIO) -> bool:
    return stream.encoding.lower().startswith("utf")


def harmless(text: str) -> str:
    """The text with whatever could command a terminal written out."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def isolated(name: str) -> str:
    """The name, fenced in if it runs right to left, so that it pulls no number out of order."""
    leftward = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    if leftward and shows_unicode(sys.stdout):
        return f"{_LEFT_TO_RIGHT_MARK}{name}{_LEFT_TO_RIGHT_MARK}"
    return name


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL)


def abandon_output() -> None:
    """Drops what is still buffered, over which Python would complain as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def read_line(out: TextIO) -> str | None:
    """The next line, less outer spaces, or None at the end. A piped one is echoed to `out`.

    It reads unbuffered: a thread that still waits in a buffered reader aborts Python's exit.
    """
    try:
        raw: bytes = sys.stdin.buffer.raw.readline(_LONGEST_LINE)  # type: ignore[union-attr]
    except OSError:
        raw = b""
    line = raw.decode(sys.stdin.encoding, "replace").lstrip("\ufeff").strip()
    if not raw or not sys.stdin.isatty():
        print(harmless(line), file=out)
    return line if raw else None
