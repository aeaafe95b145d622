"""A pseudo-language: the whole catalogue in Greek letters, so that a Latin word is one it missed.

Run as `python -m tests.support.pseudo serve …`, this is `chicago` with that language as well.
"""

import re
import string
import sys
import tempfile
from pathlib import Path

from chicago_dice.locales import Language, languages
from chicago_dice.locales.extract import gather, po_text

# Browsers write dates in it without a Latin letter, and the PDF's font has its script.
TAG = "el"
COMMAND = (sys.executable, "-m", __spec__.name)
ENVIRONMENT = {"PYTHONPATH": str(Path(__file__).parents[2])}

_GREEK = "αβψδεφγηιξκλμνοπϑρστθωϖχυζ"
_DISGUISE = str.maketrans(string.ascii_letters, _GREEK + "ΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠΘΡΣΤΘΩΩΧΥΖ")
_WORD = re.compile(r"[A-Za-z]{2,}")
# What is the same in every language: addresses, tables' codes, commands, and the names of a
# program, of a printed game's file and of an encoding.
_NO_WORDS = re.compile(
    r"^chicago-\S+$|"
    r"\((UTF-8|Windows-\d+|ISO 8859-2|Mac|DOS|KOI8|GBK|Big5|Shift JIS|EUC-JP|EUC-KR)\)|"
    r"https?://\S+|\b[BCDFGHJ-NP-TV-XZ]{5}\b|chicago (simulate|sheet)|python3 start\.py|Python"
)


def disguised(text):
    pieces = re.split(r"(\{\w+\})", text)
    return "".join(each if n % 2 else each.translate(_DISGUISE) for n, each in enumerate(pieces))


def strays(texts):
    """Those of the texts that hold a word from outside the catalogue."""
    return sorted({text.strip() for text in texts if _WORD.search(_NO_WORDS.sub("", text))})


def pseudo_language(folder):
    catalogue = gather()
    catalogue.locale = TAG
    for entry in catalogue:
        if entry.id:
            forms = entry.id if entry.pluralizable else None
            entry.string = tuple(map(disguised, forms)) if forms else disguised(entry.id)
    file = Path(folder) / f"{TAG}.po"
    file.write_bytes(po_text(catalogue))
    language = Language(TAG, file)
    language.name = disguised("Pseudo")
    return language


if __name__ == "__main__":
    from chicago_dice.cli.main import main

    with tempfile.TemporaryDirectory(dir=".") as folder:
        languages()[TAG] = pseudo_language(folder)
        main()
