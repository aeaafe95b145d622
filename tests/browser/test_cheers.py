"""Cheers, from a guest's thumb to the TV."""

from playwright.sync_api import expect

from tests.browser.playing import PlayPage
from tests.browser.watching import TvPage
from tests.support.browser import assert_accessible
from tests.support.client import open_table

PARTY = {"settings": {"occasion": "party"}, "seed": "cheers"}


def test_a_guest_cheers_while_a_tv_is_watching_and_the_host_allows_it(server, open_page):
    table = open_table(server.url, **PARTY)
    phone = PlayPage.phone(open_page, table.page, "Mia")
    cheers = phone.page.get_by_role("group", name="Cheer on the TV")
    expect(phone.page.get_by_text("You’re in!")).to_be_visible()
    expect(cheers).to_be_hidden()

    tv = TvPage.open(open_page, table)
    phone.button("Bravo").tap()
    floating = tv.page.locator("#cheers > div")
    expect(floating.locator(".picture use")).to_have_attribute("href", "#cheer-star")
    expect(floating.locator(".avatar")).to_have_attribute("data-colour", "0")
    table.act("add", name="Ben")
    table.act("start")
    phone.throw()
    expect(phone.page.get_by_role("group", name="How many will hit")).to_be_visible()
    expect(cheers).to_be_in_viewport(ratio=1)
    assert_accessible(phone.page)
    expect(floating).to_have_count(0)

    host = PlayPage.host(open_page, table)
    host.open_menu()
    setting = host.dialog.get_by_role("checkbox", name="Cheers")
    setting.uncheck()
    expect(cheers).to_be_hidden()
    setting.check()
    expect(cheers).to_be_visible()
    tv.page.close()
    expect(cheers).to_be_hidden()


def test_a_cheer_waits_for_the_dice_to_land_and_keeps_clear_of_them(server, open_page):
    table = open_table(server.url, **PARTY)
    guests = [table.join(name) for name in ("Ana", "Ben")]
    table.act("start")
    tv = TvPage.frozen(open_page, table)
    tv.page.evaluate("""window.seen = [];
        new MutationObserver((changes) => {
            for (const each of changes.flatMap((change) => [...change.addedNodes])) {
                const stage = document.getElementById("stage");
                const gap = each.getBoundingClientRect().left - stage.getBoundingClientRect().right;
                seen.push([stage.dataset.phase, gap > 0]);
            }
        }).observe(document.getElementById("cheers"), { childList: true })""")
    tv.run_for(5000)
    table.throw()
    table.act("cheer", guests[0]["token"], seat=1, picture="wow")
    table.act("configure", locked=True)
    tv.wait_until_told(table.read())
    assert (tv.phase(), tv.page.evaluate("seen")) == ("rolling", [])
    tv.run_for(2500)
    tv.page.locator("#cheers > div").wait_for(state="attached")
    assert tv.page.evaluate("seen") == [["landed", True]]
