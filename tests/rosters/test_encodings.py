"""Text files that are not in Unicode."""

from pathlib import Path

import pytest

from chicago_dice.errors import MalformedError
from chicago_dice.rosters.formats.decoding import ENCODINGS
from chicago_dice.rosters.reader import read_roster

WORKBOOK = (Path(__file__).with_name("exports") / "class.ods").read_bytes()


def saved(names, encoding):
    return names.replace(", ", "\r\n").encode(encoding)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Søren Kjær, Michèle Noël, Niccolò Muñoz, Þórður Jónsson"),
        ("cp1252", "Zoë"),
        ("cp1250", "Anna Szőke, Éva Szűcs"),
        ("cp1250", "Ion Stănescu, Lascăr Popa"),
        ("cp1250", "Ana Pogačnik, Srečko Jerič"),
        ("cp1250", "Jiří Novák, Lucie Dvořáková, Tomáš Černý"),
        ("cp1250", "Łukasz Wójcik, Małgorzata Dąbrowska"),
        ("cp1254", "Ayşe Yılmaz, Çağrı Doğan"),
        ("cp1257", "Giedrė Žukauskaitė, Artūras Nausėda"),
        ("cp850", "Jan Löchel, Eva Jähn"),
        ("iso8859-2", "Tomáš Růžička, Šárka Křížová"),
        ("cp1251", "Иван, Мария"),
        ("cp1251", "Олексій Ґудзь, Софія Їжак"),
        ("koi8-u", "Иван Петров, Мария Орлова"),
        ("cp1253", "Γιώργος Νικολάου, Μαρία Παππά"),
        ("cp1255", "נועה כהן, דוד לוי"),
        ("cp1256", "ليلى حسن, محمد علي"),
        ("cp932", "森川 結衣, 高瀬 悠真"),
        ("gb18030", "王芳, 李明, 张伟, 刘洋"),
        ("big5hkscs", "陳怡君, 林志豪, 黃雅婷"),
        ("cp949", "김민준, 이서연, 박지호"),
    ],
)
def test_an_old_encoding_is_detected_and_named(encoding, names):
    roster = read_roster(saved(names, encoding))
    assert roster.names == names.split(", ")
    assert roster.encoding in ENCODINGS


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Dagný"),
        ("cp1252", "Mª Luisa, Cauã, D´Arcy, Ó hAnáin"),
        ("mac-roman", "José Peña, Zoë Müller, François Côté"),
    ],
)
def test_a_list_that_detection_misses_is_read_in_the_encoding_that_is_chosen(encoding, names):
    roster = read_roster(saved(names, encoding), encoding=encoding)
    assert (roster.names, roster.encoding) == (names.split(", "), encoding)


def test_every_encoding_that_a_page_offers_is_reported_under_the_same_name():
    used = [read_roster(b"Ann", encoding=name).encoding for name in ENCODINGS]
    assert used == [None if name == "utf-8" else name for name in ENCODINGS]


@pytest.mark.parametrize("encoding", ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_not_reported(encoding):
    assert read_roster(saved("Ann, Ben", encoding)).encoding is None


def test_a_workbook_needs_no_encoding_and_ignores_one():
    assert read_roster(WORKBOOK, encoding="cp1251") == read_roster(WORKBOOK)
    assert read_roster(WORKBOOK).encoding is None


def test_one_accent_at_the_end_of_a_large_file_is_noticed():
    rows = "".join(f"Player {number},{'x' * 100}\n" for number in range(3000))
    assert read_roster(f"Name,Notes\n{rows}Jürgen Müller,".encode("cp1252")).encoding


@pytest.mark.parametrize(
    ("stored", "chosen", "code"),
    [
        ("cp1252", "utf-8", "wrong_encoding"),
        ("utf-16", "cp1252", "wrong_encoding"),
        *(("utf-8", name, "unknown_encoding") for name in ("Czech", "zip", "punycode", "utf-8\0")),
        ("utf-8", "utf-8é", "unknown_encoding"),
    ],
)
def test_a_wrong_or_unknown_encoding_is_refused(stored, chosen, code):
    with pytest.raises(MalformedError) as refused:
        read_roster(saved("Zoë, Ben", stored), encoding=chosen)
    assert refused.value.code == code
