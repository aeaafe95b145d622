"""A walk through the screens in a pseudo-language. Every word must have come from the catalogue.

To take in a new screen, bring a page from `walk` to it. All that the page ever holds is checked
when the test ends: text, attributes, closed dialogs, templates, and words in style sheets.
"""

import io
import json
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from chicago_dice.features.lesson.plan import SLIDES
from tests.browser.playing import PlayPage, open_more
from tests.browser.test_teams import team_key
from tests.browser.watching import TvPage
from tests.support import pseudo
from tests.support.client import http, open_table
from tests.support.server import Server

NAMES = ["Аня", "Боря", "Вера"]
OWN_RULES = {
    "name": "Семёрки",
    "rounds": [{"target": 7, "dice": 1 + n, "rerolls": [1] * n, "points": n} for n in range(1, 5)],
}
IN_PSEUDO = {"Accept-Language": pseudo.TAG}
# Changing the rules after a game also moves the table on, to a lobby.
OPENERS = "[data-opens]:visible, [aria-haspopup=dialog]:not(#other-rules):visible"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    server = Server(folder, command=pseudo.COMMAND, env=pseudo.ENVIRONMENT)
    server.start()
    yield server.url
    server.stop()
    server.assert_no_traceback()


class Walk:
    """Opens pages as `open_page` does. The browser itself is English, and so adds no disguise."""

    def __init__(self, open_page):
        self._open_page = open_page
        self._pages = []

    def __call__(self, url, size="laptop", **options):
        page = self._open_page("about:blank", size, **{"reduced_motion": "reduce", **options})
        page.add_init_script(path=Path(__file__).with_name("every_word.js"))
        self._pages.append(page)
        address, _, fragment = url.partition("#")
        page.goto(f"{address}{'&' if '?' in address else '?'}lang={pseudo.TAG}#{fragment}")
        expect(page.locator("html")).to_have_attribute("lang", pseudo.TAG)
        return page

    def strays(self):
        return pseudo.strays(text for page in self._pages for text in page.evaluate("wordsSeen()"))


@pytest.fixture
def walk(open_page, faults):
    faults.expect_refusals(400, 404, 409, 413, 422)
    walk = Walk(open_page)
    yield walk
    strays = walk.strays()
    assert not strays, "Not from the catalogue:\n" + "\n".join(strays)


def words(text):
    """An English phrase as the pages have it."""
    return pseudo.disguised(text)


def press(page, text):
    page.get_by_role("button", name=words(text)).first.click()


def open_each_dialog(page):
    """Scripts fill many of them only as they open."""
    for opener in page.locator(OPENERS).element_handles():
        opener.dispatch_event("click")
        page.evaluate("document.querySelectorAll('dialog[open]').forEach(each => each.close())")


def test_the_walk_finds_a_word_wherever_it_hides(site, open_page):
    walk = Walk(open_page)
    walk(f"{site}/dice").evaluate(
        """async () => {
            const main = document.querySelector("main");
            main.insertAdjacentHTML("beforeend", `<p id="brief">Brief</p>
                <dialog><i title="Title"></i></dialog><template><b>Template</b></template>`);
            main.querySelector("#throw").setAttribute("aria-label", "Label");
            document.styleSheets[0].insertRule('main::after { content: "Style" }');
            await null;
            main.querySelector("#brief").remove();
        }"""
    )
    assert walk.strays() == ['"Style"', "Brief", "Label", "Template", "Title"]


def test_the_pages_beside_the_game(site, walk):
    own = quote(json.dumps(OWN_RULES))
    for path in "rules", "BBBBB", "no/such/page", "odds?rules=seven-last+and-back":
        walk(f"{site}/{path}")
    dice = walk(f"{site}/dice")
    dice.locator("#throw").click()
    expect(dice.locator("#sum")).not_to_be_empty()
    for rules in "point+and-back", own:
        odds = walk(f"{site}/odds?rules={rules}")
        for games, answer in ("10", ".note"), ("99999999", ".problem"):
            odds.locator("[name=games]").fill(games)
            press(odds, "Simulate")
            expect(odds.locator(f"#simulation {answer}")).to_be_visible()
    sheet = walk(f"{site}/sheet?rules={own}")
    expect(sheet.locator(".leaf")).to_be_visible()
    sheet.locator("[value=pupils]").check()
    sheet.locator("textarea").fill("李明\nАня")
    expect(sheet.locator(".undrawable")).to_be_visible()


def test_the_home_page(site, walk):
    home = walk(site)
    open_each_dialog(home)
    for field in home.locator("#names input").all()[:2]:
        field.fill(NAMES[0])
    home.locator("#start").click()
    expect(home.locator(".problem:not(:empty)")).to_be_visible()
    home.locator("#open-options").click()
    open_more(home)
    home.locator("#edit-rounds").click()
    home.get_by_label(words("Dice in round {round}").format(round=11), exact=True).select_option(
        "1"
    )
    expect(home.locator(".rule-editor .refused")).to_be_visible()


@pytest.mark.parametrize(
    "terms",
    [
        {"rules": "point+quick", "seed": "1"},
        {"rules": OWN_RULES, "order": "together", "seed": "2", "latecomers": "catch-up"},
    ],
    ids=["in turn", "together"],
)
def test_a_party_from_the_lobby_to_the_rematch(site, walk, terms):
    table = open_table(site, players=NAMES[:2], **terms)
    host, tv = PlayPage.host(walk, table), TvPage.open(walk, table)
    phone = walk(table.page, "phone")
    for name in NAMES[0], NAMES[2]:
        phone.locator("#join-name").fill(name)
        phone.locator("#join-name").press("Enter")
        asked = phone.get_by_role("heading", name=words("Is this you?"))
        expect(asked.or_(phone.locator("body[data-version]")).first).to_be_visible()
    expect(phone.locator("#join-name")).to_be_hidden()
    screens = [host, tv, PlayPage(phone)]
    look(table, screens)
    table.act("start")
    for _ in range(4):
        table.throw()
    table.act("leave", seat=2)
    look(table, screens)
    table.act("return", seat=2)
    table.play_to_the_end()
    look(table, screens)
    for path in "lesson", "fair":
        expect(walk(f"{table.page}/{path}").locator("figure").first).to_be_visible()
    expect(walk(f"{site}/sheet?table={table.code}").locator(".leaf")).to_be_visible()
    table.act("rematch")
    look(table, screens)
    table.play_to_the_end()
    for action, fields in ("crown", {}), ("rematch", {"lobby": True}):
        table.act(action, **fields)
        look(table, screens)
    table.act("programme")
    table.act("strike", number=1)
    look(table, screens)
    table.act("start")
    table.throw()
    table.act("call-off")
    look(table, screens)
    expect(walk(f"{table.page}/standings").locator("tbody tr").first).to_be_visible()


def test_guesses_from_the_question_to_the_best_guesser(site, walk):
    table = open_table(site, rules="quick", players=NAMES[:2], real_dice=True)
    phone, tv = walk(table.page, "phone"), TvPage.open(walk, table).page
    phone.locator("#join-name").fill(NAMES[2])
    phone.locator("#join-name").press("Enter")
    PlayPage(phone).change(phone.locator("#guess-answers > button").first.click)
    table.act("start")
    table.act("mark", seat=1, round=1, hit=False)
    for state in "holds", "right":
        expect(phone.locator("#guess-standing")).to_have_attribute("data-state", state)
        expect(tv.locator(f"#room-ranges > .{state}")).to_be_visible()
        table.act("tally", round=table.read()["round"])
    table.act("end")
    for page, best in (phone, "#best-guesser"), (tv, "#best-guessers"):
        expect(page.locator(best)).to_contain_text(NAMES[2])


def test_a_class_with_a_list_and_a_lesson(site, walk):
    table = open_table(site, rules="quick", players=NAMES, order="together")
    phone = walk(table.page, "phone")
    phone.locator("#join-name").fill(NAMES[0])
    phone.locator("#join-name").press("Enter")
    expect(phone.locator("#seat-choices h3")).to_be_visible()
    for seat in 1, 2:
        http.post(f"{table.api}/claims", json={"name": NAMES[seat], "token": f"{seat:020}"})
    table.act("configure", names="listed")
    phone.locator("[data-key=somebody-else]").press("Enter")
    phone.locator("[data-key=offer-3]").press("Enter")
    expect(phone.locator("#not-me")).to_be_visible()
    table.act("configure", waits=True, lesson_on_tv=True)
    screens = [PlayPage.host(walk, table), TvPage.open(walk, table), PlayPage(phone)]
    look(table, screens)
    table.act("start")
    for _ in NAMES:
        table.throw()
    look(table, screens)
    walk(f"{site}/lesson-plan")


def test_a_lesson_that_follows_the_plan(site, walk):
    table = open_table(site, order="together", settings={"follows_plan": True})
    phone = walk(table.page, "phone")
    phone.locator("#join-name").fill(NAMES[0])
    phone.locator("#join-name").press("Enter")
    screens = [PlayPage.host(walk, table).page, TvPage.open(walk, table).page, phone]
    expect(phone.locator("#lobby")).to_be_visible()
    replies = {"choice": 1, "number": 3, "grid": [5], "sentence": NAMES[1]}
    for slide in SLIDES[:-1]:
        if task := slide.task:
            if slide.stage == "open":
                table.act("answer-task", seat=1, task=task.name, reply=replies[task.kind])
            for screen in screens:
                expect(screen.locator(f".slide[data-key^={task.name}]")).to_be_visible()
        table.act("turn-slide", slide=slide.name, way="skip" if slide.kind == "play" else "next")


def test_a_scorekeeper_through_a_playoff(site, walk):
    table = open_table(
        site, rules="quick", players=NAMES, real_dice=True, order="together", ties="playoff"
    )
    table.act("list-teams", teams={1: "Дубы", 2: "Вязы"})
    screens = [PlayPage.host(walk, table), TvPage.open(walk, table)]
    table.act("start")
    for round in range(1, 7):
        if round in (1, 6):
            look(table, screens)
        table.act("tally", round=round, hits=[1, 2] if round < 6 else [1])
    look(table, screens)
    table.act("mark", seat=3, round=1, hit=True)
    look(table, screens)
    expect(walk(f"{table.page}/fair").locator("figure")).to_be_visible()


def test_a_room_of_tables(site, walk):
    players = [f"Гость {seat}" for seat in range(1, 41)]
    table = open_table(site, players=players, real_dice=True, order="together")
    table.act("configure", names="listed")
    table.act("list-teams", teams={seat: f"Стол {seat % 5}" for seat in range(1, 41)})
    first, second = (team_key(table, f"Стол {number}") for number in (1, 2))
    host, tv = PlayPage.host(walk, table), TvPage.open(walk, table)
    phone = walk(f"{table.page}#team={first}")
    table.act("start")
    phone.locator("#rest-missed").click()
    expect(phone.locator("#undo")).to_be_visible()
    expect(tv.page.locator("#wave > .of-team.miss")).to_be_visible()
    phone.evaluate("key => { location.hash = `team=${key}`; }", second)
    phone.locator("#switch-team").click()
    expect(phone.locator("#tally-list .team")).to_have_text("Стол 2")
    host.page.locator("#rest-missed").click()
    expect(host.page.locator("#still-at-it-dialog")).to_be_visible()
    host.page.keyboard.press("Escape")
    host.page.locator("#add-name").fill("Юля")
    host.page.keyboard.press("Enter")
    expect(host.page.locator("#team-choices")).to_be_visible()
    host.page.keyboard.press("Escape")
    assert not walk.strays()
    host.page.goto(f"{site}/sheet?table={table.code}&teams&lang={pseudo.TAG}")
    expect(host.page.locator(".leaf")).to_have_count(5)


@pytest.mark.parametrize("real_dice", [False, True])
def test_the_tv_that_plays(site, walk, real_dice):
    table = open_table(site, rules="point+quick", players=NAMES[:2], real_dice=real_dice)
    tv = TvPage(walk(f"{table.page}/tv#play&host={table.token}", "tv720"))
    table.act("start")
    table.act("throw", seat=1, round=1, throw=1, dice=[1, 1, 1] if real_dice else None)
    tv.wait_for(table.read())
    table.act("end")
    expect(tv.page.locator("#moves")).to_contain_text(words("Rematch"))


def look(table, screens):
    now = table.read()
    for screen in screens:
        screen.wait_for(now)
        open_each_dialog(screen.page)


def test_the_refusals_of_the_api(site):
    table = open_table(site, players=NAMES[:1])
    host = IN_PSEUDO | {"Authorization": f"Bearer {table.token}"}
    actions = [
        *({"type": each} for each in ("rematch", "undo", "end", "configure")),
        {"type": "throw", "seat": 1, "round": 1, "throw": 1},
        {"type": "rename", "seat": 9, "name": "Ю"},
        {"type": "add", "name": ""},
    ]
    tables = [{"rules": {"rounds": [{"target": 1}]}}, {"turn_seconds": -1}, {"players": [" "]}]
    answers = [
        *(http.post(f"{table.api}/actions", json=each, headers=host) for each in actions),
        *(http.post(f"{site}/api/tables", json=each, headers=IN_PSEUDO) for each in tables),
        http.post(f"{table.api}/actions", json={"type": "start"}, headers=IN_PSEUDO),
        http.post(f"{table.api}/players", json={"name": NAMES[0]}, headers=IN_PSEUDO),
        http.get(f"{table.api}/games/2", headers=IN_PSEUDO),
        http.post(f"{site}/api/sheet", json={"names": NAMES * 2}, headers=IN_PSEUDO),
    ]
    assert pseudo.strays(answer.json()["message"] for answer in answers) == []


def test_the_printed_sheets(site):
    table = open_table(site, players=NAMES, rules="quick")
    table.play_to_the_end()
    texts = []
    for order in (
        {"players": 9},
        {"kind": "pupils", "rules": "point+and-back+twelve-rounds"},
        {"kind": "pupils", "rules": json.dumps(OWN_RULES)},
        {"table": table.code},
    ):
        answer = http.post(f"{site}/api/sheet.pdf", json=order, headers=IN_PSEUDO)
        pdf = PdfReader(io.BytesIO(answer.content))
        texts += [pdf.metadata.title, *(page.extract_text() for page in pdf.pages)]
    assert words("Total") in texts[1]
    assert pseudo.strays(line for text in texts for line in text.splitlines()) == []
