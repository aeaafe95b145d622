"""Each guest in their own language, and no language too long for a screen."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from chicago_dice.locales import languages
from chicago_dice.phrases import phrase, phrase_in
from tests.browser.playing import PlayPage, open_more
from tests.browser.watching import TvPage
from tests.support.browser import assert_accessible
from tests.support.client import open_table
from tests.support.programs import NO_CJK_FONT, find_cjk_font

PAGE_LAYOUT, TV_LAYOUT = (
    Path(__file__).with_name(f"{screen}_layout.js").read_text("utf-8") for screen in ("page", "tv")
)
CALM = {"reduced_motion": "reduce"}
NAMES = ["Ana", "Maximiliane", "نور", "Ben"]


def words(tag, said):
    return languages()[tag].say(said)


def join(page, name):
    page.locator("#join-name").fill(name)
    page.locator("#join-name").press("Enter")
    expect(page.locator("#join-name")).to_be_hidden()
    return PlayPage(page)


def test_three_languages_play_at_one_table_and_one_changes_in_mid_game(server, open_page):
    table = open_table(server.url, rules={"rounds": [{"target": 7}, {"target": 8}]}, seed="1")
    phones = {
        tag: join(open_page(table.page, "phone", locale=locale, **CALM), name)
        for tag, locale, name in (
            ("de", "de-CH", "Jörg"),
            ("ar", "ar-EG", "نور"),
            ("ja", "ja", "葵"),
        )
    }
    tv = TvPage.open(open_page, table)
    table.act("start")
    for round in range(2):
        for tag, phone in phones.items():
            expect(phone.throw_button).to_contain_text(words(tag, phrase_in("verb", "Throw")))
            phone.change(phone.throw_button.click)
        if round == 0:
            expect(phones["ar"].page.locator("html")).to_have_attribute("dir", "rtl")
            expect(phones["ar"].page.locator("#sum bdi")).to_have_css("direction", "ltr")
            page = phones["ja"].page
            page.locator("#open-menu").click()
            page.locator("#menu .languages summary").click()
            assert_accessible(page)
            page.get_by_role("link", name="English").click()
            expect(page.locator("html")).to_have_attribute("lang", "en")
            phones["en"] = phones.pop("ja")
    for phone in phones.values():
        phone.expect_sheet(table.read())
    expect(tv.page.locator("html")).to_have_attribute("lang", "en")
    fetched = "performance.getEntriesByType('resource').map(each => each.name).join(' ')"
    assert phones["de"].page.evaluate(fetched).count("api/words/") == 1
    phones["en"].page.goto(f"{server.url}/rules")
    expect(phones["en"].page.locator("html")).to_have_attribute("lang", "en")


def test_a_remote_changes_the_language_and_a_choice_keeps_the_address(server, open_page):
    table = open_table(server.url, players=NAMES)
    page = TvPage.open(open_page, table).page
    for key in "ArrowDown", "Enter":
        page.keyboard.press(key)
    expect(page.get_by_role("link", name="English")).to_be_focused()
    for key in "ArrowLeft", "Enter":
        page.keyboard.press(key)
    expect(page.locator("html")).to_have_attribute("lang", "de")

    page.goto(f"{server.url}/odds?rules=point#crowd")
    page.locator(".languages summary").click()
    page.get_by_role("link", name="日本語").click()
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(page).to_have_url(f"{server.url}/odds?rules=point&lang=ja#crowd")

    page.goto(f"{server.url}/sheet")
    expect(page.locator("#warning .no-pdf")).to_be_visible()
    expect(page.locator("#download")).to_be_hidden()
    expect(
        page.get_by_role("button", name=words("ja", phrase("Print")), exact=True)
    ).to_be_enabled()


def test_spare_names_and_lists_of_names_follow_the_hosts_language(server, open_page, faults):
    faults.expect_refusals(409)
    ace = words("es", phrase_in("a bot's name", "Ace"))
    page = open_page(server.url, locale="es", **CALM)
    for number, name in enumerate((ace, "Inés")):
        page.locator("#names input").nth(number).fill(name)
    page.locator("#duel").click()
    expect(page.locator("#sheet tbody bdi")).to_have_text([ace, "Inés", f"{ace} 3"])
    page.goto(server.url)
    expect(page.locator("#same-again")).to_contain_text(f"{ace} e Inés")


@pytest.fixture(scope="module")
def tables(_shared_server):
    """A lobby, a choice of dice, a scorekeeper's round and a result, which no test changes."""
    server = _shared_server
    terms = {"players": NAMES, "seed": "1"}
    lobby, choosing = (
        open_table(server.url, **terms),
        open_table(server.url, rules="point", **terms),
    )
    scoring = open_table(server.url, players=NAMES, real_dice=True, order="together")
    over = open_table(server.url, rules="point+quick", **terms)
    for table in choosing, scoring:
        table.act("start")
    while choosing.read()["turns"][0]["throw"] == 1:
        choosing.throw()
    over.play_to_the_end()
    return lobby, choosing, scoring, over


@pytest.mark.parametrize("tag", languages(), ids="{}.po".format)
def test_nothing_overflows_on_a_small_phone_a_laptop_or_a_small_tv(server, open_page, tables, tag):
    if tag in ("ja", "zh") and not find_cjk_font():
        pytest.skip(NO_CJK_FONT)
    phone = open_page(f"{server.url}/?lang={tag}", "phone", **CALM)
    tv = open_page(f"{server.url}/dice?lang={tag}", "tv720", **CALM)
    laptop = open_page(f"{server.url}/?lang={tag}", "laptop", **CALM)
    faults = {}

    def look(page, where, layout=PAGE_LAYOUT):
        page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        if found := page.evaluate(layout):
            faults[where] = found

    look(phone, "home")
    phone.locator("#open-options").click()
    open_more(phone)
    look(phone, "options")
    phone.locator("#edit-rounds").click()
    expect(phone.locator(".editor-figures dd").first).to_be_visible()
    look(phone, "editor")
    for number, table in enumerate(tables):
        for size, page in ("phone", phone), ("laptop", laptop):
            page.goto(f"{table.page}#host={table.token}")
            PlayPage(page).wait_for(table.read())
            look(page, f"table {number} on a {size}")
        tv.goto(f"{table.page}/tv")
        TvPage(tv).wait_for(table.read())
        look(tv, f"TV {number}", TV_LAYOUT)
    for act in range(2):
        tv.keyboard.press("ArrowRight")
        look(tv, f"TV act {act}", TV_LAYOUT)
    PlayPage(phone).open_menu()
    phone.locator("#menu .languages summary").evaluate_all("all => all.map(each => each.click())")
    look(phone, "menu")
    for path, loaded in (
        *((path, "h1") for path in ("rules", "odds?rules=point", "dice", "lesson-plan")),
        ("sheet", ".leaf"),
        *((f"{tables[-1].code}/{path}", "figure") for path in ("lesson", "fair")),
    ):
        phone.goto(f"{server.url}/{path}")
        expect(phone.locator(loaded).first).to_be_visible()
        look(phone, path)
    expect(phone.locator("html")).to_have_attribute("lang", tag)
    assert faults == {}
