import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.browser import assert_accessible, insecure
from tests.support.class_list import expect_found, load_list
from tests.support.client import open_table


def ready(page):
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    return page


def printed(page):
    return PdfReader(io.BytesIO(ready(page).pdf(prefer_css_page_size=True))).pages


def names_on_the_sheet(page):
    return page.locator(".leaf th.as-name")


@pytest.mark.parametrize(("size", "scheme"), [("phone", "dark"), ("laptop", "light")])
def test_the_page_opens_on_a_blank_sheet_for_six(server, open_page, size, scheme):
    page = ready(open_page(f"{server.url}/sheet", size, color_scheme=scheme))
    expect(page.locator(".leaf .as-name")).to_have_count(6)
    expect(page.get_by_role("button", name="Print")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth <= visualViewport.width")
    assert_accessible(page)


@pytest.mark.parametrize(("paper", "width"), [("A4", 595), ("Letter", 612)])
def test_the_browser_prints_the_sheets_alone_a_page_each(server, open_page, paper, width):
    page = open_page(f"{server.url}/sheet")
    page.get_by_label("Rules").select_option("three-dice+double-roll")
    page.get_by_text("House rules").click()
    for house_rule in ("and back", "twelve rounds"):
        page.get_by_label(house_rule).check()
    page.get_by_label("Paper").select_option(label=paper)
    page.get_by_label("Names, if you like").fill("\n".join(f"{'W' * 38}{n}" for n in range(16)))
    pages = printed(page)
    assert [round(each.mediabox.width) for each in pages] == [width] * 2
    for each in pages:
        assert "Total" in each.extract_text()
        assert not {"Download", "Odds", "pencil", "preview"} & set(each.extract_text().split())


def test_the_print_button_opens_the_print_dialog(server, open_page):
    page = ready(open_page(f"{server.url}/sheet"))
    page.evaluate("() => { window.print = () => { document.title = 'printing'; }; }")
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("printing")


def test_a_class_list_is_settled_shown_and_downloaded(server, open_page):
    page = open_page(insecure(f"{server.url}/sheet"))
    page.get_by_label("For a class").check()
    content = "Ball;Zoë\r\nOde;Ben".encode("cp1252")
    page.get_by_label("class list").set_input_files(
        {"name": "5b.csv", "mimeType": "text/csv", "buffer": content}
    )
    expect(page.get_by_text("Which columns hold the names?")).to_be_visible()
    expect(page.get_by_role("button", name="Download PDF")).to_be_disabled()
    page.get_by_label("Column 2").check()
    page.get_by_label("Column 1").check()
    expect_found(page, ["Zoë Ball", "Ben Ode"])
    assert_accessible(ready(page))
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    zoe, ben = PdfReader(download.value.path()).pages
    assert "Zoë Ball" in zoe.extract_text()
    assert "Ben Ode" in ben.extract_text()
    page.reload()
    expect_found(page, ["Zoë Ball", "Ben Ode"])


def test_a_guest_list_in_a_chosen_encoding_prints_a_page_a_table(server, open_page, faults):
    faults.expect_refusals(400)
    page = open_page(f"{server.url}/sheet", "phone")
    encoding = page.get_by_label("Encoding")
    load_list(page, "Name,Table\nJosé Peña,10\nBen,2\nCy,10\n,2".encode("mac-roman"))
    expect(encoding).to_be_visible()
    encoding.select_option(label="Any language (UTF-8)")
    expect(page.locator(".roster .problem")).to_contain_text("Choose another encoding")
    encoding.select_option(label="Western European (Mac)")
    expect_found(page, ["José Peña", "Ben", "Cy"])
    expect(page.get_by_text("Left out: a row with no name")).to_be_visible()
    assert_accessible(ready(page))
    page.reload()
    expect(page.locator(".leaf h2")).to_have_text(["Table 2", "Table 10"])
    two, ten = (each.extract_text() for each in printed(page))
    assert ("Ben" in two, "Cy" in two, "Ben" in ten, "Cy" in ten) == (True, False, False, True)
    load_list(page, "Zoë".encode())
    expect_found(page, ["Zoë"])
    expect(encoding).to_be_hidden()


def test_what_the_pdf_cannot_draw_is_reported_and_is_on_the_sheet_to_print(server, open_page):
    page = open_page(f"{server.url}/sheet")
    page.get_by_label("Names, if you like").fill("李明, <b>Al</b>")
    expect(names_on_the_sheet(page)).to_have_text(["李明", "<b>Al</b>"])
    expect(page.locator(".order-end #warning")).to_contain_text("李 明 in 李明")
    assert "cannot draw" not in printed(page)[0].extract_text()


def test_the_seated_names_are_offered_and_a_long_one_keeps_its_words_whole(server, open_page):
    names = ["Wolfgang Featherstonehaugh", *"ABCDEFG"]
    page = open_page(server.url)
    page.get_by_role("button", name="Class list").click()
    page.locator(".roster-text").fill("\n".join(names))
    page.get_by_role("button", name="Seat them").click()
    page.get_by_role("link", name="Sheets").click()
    page.get_by_role("button", name="Use the 8 seated names").click()
    expect(names_on_the_sheet(page)).to_have_text(names)
    assert page.locator(".as-name bdi").first.evaluate("n => n.scrollWidth <= n.clientWidth")
    assert "Featherstonehaugh" in printed(ready(page))[0].extract_text()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    assert "Featherstonehaugh" in PdfReader(download.value.path()).pages[0].extract_text()


def test_a_tables_game_is_shown_filled_in(server, open_page):
    table = open_table(server.url, seed="party", players=["Ann", "Ben", "Cy"])
    table.play_to_the_end()
    page = ready(open_page(f"{server.url}/sheet?table={table.code}&game=1"))
    expect(names_on_the_sheet(page)).to_have_text(["Ann", "Ben", "Cy"])
    totals = page.locator(".leaf tfoot td")
    expect(totals).to_have_text(["77 best possible", "15 ★ winner", "15 ★ winner", "12"])
    assert_accessible(page)


def test_a_game_that_is_not_there_is_explained(server, open_page, faults):
    faults.expect_refusals(404)
    page = open_page(f"{server.url}/sheet?table={open_table(server.url).code}&game=9")
    expect(page.locator("#problem")).to_contain_text("game 9")
    expect(page.get_by_role("button", name="Print")).to_be_disabled()
