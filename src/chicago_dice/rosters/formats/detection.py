"""Tells a file's format by its content. A format's library is loaded only for a file in it."""

import zipfile

from chicago_dice.errors import ChicagoError, MalformedError
from chicago_dice.phrases import phrase
from chicago_dice.rosters.formats import html, mail
from chicago_dice.rosters.formats.bounds import unpacked
from chicago_dice.rosters.formats.decoding import decode, known_encoding, unknown_format
from chicago_dice.rosters.formats.text import text_rows
from chicago_dice.rosters.grid import Row

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_UNREAD = (b"%PDF", b"{\\rtf", b"MIME-Version:", b"BEGIN:VCARD")


def contents_of(data: bytes, encoding: str | None) -> tuple[list[list[Row]], str | None]:
    """A file's visible sheets, the likeliest first, and its encoding unless that is Unicode.

    A chosen `encoding` matters only to a text file.
    """
    encoding = known_encoding(encoding) if encoding else None
    if data.startswith(_UNREAD):
        raise unknown_format()
    if data.startswith((_ZIP, _OLD_OFFICE)):
        return _office_sheets(data), None
    text, used = decode(data, encoding)
    if html.is_markup(text):
        return html.sheets(text), used
    return [mail.recipients(text) if mail.is_addressed(text) else text_rows(text)], used


def _office_sheets(data: bytes) -> list[list[Row]]:
    from chicago_dice.rosters.formats import docx, ods, xls, xlsx

    try:
        if data.startswith(_OLD_OFFICE):
            return xls.sheets(data)
        file = unpacked(data)
        archive = zipfile.ZipFile(file)
        if docx.BODY in archive.namelist():
            return docx.sheets(archive)
        return ods.sheets(archive) if ods.BODY in archive.namelist() else xlsx.sheets(file)
    except ChicagoError:
        raise
    except Exception as error:
        # A damaged file can fail anywhere in the zip, XML and spreadsheet layers, with any error.
        if isinstance(error.__cause__, ChicagoError):
            raise error.__cause__ from None
        raise MalformedError(
            phrase(
                "The roster is not an xlsx workbook, nor an xls, ods or docx file, or it is"
                " damaged. Save it as xlsx or CSV, or paste the names."
            )
        ) from error
