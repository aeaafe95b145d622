"""What every build needs: the project's folders, its libraries, and their licences."""

import re
from collections.abc import Iterable
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
PROJECT = PACKAGING.parent
PACKAGE = PROJECT / "src" / "chicago_dice"

_LICENCE_FILE = re.compile(r"(?i)licen[cs]e|copying|notice|\bofl\b")


class BuildError(Exception):
    """Says what went wrong, and what to do about it."""


def check_free(output: Path, of_a_build: Iterable[str], ignored: str = "") -> None:
    """The folder must be new, empty, or an earlier build, which has all the files `of_a_build`."""
    if output.is_file():
        raise BuildError(f"{output} is a file. Name a folder.")
    built_before = all((output / name).is_file() for name in of_a_build)
    if not built_before and any(entry.name != ignored for entry in output.glob("*")):
        raise BuildError(f"{output} holds other files. Name a new or an empty folder.")


def with_requirements(names: Iterable[str]) -> list[Distribution]:
    """These installed libraries, and those that they need, extras aside."""
    found: dict[str, Distribution] = {}
    waiting = list(names)
    while waiting:
        requirement = waiting.pop()
        try:
            library = distribution(re.split(r"[^\w.-]", requirement)[0])
        except PackageNotFoundError:
            # It is asked for on other systems only.
            if ";" in requirement:
                continue
            raise
        if found.setdefault(library.name, library) is library:
            waiting += [each for each in library.requires or () if not re.search(";.*extra", each)]
    return sorted(found.values(), key=lambda library: library.name.lower())


def licences(libraries: Iterable[Distribution], others: Iterable[str]) -> str:
    """Ours and our files', the `others` from the folder `licences`, and each library's, as text."""
    texts = {"Chicago": (PROJECT / "LICENSE").read_text("utf-8")}
    for file in sorted(PACKAGE.rglob("LICENSE*")):
        texts[file.relative_to(PACKAGE.parent).as_posix()] = file.read_text("utf-8")
    for name in others:
        texts[name] = (PACKAGING / "licences" / f"{name}.txt").read_text("utf-8")
    for library in libraries:
        files = [
            file
            for file in library.files or ()
            if ".dist-info" in file.parts[0] and _LICENCE_FILE.search("/".join(file.parts[1:]))
        ]
        found = [file.read_binary().decode(errors="replace") for file in files] or _stated(library)
        if not found:
            raise BuildError(f"{library.name} comes without a licence, so it cannot be shipped.")
        texts[f"{library.name} {library.version}"] = "\n".join(found)
    return "\n".join(f"{name}\n{'=' * len(name)}\n\n{text}\n" for name, text in texts.items())


def _stated(library: Distribution) -> list[str]:
    """For a library that names its licence but brings no text: the name, and whose it is."""

    def lines(*fields: str) -> list[str]:
        return [f"{key}: {value}" for key in fields for value in library.metadata.get_all(key, [])]

    licence = lines("License-Expression", "License")
    return licence and licence + lines("Author", "Author-email", "Home-page", "Project-URL")
