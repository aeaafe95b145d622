"""The formats other than plain text."""

import io
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chicago_dice import limits
from chicago_dice.errors import ChicagoError, TooLargeError
from chicago_dice.rosters.reader import read_roster

EXPORTS = Path(__file__).with_name("exports")
OFFICE = "urn:oasis:names:tc:opendocument:xmlns"


def archive(part, xml):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(part, xml)
    return saved.getvalue()


def ods(*rows):
    return archive(
        "content.xml",
        f'<d xmlns:t="{OFFICE}:table:1.0" xmlns:x="{OFFICE}:text:1.0"><body><spreadsheet>'
        f"<t:table>{''.join(rows)}</t:table></spreadsheet></body></d>",
    )


def ods_row(text, row="", cell=""):
    return f"<t:table-row {row}><t:table-cell {cell}><x:p>{text}</x:p></t:table-cell></t:table-row>"


def docx(body):
    return archive("word/document.xml", f'<document xmlns="w"><body>{body}</body></document>')


def paragraph(*runs, look=""):
    return f"<p>{''.join(f'<r><rPr>{look}</rPr><t>{run}</t></r>' for run in runs)}</p>"


def test_a_bold_heading_in_any_language_is_no_player():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for name in ("Wanafunzi", "Ann", "Ben"):
        book.active.append([name])
    book.active["A1"].font = openpyxl.styles.Font(bold=True)
    book.save(saved)
    word = docx(paragraph("Wanafunzi", look="<b/>") + paragraph("A", "nn") + paragraph("Ben"))
    page = b"<table><tr><th>Wanafunzi<tr><td><b>Ann</b><tr><td>Ben&nbsp;</table>"
    for data in (saved.getvalue(), word, page):
        assert read_roster(data).names == ["Ann", "Ben"]


def test_a_table_in_word_is_read_past_the_words_round_it():
    rows = [("Surname", "First name"), ("Lee", "Ann"), ("Ode", "Ben")]
    cells = ("".join(f"<tc>{paragraph(cell)}</tc>" for cell in row) for row in rows)
    table = "".join(f"<tr>{each}</tr>" for each in cells)
    assert read_roster(docx(f"{paragraph('Spring')}<tbl>{table}</tbl>")).names == [
        "Ann Lee",
        "Ben Ode",
    ]


def test_a_merged_cell_in_word_keeps_the_columns_in_line():
    def row(first, *others, span=1):
        merged = f'<tc><tcPr><gridSpan val="{span}"/></tcPr>{paragraph(first)}</tc>'
        return f"<tr>{merged}{''.join(f'<tc>{paragraph(cell)}</tc>' for cell in others)}</tr>"

    table = row("Class", "Name", span=2) + row("5", "Red", "Ann") + row("5", "Blue", "Ben")
    assert read_roster(docx(f"<tbl>{table}</tbl>")).names == ["Ann", "Ben"]


def test_an_ods_sheet_is_read_without_its_padding_and_filtered_rows():
    padding = ods_row("", 't:number-rows-repeated="1048000"', 't:number-columns-repeated="16384"')
    hidden = ods_row("Ben", 't:visibility="filter"')
    assert read_roster(ods(ods_row("Ann<x:s/>Lee"), hidden, padding)).names == ["Ann Lee"]


def test_an_xls_sheet_is_read_without_its_hidden_rows_and_sheets():
    assert read_roster((EXPORTS / "hidden_rows.xls").read_bytes()).names == ["Zoë Ball", "Cy Fox"]


def test_excels_xml_keeps_its_columns():
    row = '<Row><Cell ss:Index="2"><Data>{}</Data></Cell></Row>'
    header = "<Row><Cell><Data>Notes</Data></Cell><Cell><Data>Name</Data></Cell></Row>"
    xml = f"<?xml version='1.0'?><Workbook><Table>{header}{row.format('Ann')}</Table></Workbook>"
    assert read_roster(xml.encode()).names == ["Ann"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: ods(ods_row("Ann", 't:number-rows-repeated="2000000000"')),
        lambda: ods(ods_row("Ann", cell='t:number-columns-repeated="2000000000"')),
        lambda: docx(" " * limits.ROSTER_UNPACKED_BYTES),
        lambda: b"<table><tr>" + b'<td colspan="200">x' * 20_000 + b"</table>",
    ],
    ids=["ods rows", "ods columns", "docx", "html"],
)
def test_every_format_is_held_to_the_limits(make):
    with pytest.raises(TooLargeError):
        read_roster(make())


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.integers(0, 5631), st.binary(min_size=1, max_size=4))
def test_a_damaged_xls_gives_names_or_a_refusal(at, new):
    data = (EXPORTS / "class_biff.xls").read_bytes()
    with suppress(ChicagoError):
        assert read_roster(data[:at] + new + data[at + len(new) :]).names


def test_a_pasted_list_loads_no_library_for_files():
    script = (
        "import sys; from chicago_dice.rosters.reader import read_roster;"
        "read_roster(b'Ann', encoding='utf-8');"
        "assert not {'openpyxl', 'xlrd', 'olefile', 'chardet', 'defusedxml'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
