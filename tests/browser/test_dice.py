"""The plain roller."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, insecure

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


@pytest.mark.parametrize(
    ("dice", "said"), [("1 die", "1"), ("2 dice", "1 + 2 = 3"), ("3 dice", "1 + 2 + 3 = 6")]
)
def test_the_chosen_number_of_dice_is_thrown_and_added_up(page, dice, said):
    page.get_by_label(dice).check()
    page.get_by_role("button", name="Throw").click()
    expect(page.get_by_role("status")).to_have_text(said)
    expect(page.locator("#tray").get_by_role("img")).to_have_count(int(dice[0]))


def test_space_throws_and_the_throw_before_stays_in_sight(page):
    for said in ("1 + 2 = 3", "3 + 4 = 7"):
        page.keyboard.press("Space")
        expect(page.get_by_role("status")).to_have_text(said)
    earlier = page.locator("#earlier").get_by_role("img").all()
    assert [die.get_attribute("aria-label") for die in earlier] == ["1", "2"]
    assert_accessible(page)


def test_every_face_comes_from_equally_many_bytes(page):
    faces = page.evaluate(
        """async () => {
            const { randomFace } = await import("./static/dice/faces.js");
            return Array.from({ length: 6 * 252 }, randomFace);
        }"""
    )
    assert Counter(faces) == dict.fromkeys(range(1, 7), 252)
