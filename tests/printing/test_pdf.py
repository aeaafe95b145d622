import io
import re
import subprocess
import sys
import unicodedata

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fpdf import FPDF
from msgspec.structs import replace
from pypdf import PdfReader

from chicago_dice.errors import ChicagoError
from chicago_dice.game import events as ev
from chicago_dice.game.checking.record import write_record
from chicago_dice.game.rule_sets.variants import as_rules, variant_of
from chicago_dice.game.state import GameState
from chicago_dice.game.terms import Terms
from chicago_dice.printing import glyphs
from chicago_dice.printing.lettering import Box, Lettering
from chicago_dice.printing.pages import blank_pages, filled_pages, pupil_pages
from chicago_dice.printing.pdf import sheet_pdf
from tests.game.random_rules import VARIANTS

CHICAGO = VARIANTS["chicago"]


def read_back(pages, paper="a4", font=None):
    return PdfReader(io.BytesIO(sheet_pdf(pages, paper, font))).pages


def words(page):
    return " ".join(page.extract_text().split())


def game(names, *moves, ties="share", rules=CHICAGO.rules):
    seated = [ev.Joined(seat, name) for seat, name in enumerate(names, 1)]
    terms = Terms(rules, "together", ties, real_dice=True)
    return write_record(GameState(terms, [*seated, ev.Started(), *moves]), None)


def glyphs_from_the_left(name):
    """The names that the font has for the glyphs on the page, but for marks and spaces."""
    pdf = FPDF()
    pdf.add_page()
    Lettering(pdf, None).write(name, Box(0, 0, 200, 10), "L")
    picked = pdf.current_font.subset.items()
    names = {chr(code): glyph.glyph_name for glyph, code in picked if glyph.glyph_width}
    steps = PdfReader(io.BytesIO(pdf.output())).pages[0].get_contents().operations
    shown = b"".join(text[0].original_bytes for text, step in steps if step == b"Tj")
    return [
        names[code] for code in shown.decode("utf-16-be") if names.get(code, "space") != "space"
    ]


@pytest.mark.parametrize("spelling", ["chicago", "three-dice+double-roll+twelve-rounds", "point"])
def test_a_sheet_has_its_rules_rounds_targets_and_best_total(spelling):
    variant = VARIANTS[spelling]
    (page,) = read_back(blank_pages(variant, []))
    rounds = " ".join(f"{n} {each.target}" for n, each in enumerate(variant.rules.rounds, 1))
    best = 78 if "twelve" in spelling else 77
    assert str(variant.title) in words(page)
    assert str(variant.description) in words(page)
    assert f"Round {variant.target_word.title()} {'Name ' * 6}{rounds} Total {best}" in words(page)


@pytest.mark.parametrize(
    ("players", "split"),
    [(1, [1]), (6, [6]), (7, [7]), (9, [5, 4]), (20, [7, 7, 6]), (100, [8] * 9 + [7] * 4)],
)
def test_players_are_split_evenly_over_pages_in_their_order(players, split):
    names = [f"P{number}" for number in range(players)]
    found = [re.findall(r"P\d+", words(page)) for page in read_back(blank_pages(CHICAGO, names))]
    assert [len(each) for each in found] == split
    assert [name for each in found for name in each] == names


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_page_has_its_paper_size_and_no_colour(paper, points):
    (page,) = read_back(filled_pages(game(["Ann"], ev.Marked(1, 1, True, 2))), paper)
    assert (round(page.mediabox.width), round(page.mediabox.height)) == points
    inks = [ink for ink, step in page.get_contents().operations if step.lower() in (b"g", b"rg")]
    assert inks
    assert all(len(set(ink)) == 1 for ink in inks)


def test_rounds_that_overflow_a_page_go_on_and_say_how_each_is_thrown_and_scored():
    rounds = [{"target": 7, "dice": 2 + n % 4, "rerolls": [1], "points": n} for n in range(100)]
    variant = variant_of(as_rules({"name": "Σεπτά <b>", "rounds": rounds}))
    for lay_out in blank_pages, pupil_pages:
        first, *_, last = map(words, read_back(lay_out(variant, [])))
        assert "Σεπτά <b>" in first
        assert "1 2 dice ↻1 7 0 points" in first
        assert "So far" in first
        assert "100 5 dice ↻1 7 99 points" in last
        assert "Total 4,950" in last


def test_a_played_game_that_overflows_a_page_is_added_up_so_far():
    rules = as_rules({"rounds": [{"target": 7}] * 24})
    moves = [ev.Tallied(round, (1,), (2,), 7) for round in range(1, 15)]
    first, last = read_back(filled_pages(game(["Ann", "Ben"], *moves, rules=rules)))
    assert "So far 84 0" in words(first)
    assert "best possible 98 0" in words(last)


def test_places_without_a_name_are_left_to_write_in():
    (page,) = read_back(blank_pages(CHICAGO, ["Ann"], 3))
    assert "Ann Name Name 1 2" in words(page)


@pytest.mark.parametrize("players", [0, -1, 1, 10_001])
def test_the_number_of_players_must_make_sense(players):
    with pytest.raises(ChicagoError, match=r"1 to 10,000 players|2 names, but room for only 1"):
        blank_pages(CHICAGO, ["Ann", "Ben"], players)


def test_each_pupil_gets_a_page_with_a_column_for_each_pass():
    ann, ben = read_back(pupil_pages(VARIANTS["point"], ["Ann Lee", "Ben"]))
    assert "Ann Lee" in words(ann)
    assert "Ben" in words(ben)
    assert re.search("Predict.*Pass 1.*Pass 2.*Pass 3 the faces Sum Points", words(ann))


def test_a_finished_game_is_filled_in():
    moves = ev.Tallied(1, (2,), (1,), 2), ev.Tallied(2, (1, 2), (), 3), ev.Ended()
    (page,) = read_back(filled_pages(game(["Ann", "Ben"], *moves)))
    assert "Ann Ben 1 2 0 2 2 3 3 3 3 4 – –" in words(page)
    assert "best possible 3 5 ★ winner" in words(page)
    assert "Winner, with 5 points: Ben" in words(page)


def test_the_last_line_tells_how_the_game_stands():
    level = [ev.Tallied(round, (), (1, 2), round + 1) for round in range(1, 12)]
    records = {
        "This game is not over yet.": game("AB"),
        "★ Winners, with 0 points: A and B": game("AB", *level),
        "★ 4 players share the win, with 0 points.": game(
            "ABCD", ev.Tallied(1, (), (1, 2, 3, 4), 2), ev.Ended()
        ),
        "★ Winner, with 0 points: A": game("AB", ev.Marked(1, 1, False, 0), ev.Ended()),
        "It ended before any throw, so nobody wins.": game("AB", ev.Ended()),
        "★ Winner, with 0 points and a playoff: B": game(
            "AB", *level, ev.Tallied(12, (2,), (1,), 0), ties="playoff"
        ),
    }
    assert [str(filled_pages(record)[0].closing) for record in records.values()] == list(records)


def test_a_record_that_makes_no_sheet_is_refused():
    record = game(["Ann"])
    (ann,) = record.players
    for players in [], [replace(ann, scores=(1,))], [replace(ann, name="\x1b")]:
        with pytest.raises(ChicagoError):
            filled_pages(replace(record, players=players))


def test_names_are_plain_text_in_any_alphabet():
    names = ["Zoe\u0308", "Łukasz", "Δημήτρης", "Наталья", "{nb}", "**Al**", "(a\\b)", "Sofia"]
    (page,) = read_back(blank_pages(CHICAGO, names))
    assert unicodedata.normalize("NFC", " ".join(names)) in words(page)
    assert not glyphs.undrawable([*names, "ليلى", "נועה", "Sam\u200b", "❤\ufe0f"])


@pytest.mark.parametrize("name", ["W" * 40, "Maria del Carmen Fernández de la Vega II"])
def test_the_longest_names_are_whole_and_stay_in_their_box(name):
    pdf, places = FPDF(unit="mm"), []
    pdf.add_page()
    Lettering(pdf, None).write(name, Box(50, 0, 17, 18), "C")
    page = PdfReader(io.BytesIO(pdf.output())).pages[0]
    text = page.extract_text(
        visitor_text=lambda text, _, at, *__: text.strip() and places.append(at)
    )
    assert "".join(text.split()) == name.replace(" ", "")
    assert all(at[4] / pdf.k >= 50 and pdf.h - at[5] / pdf.k <= 18 for at in places)


def test_hebrew_runs_from_the_right():
    assert glyphs_from_the_left("דן לוי") == ["uni05D9", "uni05D5", "uni05DC", "uni05DF", "uni05D3"]


@pytest.mark.parametrize("name", ["محمد", "مُحَمَّد"])
def test_arabic_runs_from_the_right_and_is_joined_up(name):
    final_dal, medial_meem, medial_hah, initial_meem = "uniFEAA", "uniFEE4", "uniFEA4", "uniFEE3"
    assert glyphs_from_the_left(name) == [final_dal, medial_meem, medial_hah, initial_meem]


def test_a_character_that_cannot_be_drawn_is_a_box_and_is_reported():
    names = ["Li 李明", "👩‍👩‍👧‍👦", "Ann"]
    assert glyphs.undrawable(names) == {"Li 李明": ["李", "明"], "👩‍👩‍👧‍👦": ["👩‍👩‍👧‍👦"]}
    assert "Li □□ □ Ann" in words(*read_back(blank_pages(CHICAGO, names)))


def test_without_harfbuzz_a_sheet_is_made_and_the_names_it_cannot_shape_are_named(tmp_path):
    script = "import sys; sys.modules['uharfbuzz'] = None; import chicago_dice.__main__"
    sheet = ["sheet", "Zoë", "Наталья", "ليلى", "דן", "-o", tmp_path / "sheet.pdf"]
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script, *sheet], capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    assert re.findall(r"(?m)^  .* in (.*)$", done.stderr) == ["ليلى", "דן"]
    assert "cannot be shaped" in done.stderr
    assert "Zoë Наталья □□□□ □□" in words(*PdfReader(tmp_path / "sheet.pdf").pages)


def test_a_given_font_draws_what_the_shipped_one_cannot(tmp_path):
    builder, font = FontBuilder(1000), tmp_path / "li.ttf"
    builder.setupGlyphOrder([".notdef", "li"])
    builder.setupCharacterMap({ord("李"): "li"})
    builder.setupGlyf({name: TTGlyphPen(None).glyph() for name in (".notdef", "li")})
    builder.setupHorizontalMetrics(dict.fromkeys((".notdef", "li"), (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Li", "styleName": "Regular", "fullName": "Li"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(font)
    assert glyphs.undrawable(["Zoë李明"], font) == {"Zoë李明": ["明"]}
    text = words(*read_back(blank_pages(CHICAGO, ["Zoë李明"]), font=font))
    assert "Zoë李□" in text.replace(" ", "")


@pytest.mark.parametrize("length", [0, 100, 100_000])
def test_a_damaged_font_is_refused(tmp_path, length):
    font = tmp_path / "cut.ttf"
    font.write_bytes(glyphs.REGULAR.read_bytes()[:length])
    with pytest.raises(ChicagoError, match="not a usable TrueType or OpenType font"):
        sheet_pdf(blank_pages(CHICAGO, ["Ann"]), "a4", font)
