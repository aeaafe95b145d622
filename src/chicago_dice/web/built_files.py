"""The scripts, styles and fonts that `npm run build` made, and the name of their build.

A page finds a file at `static/BUILD/NAME`, where it never changes. Nothing here knows of a server.
"""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

_WEB = Path(__file__).parent
FOLDER = _WEB / "built"
# A change in any of these makes a page that is open out of date.
_IN_A_BUILD = (FOLDER, _WEB / "templates", _WEB.parent / "locales")
# Only the edition with no server has this: its static files are published apart from its Python.
_PUBLISHED_AS = _WEB / "build.txt"


@cache
def contents() -> Mapping[str, bytes]:
    """Each file by a name such as `ui/all.css`."""
    return _read(FOLDER)


@cache
def build() -> str:
    if _PUBLISHED_AS.exists():
        return _PUBLISHED_AS.read_text()
    digest = hashlib.sha256()
    for folder in _IN_A_BUILD:
        for name, content in _read(folder).items():
            digest.update(b"%b %d %b" % (name.encode(), len(content), content))
    return digest.hexdigest()[:10]


def address(name: str) -> str:
    """Where a page finds a file, from the site's root."""
    if name not in contents() and not _PUBLISHED_AS.exists():
        raise KeyError(f"{name} has not been built. See frontend/build.js.")
    return f"static/{build()}/{name}"


def starting_with(*beginnings: str) -> list[str]:
    """Finds the scripts whose names the build ends with a hash."""
    return [name for name in contents() if name.startswith(beginnings)]


def _read(folder: Path) -> dict[str, bytes]:
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.*")}
    return {
        name: path.read_bytes()
        for name, path in sorted(files.items())
        if path.is_file() and not path.name.startswith(".") and path.suffix != ".pyc"
    }
