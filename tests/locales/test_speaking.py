"""Which language a request gets, and sheets in each."""

import datetime
import io
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader

from chicago_dice.cli.commands.sheet import sheet
from chicago_dice.errors import MalformedError
from chicago_dice.locales import languages
from chicago_dice.locales.language import NAMES
from chicago_dice.phrases import phrase
from chicago_dice.printing.caption import Caption
from chicago_dice.printing.glyphs import can_print, can_shape
from chicago_dice.printing.pages import blank_pages
from chicago_dice.printing.pdf import sheet_pdf
from tests.game.random_rules import VARIANTS
from tests.support.client import http
from tests.support.programs import NO_CJK_FONT, find_cjk_font


def test_every_language_has_its_own_name():
    assert set(languages()) <= set(NAMES)


def test_a_page_follows_the_address_then_the_earlier_choice_then_the_browser(server):
    def ask(query="", **headers):
        answer = http.get(f"{server.url}/rules{query}", headers=headers)
        http.cookies.clear()
        return answer

    chosen = ask("?lang=ar", **{"accept-language": "de"})
    assert '<html lang="ar" dir="rtl"' in chosen.text
    both = {"cookie": chosen.headers["set-cookie"].partition(";")[0], "accept-language": "de"}
    assert '<html lang="ar"' in ask("?lang=xx", **both).text
    assert '<html lang="en"' in ask("?lang=en", **both).text
    assert (
        '<html lang="ja" dir="ltr"' in ask(**{"accept-language": "sw, de;q=0.5, ja-JP;q=0.8"}).text
    )


def test_a_refusal_follows_the_header_alone(server):
    said, cookie = phrase("There is no table with that code."), {"cookie": "chicago-language=ar"}
    plain, german = (
        http.get(f"{server.url}/api/tables/BBBBB", headers=cookie | more).json()
        for more in ({}, {"accept-language": "de"})
    )
    assert (plain["message"], german["message"]) == (str(said), languages()["de"].say(said))
    assert plain["error"] == german["error"]


def test_the_shipped_font_has_all_but_chinese_and_japanese():
    left_out = {"zh", "ja"} if can_shape() else {"zh", "ja", "ar"}
    unprintable = {tag for tag, language in languages().items() if not can_print(language)}
    assert unprintable == left_out


def test_the_command_prints_in_a_language_or_says_why_not(server, tmp_path):
    file = tmp_path / "sheet.pdf"
    for tag, told in ("ja", "--font"), ("xx", "Choose from de, en"):
        with pytest.raises(MalformedError, match=told):
            sheet(file, lang=tag)
    assert not file.exists()
    refused = http.post(f"{server.url}/api/sheet.pdf", json={}, headers={"accept-language": "ja"})
    assert refused.json()["error"] == "no_font"
    sheet(file, lang="de")
    assert languages()["de"].say(phrase("Total")) in PdfReader(file).pages[0].extract_text()


def test_with_a_font_the_command_prints_japanese(tmp_path):
    file = tmp_path / "sheet.pdf"
    sheet(file, lang="ja", font=find_cjk_font() or pytest.skip(NO_CJK_FONT))
    assert languages()["ja"].say(phrase("Total")) in PdfReader(file).pages[0].extract_text()


@pytest.mark.skipif(not can_shape(), reason="needs uharfbuzz")
def test_an_arabic_sheet_runs_from_the_right(server):
    def across(tag):
        order, found = {"names": ["Ana", "Ben"]}, {}
        pdf = http.post(f"{server.url}/api/sheet.pdf?lang={tag}", json=order).content
        PdfReader(io.BytesIO(pdf)).pages[0].extract_text(
            visitor_operand_before=lambda op, args, *_: (
                op == b"re" and found.setdefault("x", args[0])
            )
        )
        return found["x"]

    assert across("de") < 100 < 400 < across("ar")


@pytest.mark.skipif(not can_shape(), reason="needs uharfbuzz")
def test_an_arabic_sheet_has_its_title_table_and_day_from_the_right():
    caption = Caption("Club", "BCDFG", 1, datetime.date(2026, 12, 25))
    pages = [replace(page, caption=caption) for page in blank_pages(VARIANTS["chicago"], [])]
    pdf = sheet_pdf(pages, "a4", language=languages()["ar"])
    from_the_left = PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    assert re.findall("Club|BCDFG|2026|25", from_the_left)[:4] == ["2026", "25", "BCDFG", "Club"]
