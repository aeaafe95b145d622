"""The plain roller."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, insecure, offer_sources

# From here on, the browser's random bytes are 0, 1, … 255 and round again.
COUNT_UP = """() => {
    let next = 0;
    crypto.getRandomValues = (bytes) => bytes.fill(next++ % 256);
}"""


@pytest.fixture
def page(server, open_page):
    page = open_page(insecure(f"{server.url}/dice"), "phone")
    page.evaluate(COUNT_UP)
    return page


def test_up_to_six_dice_are_added_up_and_a_tap_holds_one(page):
    throw, said = page.get_by_role("button", name="Throw", exact=True), page.get_by_role("status")
    page.get_by_label("6 dice").check()
    throw.click()
    expect(said).to_have_text("1 + 2 + 3 + 4 + 5 + 6 = 21")
    for face in (2, 3):
        page.get_by_role("button", name=f"Hold the {face}").click()
    throw.click()
    expect(said).to_have_text("1 + 2 + 3 + 2 + 3 + 4 = 15")
    expect(page.locator("#tray").get_by_role("button", pressed=True)).to_have_count(2)
    page.get_by_label("1 die").check()
    throw.click()
    expect(said).to_have_text("5")


def test_space_throws_and_the_throw_before_stays_in_sight(page):
    for said in ("1 + 2 = 3", "3 + 4 = 7"):
        page.keyboard.press("Space")
        expect(page.get_by_role("status")).to_have_text(said)
    earlier = page.locator("#earlier").get_by_role("img").all()
    assert [die.get_attribute("aria-label") for die in earlier] == ["1", "2"]
    assert_accessible(page)


def test_the_dice_fill_a_tv_and_leave_throw_in_sight(page):
    for width, height in (960, 540), (1280, 720), (1920, 1080):
        page.set_viewport_size({"width": width, "height": height})
        for count in 3, 6:
            page.get_by_label(f"{count} dice").check()
            dice = [each.bounding_box() for each in page.locator("#tray > button").all()]
            assert len({each["y"] for each in dice}) == 1
            assert sum(each["width"] for each in dice) > width / 2
            throw = page.locator("#throw").bounding_box()
            assert page.evaluate("scrollY") + throw["y"] + throw["height"] <= height


def test_every_face_comes_from_equally_many_bytes(page):
    offer_sources(page)
    faces = page.evaluate(
        """async () => {
            const { randomFace } = await import("./frontend/dice/faces.js");
            return Array.from({ length: 6 * 252 }, randomFace);
        }"""
    )
    assert Counter(faces) == dict.fromkeys(range(1, 7), 252)
