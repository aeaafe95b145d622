"""Guesses on a phone and on the TV."""

from playwright.sync_api import expect

from tests.browser.clock import stop_clock, with_clock
from tests.browser.playing import SMALL_PHONE, PlayPage
from tests.browser.watching import NAMES, TvPage
from tests.support.browser import assert_accessible
from tests.support.client import open_table

STILL = {"reduced_motion": "reduce"}
TWO_ROUNDS = {"name": "Short", "rounds": [{"target": 7}, {"target": 8}]}


def answers(phone, target):
    return phone.page.get_by_role("group", name=f"How many will hit {target}?").get_by_role(
        "button"
    )


def test_twelve_guess_and_the_finale_names_the_best(server, open_page):
    table = open_table(server.url, rules=TWO_ROUNDS, real_dice=True)
    ana = table.join(NAMES[0])["token"]
    for name in NAMES[1:11]:
        table.join(name)
    phone = PlayPage.phone(open_page, table.page, "Mia", viewport=SMALL_PHONE, **STILL)
    tv = TvPage.open(open_page, table).page
    standing = phone.page.locator("#guess-standing")

    expect(answers(phone, 7)).to_have_text(["0–13", "23", "3+3"])
    answers(phone, 7).first.click()
    phone.change(phone.button("2 3 stars").click)
    table.act("guess", ana, seat=1, round=1, hits={"least": 0, "most": 1})
    phone.page.reload()
    expect(phone.button("2 3 stars")).to_have_attribute("aria-pressed", "true")

    table.act("start")
    expect(answers(phone, 8)).to_have_count(3)
    expect(phone.throw_button).to_be_hidden()
    expect(tv.locator("#room-guesses")).to_be_hidden()
    table.act("mark", seat=1, round=1, hit=True)
    expect(tv.locator("#room-question")).to_have_text("How many will hit 7?")
    expect(tv.locator("#room-ranges .holds .hits")).to_have_text("1")
    expect(tv.locator("#room-ranges .avatar")).to_have_count(2)
    expect(standing).to_contain_text("Your guess: 2 1 hit so far")
    expect(answers(phone, 8).last).to_be_in_viewport(ratio=1)
    for page in phone.page, tv:
        assert_accessible(page)

    table.act("tally", round=1, hits=[5])
    expect(tv.locator("#room-question")).to_have_text("Guessed right: Mia")
    expect(standing).to_contain_text("You guessed right!")
    table.act("tally", round=2, hits=[5])
    expect(tv.get_by_role("heading", name="Best guesser: Mia")).to_be_visible()
    expect(phone.page.locator("#best-guesser")).to_have_text("Best guesser: Mia 3")


def test_a_phone_counts_a_hit_no_sooner_than_the_tv_shows_it(server, open_page):
    table = open_table(server.url, rules=TWO_ROUNDS, order="together", seed="4")
    table.join("Ana")
    phone = PlayPage.phone(with_clock(open_page), table.page, "Mia", **STILL)
    phone.change(answers(phone, 7).last.click)
    table.act("start")
    expect(phone.throw_button).to_be_in_viewport(ratio=1)
    expect(answers(phone, 8)).to_have_count(2)

    stop_clock(phone.page)
    assert table.throw()["hit"]
    phone.wait_for(table.read())
    phone.page.clock.run_for(850)
    expect(phone.page.locator("#guess-standing")).not_to_contain_text("1 hit")
    phone.page.clock.run_for(100)
    expect(phone.page.locator("#guess-standing")).to_contain_text("1 hit so far")


def test_the_host_turns_them_off(server, open_page):
    table = open_table(server.url, players=["Ana"])
    host = PlayPage.host(open_page, table, **STILL)
    phone = PlayPage.phone(open_page, table.page, "Mia", **STILL)
    table.act("start")
    expect(answers(phone, 2)).to_have_count(2)
    host.open_menu()
    host.dialog.get_by_role("checkbox", name="Guesses").uncheck()
    expect(answers(phone, 2)).to_have_count(0)
    expect(phone.throw_button).to_be_visible()
