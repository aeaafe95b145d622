"""House rules on the home page, and the editor of a table's own rounds."""

import json
import re

from playwright.sync_api import expect

from tests.browser.playing import open_more
from tests.support.browser import assert_accessible, insecure
from tests.support.client import Table


def press(page, name):
    page.get_by_role("button", name=name).click()


def figure(page, label):
    return page.locator(f".rule-editor dt:text-is('{label}') + dd")


def field(page, label):
    return page.get_by_label(label, exact=True)


def started_table(server, page):
    page.locator("#start").click()
    expect(page).to_have_url(re.compile("/[A-Z]{5}"))
    return Table(server.url, re.search("[A-Z]{5}", page.url)[0], None).read()


def test_house_rules_combine_and_one_that_clashes_gives_way(server, open_page):
    page = open_page(server.url)
    press(page, "Rules and options")
    open_more(page)
    for value in "point", "seven-last", "and-back", "quick", "twelve-rounds":
        page.locator(f"#choices [value={value}]").press("Space")
    press(page, "Done")
    expect(page.locator("#chosen")).to_have_text("Point! · Quick · And back · Twelve rounds")
    assert started_table(server, page)["rules"] == "point+quick+and-back+twelve-rounds"


def test_rounds_are_edited_with_live_figures_then_kept_and_played(server, open_page, faults):
    faults.expect_refusals(422)
    page = open_page(server.url, "phone", color_scheme="dark")
    press(page, "Rules and options")
    open_more(page)
    fetched = "performance.getEntriesByType('resource').some(it => it.name.includes('editor'))"
    assert not page.evaluate(fetched)
    press(page, "Make your own rounds")
    expect(figure(page, "Ending on zero")).to_have_text("34.6%")
    expect(figure(page, "Average total")).to_have_text("7.0")
    page.locator(".rule-editor").get_by_label("Players").fill("20")
    expect(figure(page, "A tie for first")).to_have_text("9.1%")
    expect(figure(page, "A game takes")).to_have_text("about 18 minutes")
    field(page, "Dice in round 1").select_option("3")
    field(page, "Rerolls in round 1").fill("2, 1")
    press(page, "Throw all like round 1")
    expect(figure(page, "Average total")).to_have_text("42.5")
    assert page.locator(".rule-editor").evaluate("it => it.scrollWidth <= it.clientWidth")
    assert_accessible(page)
    page.reload()
    press(page, "Rules and options")
    open_more(page)
    press(page, "Make your own rounds")
    expect(figure(page, "Average total")).to_have_text("42.5")

    field(page, "Dice in round 9").select_option("1")
    press(page, "Play these rules")
    expect(page.locator(".rule-editor .problem")).to_contain_text("Round 9: The target must be")
    press(page, "Remove round 9")
    field(page, "Points in round 1").fill("50")
    field(page, "Name of the rules").fill("<b>Gran’s")
    press(page, "Play these rules")
    expect(page.locator("#chosen")).to_have_text("<b>Gran’s")
    page.reload()
    table = started_table(server, page)
    assert (table["rules"], len(table["rounds"])) == ("<b>Gran’s", 10)
    assert table["rounds"][0] == {"target": 2, "dice": 3, "rerolls": [2, 1], "points": 50}


def test_rules_travel_as_a_link_and_as_a_file_and_can_be_forgotten(server, open_page, faults):
    faults.expect_refusals(400)
    page = open_page(insecure(f"{server.url}/?rules=quick"))
    field(page, "Name of the rules").fill("Fives & up")
    press(page, "Add a round")
    page.get_by_text("Share, save or open").click()
    expect(page.locator(".rule-editor")).to_contain_text("5, 6, 7, 8, 9 and 9")
    press(page, "Copy the link")
    expect(page.locator(".rule-editor")).to_contain_text("Copied.")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as a file").click()
    saved = download.value.path()
    assert json.loads(saved.read_bytes())["name"] == "Fives & up"

    friend = open_page(field(page, "A link to these rules").input_value())
    expect(field(friend, "Target in round 6")).to_have_value("9")
    press(friend, "Play these rules")
    expect(friend.locator("#chosen")).to_have_text("Fives & up")
    press(friend, "Rules and options")
    press(friend, "Change or share these rounds")
    press(friend, "Forget these rules")
    press(friend, "Yes, forget them for good")
    expect(friend.locator("#chosen")).to_have_text("Chicago")

    press(friend, "Make your own rounds")
    friend.get_by_text("Share, save or open").click()
    file = field(friend, "Open a file of rules")
    file.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"[1]"})
    expect(friend.locator(".rule-editor .problem")).to_have_text(
        "That link or file holds no rules."
    )
    file.set_input_files(saved)
    expect(field(friend, "Name of the rules")).to_have_value("Fives & up")


def test_a_link_made_on_the_servers_own_computer_leads_friends_there(start_server, open_page):
    server = start_server("--public-url", "https://party.test")
    link = field(open_page(f"{server.url}/?rules=quick"), "A link to these rules")
    expect(link).to_have_value(re.compile(r"^https://party\.test/\?rules="))
