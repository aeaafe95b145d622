"""Names on the play page: kept as typed, shown as text, and refused with a reason."""

from playwright.sync_api import expect

from tests.browser.playing import PlayPage
from tests.support.client import open_table

KEPT = ["👩‍👩‍👧‍👦", "李明", "O'Brien", "Mary-Jo", "Null", "007", "ليلى", "נועה"]
MARKUP = ["<b>Al</b>", "[red]Al", "=1+1", "@Al", "{{x}}", "{name}"]
REFUSED = {
    "sam ": "taken",
    "SAM": "taken",
    "Ｓａｍ": "taken",
    "Sa\u200bm": "taken",
    "Zoe\u0308": "taken",
    "\u200b ": "visible character",
    "Al\x07": "control characters",
    "\u202eAl": "direction",
    "A" * 41: "at most 40 characters",
    "A" + "\u0301" * 30: "marks",
}


def test_names_are_kept_as_typed_and_shown_as_plain_text(server, open_page):
    table = open_table(server.url, seed="1")
    host = PlayPage.host(open_page, table)
    for name in MARKUP + KEPT:
        host.add(f" {name} ")
    host.press("Start")
    assert sorted(host.sheet()) == sorted(MARKUP + KEPT)

    expect(host.whose_turn).to_have_text("<b>Al</b>’s turn")
    for _ in range(3):
        table.throw()
    table.act("end")
    expect(host.winners).to_have_text("<b>Al</b>, [red]Al and =1+1 share the win!")


def test_a_name_that_cannot_be_had_is_refused_with_the_reason(server, open_page, faults):
    faults.expect_refusals(409, 422)
    table = open_table(server.url)
    for name in "Sam", "Zoë":
        table.join(name)
    phone = PlayPage(open_page(table.page, "phone"))
    for name, reason in REFUSED.items():
        phone.try_to_join(name)
        expect(phone.page.locator("#join-problem")).to_contain_text(reason)
    assert len(table.read()["players"]) == 2

    phone.join("👩‍👩‍👧‍👦" * 40)
    expect(phone.page.locator("#own-seats")).to_have_text("👩‍👩‍👧‍👦" * 40)


def test_a_right_to_left_name_does_not_pull_its_score_out_of_order(server, open_page):
    table = open_table(server.url, players=["ليلى", "נועה"], real_dice=True)
    table.act("start")
    table.act("mark", seat=1, round=1, hit=True)
    host = PlayPage.host(open_page, table)

    def lefts(selector):
        return [each.bounding_box()["x"] for each in host.page.locator(selector).all()]

    row = lefts("#sheet tbody tr:first-child > *")
    assert row == sorted(row)
    table.act("end")
    table.act("mark", seat=2, round=1, hit=True)
    expect(host.winners).to_have_text("ليلى and נועה share the win!")
    first, second = lefts("#winners bdi")
    assert first < second
