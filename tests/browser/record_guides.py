"""Takes the pictures of the manual's guides: `python -m tests.browser.record_guides`."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from chicago_dice.features.lesson.plan import squares_of
from tests.browser.one_screen import PlayingTv
from tests.browser.playing import SMALL_PHONE, PlayPage
from tests.browser.record_show import Camera, throw_until
from tests.browser.test_teaching import turn
from tests.browser.test_teams import as_phone, team_key
from tests.browser.watching import TvPage
from tests.support.browser import CHROMIUM_FLAGS, SIZES
from tests.support.client import Table, http, open_table
from tests.support.programs import find_chromium
from tests.support.server import Server

IMAGES = Path(__file__).parents[2] / "docs" / "images"
NAMES = ("Ana", "Leo", "Priya", "Wei", "Sam", "Noor", "Kwame", "Yuki", "Finn", "Ingrid", "Bo")
HEIGHT, GAP = 450, 16


def party(url, open_page):
    table = open_table(url, seed="party", settings={"occasion": "party"})
    for name in NAMES[:7]:
        table.join(name)
    phone = PlayPage.phone(open_page, table.page, "Mia")
    table.act("start")
    throw_until(table, 5, 4)
    phone.page.reload()
    guesses = phone.page.get_by_role("group", name="How many will hit 7?").get_by_role("button")
    guesses.nth(1).click()
    expect(guesses.nth(1)).to_have_attribute("aria-pressed", "true")
    tv = TvPage.frozen(open_page, table)
    table.throw()
    Camera(tv, table, filming=False).wait(2400)
    expect(phone.verdict).to_contain_text("1 + 5 = 6")
    return tv.page, phone.page


def one_screen(url, open_page):
    table = open_table(url, players=["Mia", "Grandpa", "Leo"], rules="point+quick", seed="party")
    table.act("start")
    throw_until(table, 2, 2)
    tv = PlayingTv.open(open_page, table)
    while tv.next_move() == "Throw":
        tv.change(tv.ok)
    tv.dice.first.click()
    family = open_table(url, players=["Mia", "Grandpa", "Leo"], seed="party")
    family.act("start")
    throw_until(family, 4, 2)
    return tv.page, PlayPage.host(open_page, family, "phone").page


def lesson(url, open_page):
    teacher = open_page(url)
    teacher.get_by_role("button", name="Class list").click()
    teacher.locator(".roster-text").fill("\n".join(("Mia", *NAMES)))
    teacher.get_by_role("button", name="Seat them").click()
    teacher.get_by_role("button", name="Start a lesson").click()
    expect(teacher.locator("#teaching")).to_contain_text("Join and predict")
    table = Table(url, teacher.url.rsplit("/", 1)[1], None)
    seats = range(2, len(NAMES) + 2)
    pupils = [http.post(f"{table.api}/players", json={"seat": seat}).json() for seat in seats]
    phone = open_page(table.page, "phone")
    phone.get_by_role("button", name="Mia").click()
    turn(teacher, "Skip", "most-hit-open", "zeros-open", "play-to-2", "two-open", "play-to-4")
    turn(teacher, "Skip", "five-open", "play-to-7", "eight-open", "play-to-11", "due-open")
    turn(teacher, "Skip", "play-to-12", "ways-open")
    for pupil in pupils:
        marked = squares_of(7)[: 3 if pupil["seat"] % 3 else 6]
        table.act("answer-task", pupil["token"], seat=pupil["seat"], task="ways", reply=marked)
    for way in "1+6", "2+5", "3+4":
        phone.get_by_label(way).check()
    tv = open_page(f"{table.page}/tv", "tv720")
    before = phone.screenshot()
    turn(teacher, "Next", "ways-closed")
    expect(tv.locator("#slide [data-heat='4']")).to_have_count(3)
    return tv, before


def room(url, open_page):
    guests = [f"{name} {initial}." for initial in "KMRT" for name in ("Mia", *NAMES)]
    table = open_table(
        url, players=guests, real_dice=True, order="together", settings={"occasion": "room"}
    )
    teams = [f"Table {number}" for number in range(1, 9)]
    table.act("list-teams", teams={seat: teams[(seat - 1) // 6] for seat in range(1, 49)})
    own, *others = [team_key(table, team) for team in teams]
    members = {key: set(as_phone(table, "team", key)["members"]) for key in others}
    for key in others:
        as_phone(table, "team-seats", key)
    table.act("start")
    for round, hits in enumerate([[9], [4, 30], [2, 17, 21, 44], [5, 9, 13, 26, 38]], 1):
        table.act("tally", round=round, hits=hits)
    hits = {8, 14, 17, 23, 32, 33, 40}
    for key in others[:-1]:
        seats = members[key]
        table.act("team-tally", key=key, round=5, hits=[*seats & hits], misses=[*seats - hits])
    phone = open_page(f"{table.page}#team={own}", "phone")
    phone.locator("#tally-list button").nth(2).click()
    tv = TvPage.open(open_page, table)
    expect(tv.page.get_by_text("Waiting for").first).to_be_visible()
    return tv.page, phone


def save(name, screens):
    """Puts the screens side by side. Each is a page, or a screenshot that was taken earlier."""
    shots = [each if isinstance(each, bytes) else each.screenshot() for each in screens]
    images = [Image.open(io.BytesIO(shot)) for shot in shots]
    widths = [each.width * HEIGHT // each.height for each in images]
    picture, left = Image.new("RGBA", (sum(widths) + GAP, HEIGHT)), 0
    for image, width in zip(images, widths, strict=True):
        picture.paste(image.resize((width, HEIGHT), Image.LANCZOS), (left, 0))
        left += width + GAP
    picture.save(IMAGES / f"{name}.webp", quality=80)


def main(scenes=(party, one_screen, lesson, room)):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder), "--public-url", "http://192.168.1.20:7777")
        server.start()
        try:
            browser = playwright.chromium.launch(
                executable_path=find_chromium(playwright), args=CHROMIUM_FLAGS
            )

            def open_page(url, size="laptop", **_):
                options = SIZES[size] | ({"viewport": SMALL_PHONE} if size == "phone" else {})
                page = browser.new_page(**options, reduced_motion="reduce")
                page.goto(url)
                return page

            for scene in scenes:
                save(scene.__name__.replace("_", "-"), scene(server.url, open_page))
                for context in browser.contexts:
                    context.close()
        finally:
            server.stop()


if __name__ == "__main__":
    main()
