"""Gathers every phrase of the code, the templates and the scripts into `messages.pot`.

`python -m chicago_dice.locales.extract` does so, and merges the result into every catalogue.
With a tag, such as `sv`, it only starts or merges that catalogue, from `messages.pot` as it stands.
"""

import sys
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from chicago_dice.locales.language import FOLDER

TEMPLATE = FOLDER / "messages.pot"
SCRIPTS = FOLDER.parents[2] / "frontend"

# Which arguments of a function are the text, its plural and its context.
_ONE, _PLURAL, _IN_CONTEXT = (1,), (1, 2), ((1, "c"), 2)
_KEYWORDS: dict[tuple[str, str], dict[str, Any]] = {
    ("**.html", "jinja2"): {"_": _ONE, "ngettext": _PLURAL, "pgettext": _IN_CONTEXT},
    ("**.js", "javascript"): {
        "t": _ONE,
        "tn": _PLURAL,
        "tc": _IN_CONTEXT,
        "say": _ONE,
        "sayCount": _PLURAL,
    },
    ("**.py", "python"): {"phrase": _ONE, "plural": _PLURAL, "phrase_in": _IN_CONTEXT},
}
_OPTIONS = {
    "**.html": {"silent": "false"},
    "**.js": {"jsx": "false", "parse_template_string": "true"},
}
_HEADING = "# The words of Chicago's pages and sheets."
# A fixed date, so that the file changes only when a phrase does.
_CREATED = datetime(2026, 12, 25, tzinfo=UTC)


def gather() -> Catalog:
    catalogue = _empty(creation_date=_CREATED)
    for method, keywords in _KEYWORDS.items():
        folder = SCRIPTS if method[1] == "javascript" else FOLDER.parent
        for file, line, text, notes, context in extract_from_dir(
            folder, [method], _OPTIONS, keywords, ["Translators:"], strip_comment_tags=True
        ):
            place = file.replace("\\", "/"), line
            catalogue.add(text, None, [place], auto_comments=notes, context=context)
    return catalogue


def read(file: Path) -> Catalog:
    with file.open("rb") as opened:
        return read_po(opened, abort_invalid=True)


def po_text(catalogue: Catalog) -> bytes:
    for entry in catalogue:
        # Babel takes "50% off" for a format of its own.
        entry.flags.discard("python-format")
    file = BytesIO()
    write_po(file, catalogue, width=0, include_lineno=False, ignore_obsolete=True)
    return file.getvalue()


def merge(template: Catalog, file: Path) -> int:
    """A reworded phrase comes in empty, not as a guess. Returns how many are left to translate."""
    catalogue = read(file) if file.exists() else _empty(locale=file.stem, revision_date=_CREATED)
    catalogue.update(template, no_fuzzy_matching=True)
    file.write_bytes(po_text(catalogue))
    return sum(1 for entry in catalogue if entry.id and not is_translated(entry))


def is_translated(entry: Message) -> bool:
    forms = entry.string if isinstance(entry.string, tuple | list) else [entry.string]
    return all(forms) and not entry.fuzzy


def _empty(**header: Any) -> Catalog:
    return Catalog(
        project="Chicago",
        version="",
        header_comment=_HEADING,
        charset="utf-8",
        fuzzy=False,
        **header,
    )


def main(tags: list[str]) -> None:
    if not tags:
        TEMPLATE.write_bytes(po_text(gather()))
    for file in [FOLDER / f"{tag}.po" for tag in tags] or sorted(FOLDER.glob("*.po")):
        print(f"{file.name}: {merge(read(TEMPLATE), file)} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
