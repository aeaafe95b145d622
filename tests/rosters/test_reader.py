import io
import zipfile
from collections.abc import Callable
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chicago_dice import limits
from chicago_dice.errors import ChicagoError, TooLargeError
from chicago_dice.game.names import clean_name, name_key
from chicago_dice.rosters.reader import read_roster

NAMES = ["Zoë Ball", "José O'Neil", "Mary-Jo Lee"]
TABLE = "No,Name,Class\n1,Zoë Ball,5B\n2,José O'Neil,5B\n3,Mary-Jo Lee,5B\n"
SHEET = "xl/worksheets/sheet1.xml"


def workbook(*sheets: list[list[object]], active: int = 0) -> bytes:
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.active = active
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def edited(data: bytes, part: str, edit: Callable[[bytes], bytes]) -> bytes:
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        for name in source.namelist():
            copy.writestr(name, edit(source.read(name)) if name == part else source.read(name))
    return saved.getvalue()


def refusal(data: bytes | str, column: str | None = None) -> ChicagoError:
    with pytest.raises(ChicagoError) as raised:
        read_roster(data.encode() if isinstance(data, str) else data, column)
    return raised.value


@pytest.mark.parametrize(
    "layout",
    [
        "{0}\n{1}\n{2}",
        "\n  {0} \n\n\n{1}\t\n{2}\n\n",
        "{0}, {1}, {2}",
        "{0}; {1}; {2};",
        "{0},\n{1},\n{2}",
        "{0}, {1},\n{2}",
        "Players: {0}, {1} and {2}",
        "1. {0}\n2. {1}\n3. {2}",
        "1) {0}, 2) {1}, 3) {2}",
        "1.\t{0}\n2.\t{1}\n3.\t{2}",
        "1 {0}\n2 {1}\n3 {2}",
        "a. {0}\nb. {1}\nc. {2}",
        "- {0}\n* {1}\n• {2}",
        "-{0}\n-{1}\n-{2}",
        "o\t{0}\no\t{1}\no\t{2}",
        "- [x] {0}\n- [ ] {1}\n- [ ] {2}",
        "Friday's party\n1. {0}\n2. {1}\n3. {2}",
        "Class 5B\n\n{0}\n{1}\n{2}\nTotal: 3",
        "Class: 5B\nTeacher: Ms Li\n{0}\n{1}\n{2}",
        "Class 5B,{0}\nClass 5B,{1}\nClass 5B,{2}",
        "{0}, {1}\n{2}",
        "Girls:\n{0}\nOthers:\n{1}\n{2}",
        "Students\nName\n{0}\n{1}\n{2}",
        "School,,\nTerm,Spring,\n,,\nID,Student Name,Teacher\n7,{0},Li\n,,\n8,{1},Li\n9,{2},",
        "Details,Values\nStudent,Age\n{0},9\n{1},9\n{2},9",
        "```csv\nName\n{0}\n{1}\n{2}\n```",
        "sep=;\nKlasse;Schüler\n5;{0}\n5;{1}\n5;{2}",
        "Email\tFull name\na@x.org\t{0}\nEmail\tFull name\nb@x.org\t{1}\nc@x.org\t{2}",
        "1,{0},F,z@x.org\n2,{1},M,j@x.org\n3,{2},F,m@x.org",
        "Who,Age\n{0},9\n{1},10\n{2},9",
        "| Name | Age |\n|---|---|\n| {0} | 9 |\n| {1} | 9 |\n| {2} | 9 |",
        'Name,Notes\n{0},"two\nlines, here"\n{1},\n{2},',
    ],
)
def test_every_layout_gives_the_same_names(layout: str) -> None:
    assert read_roster(layout.format(*NAMES).encode()).names == NAMES


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_encodings_and_line_ends_change_nothing(encoding: str, line_end: str) -> None:
    assert read_roster(TABLE.replace("\n", line_end).encode(encoding)).names == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "First name,Last name\nZoë,Ball\nJosé,O'Neil",
        "Surname;Age;FirstName\nBall;9;Zoë\nO'Neil;9;José",
        "Name;Vorname\nBall;Zoë\nO'Neil;José",
        "Nombre,Apellidos\nZoë,Ball\nJosé,O'Neil",
        "Name,First name\nZoë Ball,Zoë\nJosé O'Neil,José",
        '"Ball, Zoë"\n"O\'Neil, José"',
        'ID,Student\n1,"Ball, Zoë"\n2,"O\'Neil, José"',
        "Name\tAge\nBall, Zoë\t9\nO'Neil, José\t9",
        "Ball, Zoë; O'Neil, José",
    ],
)
def test_first_and_last_names_come_out_first_name_first(text: str) -> None:
    assert read_roster(text.encode()).names == NAMES[:2]


def test_a_suffix_stays_at_the_end() -> None:
    assert read_roster(b'"King, Jr., Martin"\n"Sammy Davis, Jr."').names == [
        "Martin King Jr.",
        "Sammy Davis, Jr.",
    ]


@pytest.mark.parametrize(
    "names",
    [
        ["007", "Null", "A. Smith", "50 Cent", "=1+1", "@Al", "<b>Al</b>", "[red]Al"],
        ["ليلى", "נועה", "李明", "👩‍👩‍👧‍👦"],
        ["Player 1", "Player 2"],
        ["Ann", "Guest", "Kid", "Sum", "Total Recall"],
        ['Al "Ace" Lee'],
    ],
)
def test_names_that_look_like_something_else_are_kept(names: list[str]) -> None:
    assert read_roster("\n".join(names).encode()).names == names
    assert read_roster(", ".join(names).encode()).names == names


def test_our_own_csv_gives_its_names_back() -> None:
    assert read_roster(b'"Name","Seat"\n"\'007",1\n"\'=1+1",2\n"\'t Hart",3').names == [
        "007",
        "=1+1",
        "'t Hart",
    ]


@pytest.mark.parametrize(
    ("column", "names"),
    [
        ("2", ["Ann", "Ben"]),
        ("2+1", ["Ann Lee", "Ben Ode"]),
        ("all", ["Lee", "Ann", "Ode", "Ben"]),
    ],
)
def test_an_unclear_column_is_asked_for_and_can_be_settled(column: str, names: list[str]) -> None:
    text = "Lee, Ann\nOde, Ben"
    asked = refusal(text)
    assert asked.code == "unclear_column"
    assert "Column 1 has 'Lee', 'Ode'. Column 2 has 'Ann', 'Ben'." in str(asked)
    assert read_roster(text.encode(), column).names == names


def test_a_column_can_be_chosen_by_its_heading() -> None:
    assert read_roster(b"Reader,Buddy\nAnn,Cy\nBen,Di", "buddy").names == ["Cy", "Di"]


def test_a_column_that_is_not_there_is_refused_with_those_that_are() -> None:
    assert "no column '9'. Column 1 ('No') has '1', '2'." in str(refusal(TABLE, "9"))


def test_a_clash_names_both_lines_and_the_way_out() -> None:
    clash = refusal("Sam\nAnn\n\nSAM")
    assert clash.code == "names_clash"
    assert "'Sam' (line 1) and 'SAM' (line 4). Add an initial" in str(clash)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no names"),
        (b"Name,Height\n", "no names"),
        (b"Ann\x00\nBenjamin\nCyril\nDee", "not text, CSV or xlsx"),
        (b"Ann\n" + b"x" * 41, "(line 2): A name has at most 40"),
        (b'Ann\n"Ben\nCy', "Line 2 has a quotation mark"),
        (b"%PDF-1.7", "not text, CSV or xlsx"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x01", "not text, CSV or xlsx"),
        (b"PK\x03\x04 and no more", "not an xlsx workbook"),
    ],
)
def test_a_refusal_names_its_cause(data: bytes, cause: str) -> None:
    assert cause in str(refusal(data))


def test_a_workbook_is_read_like_a_table() -> None:
    rows = [["Class 5B"], [], [None, "Last", "First", "Age"], [None, "Ball", "Zoë", 9]]
    assert read_roster(workbook([["Read me first"]], rows)).names == ["Zoë Ball"]


def test_of_several_classes_the_open_sheet_is_read() -> None:
    assert read_roster(workbook([["Name"], ["Ann"]], [["Name"], ["Ben"]], active=1)).names == [
        "Ben"
    ]


def test_a_sheet_that_claims_too_small_a_size_is_read_whole() -> None:
    data = edited(workbook([["Ann"], ["Ben"]]), SHEET, lambda xml: xml.replace(b"A1:A2", b"A1"))
    assert read_roster(data).names == ["Ann", "Ben"]


@pytest.mark.parametrize(
    "edit",
    [
        lambda xml: xml + b" " * limits.ROSTER_UNPACKED_BYTES,
        lambda xml: xml.replace(b"A1:A2", b"A1:XFD1048576"),
        lambda xml: xml.replace(b'<row r="2"', b'<row r="2000000000"'),
    ],
    ids=["unpacks", "claims", "far row"],
)
def test_a_huge_workbook_is_refused(edit: Callable[[bytes], bytes]) -> None:
    assert isinstance(refusal(edited(workbook([["Ann"], ["Ben"]]), SHEET, edit)), TooLargeError)


def test_a_workbook_cannot_have_one_large_part_read_without_end() -> None:
    padding = b" " * (limits.ROSTER_UNPACKED_BYTES // 2)
    data = edited(workbook([["Ann"]]), SHEET, lambda xml: xml.replace(b"<dim", padding + b"<dim"))
    again = b'<sheet xmlns:r="%s" name="Again" sheetId="1" r:id="rId1"/>' % (
        b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    )
    data = edited(
        data, "xl/workbook.xml", lambda xml: xml.replace(b"</sheets>", again * 500 + b"</sheets>")
    )
    assert isinstance(refusal(data), TooLargeError)


@pytest.mark.parametrize("separator", ["\n", ","])
def test_a_roster_may_fill_a_table_and_no_more(separator: str) -> None:
    names = [f"Player {number}" for number in range(limits.SEATS + 1)]
    assert read_roster(separator.join(names[:-1]).encode()).names == names[:-1]
    assert "at most 10,000 names" in str(refusal(separator.join(names)))


def test_a_file_past_the_limit_is_refused() -> None:
    assert "at most 2 MB" in str(refusal(b"\n" * (limits.ROSTER_BYTES + 1)))


PIECES = [*'\n\r\t,;"| :-•+', "Name", "First", "Last", "Total", "Ann", "Zoë", "1.", "7", "and"]
BOOK = workbook([["Name"], ["Ann"]])


@settings(max_examples=500)
@given(
    st.binary()
    | st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode)
    | st.builds(
        lambda at, new: BOOK[:at] + new + BOOK[at + 1 :], st.integers(0, 5000), st.binary()
    ),
    st.none() | st.sampled_from(["1", "2+1", "all", "Ann"]) | st.text(),
)
def test_any_bytes_give_names_or_a_refusal(data: bytes, column: str | None) -> None:
    with suppress(ChicagoError):
        names = read_roster(data, column).names
        assert names == [clean_name(name) for name in names]
        assert len({name_key(name) for name in names}) == len(names) > 0
