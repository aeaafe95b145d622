"""Turns a text file's bytes into characters, in the encoding that was chosen or else detected."""

import codecs
from contextlib import suppress
from encodings import normalize_encoding
from encodings.aliases import aliases

import regex

from chicago_dice import limits
from chicago_dice.errors import MalformedError
from chicago_dice.phrases import phrase

# What a page offers, by Python's names for them.
ENCODINGS = {
    "utf-8": phrase("Any language ({standard})", standard="UTF-8"),
    "cp1252": phrase("Western European ({standard})", standard="Windows-1252"),
    "mac-roman": phrase("Western European ({standard})", standard="Mac"),
    "cp850": phrase("Western European ({standard})", standard="DOS"),
    "cp1250": phrase("Central European ({standard})", standard="Windows-1250"),
    "iso8859-2": phrase("Central European ({standard})", standard="ISO 8859-2"),
    "cp1257": phrase("Baltic ({standard})", standard="Windows-1257"),
    "cp1254": phrase("Turkish ({standard})", standard="Windows-1254"),
    "cp1253": phrase("Greek ({standard})", standard="Windows-1253"),
    "cp1251": phrase("Cyrillic ({standard})", standard="Windows-1251"),
    "koi8-u": phrase("Cyrillic ({standard})", standard="KOI8"),
    "cp866": phrase("Cyrillic ({standard})", standard="DOS"),
    "cp1256": phrase("Arabic ({standard})", standard="Windows-1256"),
    "cp1255": phrase("Hebrew ({standard})", standard="Windows-1255"),
    "cp874": phrase("Thai ({standard})", standard="Windows-874"),
    "gb18030": phrase("Simplified Chinese ({standard})", standard="GBK"),
    "big5hkscs": phrase("Traditional Chinese ({standard})", standard="Big5"),
    "cp932": phrase("Japanese ({standard})", standard="Shift JIS"),
    "euc_jis_2004": phrase("Japanese ({standard})", standard="EUC-JP"),
    "cp949": phrase("Korean ({standard})", standard="EUC-KR"),
}
_UNICODE = {"ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"}
# With Mac Roman among the candidates, chardet takes many a Windows-1252 list for it.
_DETECTED = _UNICODE | ENCODINGS.keys() - {"mac-roman"}
# Python also has codecs that are no character sets, such as punycode. They have no aliases.
_NAMES = {*aliases, *aliases.values(), *map(normalize_encoding, _DETECTED)}

_NOT_TEXT = regex.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\ud800-\udfff]")
_LINE_END = regex.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")


def known_encoding(name: str) -> str:
    """Python's own name for an encoding, which may be given in any of its usual spellings."""
    with suppress(LookupError, ValueError):
        if name.isascii() and normalize_encoding(name.lower()) in _NAMES:
            # This also refuses the codecs that turn bytes into bytes, such as zip.
            "".encode(name)
            return codecs.lookup(name).name
    raise MalformedError(
        phrase(
            "There is no encoding {name}. Choose one such as {examples}.",
            name=repr(name[:40]),
            examples=", ".join(ENCODINGS),
        ),
        "unknown_encoding",
    )


def decode(data: bytes, chosen: str | None) -> tuple[str, str | None]:
    """The text with plain line ends, and its encoding unless that is Unicode."""
    encoding = chosen or _detected(data)
    if encoding is None:
        raise unknown_format()
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise _wrong_encoding(encoding) from None
    if _NOT_TEXT.search(text):
        raise _wrong_encoding(encoding) if chosen else unknown_format()
    text = _LINE_END.sub("\n", text).replace("\ufeff", "").rstrip("\x1a")
    return text, None if encoding == "ascii" or encoding.startswith("utf") else encoding


def unknown_format() -> MalformedError:
    return MalformedError(
        phrase(
            "The roster is not text, CSV or xlsx, nor xls, ods or docx."
            " Save it as one of those, or paste the names."
        )
    )


def _detected(data: bytes) -> str | None:
    # The edition with no server fetches chardet when this line first runs.
    import chardet

    return chardet.detect(
        data, include_encodings=_DETECTED, max_bytes=limits.ROSTER_BYTES, compat_names=False
    )["encoding"]


def _wrong_encoding(encoding: str) -> MalformedError:
    message = phrase(
        "The roster cannot be read as {encoding}. Choose another encoding.",
        encoding=ENCODINGS.get(encoding, encoding),
    )
    return MalformedError(message, "wrong_encoding")
