"""Digits and names are understood as people type them, whatever their keyboard."""

import json

from playwright.sync_api import expect

from tests.browser.playing import PlayPage
from tests.support.client import open_table

ARABIC, WIDE = (str.maketrans({str(n): chr(zero + n) for n in range(10)}) for zero in (1632, 65296))


def test_every_number_field_reads_them(server, open_page, faults):
    table = open_table(server.url, players=["Ana", "Ben", "Cy"], rules="three-dice+quick")
    host = PlayPage.host(open_page, table)
    host.button("Change the rules").click()
    host.page.locator("#edit-rounds").dispatch_event("click")
    faults.expect_refusals(400)
    broken = json.dumps({"rounds": [{"target": "seven"}]}).encode()
    file = {"name": "rules.json", "mimeType": "application/json", "buffer": broken}
    host.page.get_by_label("Open a file of rules").set_input_files(file)
    expect(host.page.locator(".rule-editor .problem")).to_contain_text("Round 1: Expected `int`")
    for round, digits in enumerate([ARABIC, WIDE], 1):
        for field, typed in ("Rerolls", "2 1"), ("Points", "25"):
            label = f"{field} in round {round}"
            host.page.get_by_label(label, exact=True).fill(typed.translate(digits))
    host.press("Play these rules")
    assert [(r["rerolls"], r["points"]) for r in table.read()["rounds"][:2]] == [([2, 1], 25)] * 2

    odds = open_page(f"{server.url}/odds")
    odds.locator("input[name=players]").fill("12".translate(ARABIC))
    odds.keyboard.press("Enter")
    expect(odds.locator("input[name=players]")).to_have_value("12")
    sheet = open_page(f"{server.url}/sheet")
    with sheet.expect_request(lambda request: '"players":3,' in (request.post_data or "")):
        sheet.locator("input[name=players]").fill("3".translate(WIDE))


def test_the_scorekeeper_finds_a_name_as_the_join_list_does(server, open_page):
    names = ["Łucja", "O\u2019Hara", *(f"Guest {number}" for number in range(200))]
    table = open_table(server.url, players=names, real_dice=True, order="together")
    table.act("start")
    host = PlayPage.host(open_page, table)
    host.page.locator("#find-hitter").focus()
    host.page.keyboard.type("lucja\nohara\n")
    host.page.locator("#find-hitter").fill("lucja")
    expect(host.page.locator("#tally").get_by_text("Guest 0")).to_be_hidden()
    expect(host.page.locator("#tally").get_by_text("Łucja").first).to_be_visible()
    host.press("The rest missed")
    assert [player["total"] for player in table.read()["players"][:3]] == [2, 2, 0]
