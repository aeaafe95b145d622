"""The rules page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible


@pytest.fixture
def page(server, open_page):
    return open_page(f"{server.url}/rules", java_script_enabled=False)


def section(page, name):
    return page.get_by_role("region", name=name)


def test_the_worked_round_shows_who_scores(page):
    expect(section(page, "A round").locator(".outcome")).to_contain_text(
        ["6 + 2 = 8: scores 8", "5 + 4 = 9: a miss", "4 + 4 = 8: scores 8"]
    )


def test_in_point_only_a_pair_counts_and_it_is_picked_out(page):
    point = section(page, "Point!")
    expect(point.locator(".outcome")).to_contain_text(["A miss", "A miss", "scores 6"])
    assert [die.get_attribute("aria-label") for die in point.locator(".counts").all()] == ["4", "2"]


def test_the_figures_are_the_exact_ones(page):
    score = section(page, "What is a good score?")
    expect(score.locator("dd")).to_have_text(["34.6%", "7", "15", "77"])
    expect(score.locator("td:nth-child(2)")).to_have_text(["7.0", "15.1", "17.7", "28.2", "42.5"])


def test_only_what_is_unpublished_is_marked_as_our_call(page):
    expect(section(page, "How to play").get_by_text("Our call")).to_have_count(0)
    for topic in ("A tie for first", "Coming late", "Wandering off"):
        expect(page.locator(f"dt:text-is('{topic}') + dd")).to_contain_text("Our call")


def test_the_other_games_of_the_name_are_told_apart(page):
    expect(section(page, "Is this the Chicago").locator("dt")).to_contain_text(
        ["dice cup", "poker", "bridge", "Finland", "pool"]
    )


@pytest.mark.parametrize(("size", "scheme"), [("phone", "light"), ("laptop", "dark")])
def test_the_page_is_accessible_and_fits(server, open_page, size, scheme):
    page = open_page(f"{server.url}/rules", size, color_scheme=scheme)
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert_accessible(page)
