"""What is read aloud, and when. A stand-in voice finishes a sentence only when a test says so."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import PlayPage
from tests.browser.test_phones_in_the_show import tell
from tests.browser.watching import TvPage
from tests.support.client import open_table

STAND_IN = """Object.defineProperty(window, "speechSynthesis", { value: {
    heard: [],
    speaking: false,
    getVoices: () => [{ lang: "en-GB" }, { lang: "de_DE" }],
    speak(utterance) {
        if (this.speaking) throw new Error("A sentence was queued.");
        this.heard.push(utterance.text);
        Object.assign(this, { utterance, speaking: true });
    },
    finish(event = "end") {
        if (!this.speaking) return;
        this.speaking = false;
        this.utterance.dispatchEvent(new Event(event));
    },
    cancel() { this.finish("error"); },
}})"""
LANDS_MS = 1300


@pytest.fixture
def table(server):
    table = open_table(server.url, players=["Mia", "Leo"], seed="demo")
    table.act("start")
    return table


def with_a_voice(open_page):
    def open_speaking_page(url, size, **options):
        page = open_page("about:blank", size, **options)
        page.add_init_script(STAND_IN)
        page.goto(url)
        return page

    return open_speaking_page


def heard(page):
    """All that was begun since the last call, once the voice has had time to finish."""
    return page.evaluate(
        """() => {
            while (speechSynthesis.speaking) speechSynthesis.finish();
            return speechSynthesis.heard.splice(0);
        }"""
    )


def phone_at(open_page, table, query=""):
    url = f"{table.page}{query}#host={table.token}"
    phone = PlayPage.frozen(with_a_voice(open_page), url, "phone")
    phone.page.locator("#open-menu").click()
    return phone


def throw_in_the_air(phone, table):
    table.throw()
    expect(phone.page.locator(".die.rolling")).to_have_count(2)


def test_a_phone_says_the_turn_then_the_dice_once_they_lie_and_skips_to_keep_pace(open_page, table):
    phone = phone_at(open_page, table)
    page = phone.page
    assert heard(page) == []
    phone.button("Read aloud").click()
    assert heard(page) == ["Mia’s turn (target 2)"]

    throw_in_the_air(phone, table)
    page.clock.run_for(LANDS_MS - 50)
    assert heard(page) == []
    page.clock.run_for(50)
    phone.wait_for(table.read())
    assert page.evaluate("speechSynthesis.heard") == ["Mia: 4 and 1 make 5. Miss"]

    # Two more throws go by during that sentence, and a third is in the air as it ends.
    for _ in range(2):
        throw_in_the_air(phone, table)
        page.clock.run_for(3000)
    throw_in_the_air(phone, table)
    assert heard(page) == ["Mia: 4 and 1 make 5. Miss"]
    page.clock.run_for(3000)
    first, second = table.record()["events"][-1]["dice"]
    thrown, turn = heard(page)
    assert thrown.startswith(f"Leo: {first} and {second} make {first + second}.")
    assert turn == "Mia’s turn (target 4)"

    page.reload()
    phone.version()
    assert heard(page)[-1] == "Mia’s turn (target 4)"


def test_it_speaks_the_pages_language_and_is_not_offered_without_a_voice(open_page, table):
    page = phone_at(open_page, table, "?lang=de").page
    page.locator("#read-aloud").click()
    assert page.evaluate("speechSynthesis.utterance.lang") == "de-DE"
    assert heard(page) == ["Mia ist dran (Ziel 2)"]

    page.goto(f"{table.page}?lang=fr")
    page.locator("#open-menu").click()
    expect(page.locator("#read-aloud")).to_be_hidden()
    assert heard(page) == []


def test_the_tv_names_the_winner_only_when_the_podium_does(server, open_page):
    rules = {"name": "One", "rounds": [{"target": 5}]}
    table = open_table(server.url, players=["Mia"], rules=rules, seed="demo")
    table.act("start")
    tv = TvPage.frozen(with_a_voice(open_page), table)
    tv.page.get_by_role("button", name="Read aloud").click()
    assert heard(tv.page) == ["Mia’s turn (target 5)"]

    table.throw()
    tv.wait_until_told(table.read())
    told = []
    while not tv.outcome.is_visible():
        assert not any("wins" in line for line in told)
        assert not (told and tv.phase() == "rolling")
        tv.run_for(300)
        told += heard(tv.page)
    assert told == ["Mia: 4 and 1 make 5. Hit! 5 points", "Mia wins! with 5 points"]


def test_the_champion_is_named_once_and_only_when_the_screen_does(server, open_page):
    rules = {"name": "One", "rounds": [{"target": 5}]}
    table = open_table(server.url, players=["Mia", "Leo"], rules=rules, seed="demo")
    table.play_to_the_end()
    table.act("rematch")
    table.play_to_the_end()
    phone = phone_at(open_page, table)
    tv = TvPage.frozen(with_a_voice(open_page), table)
    for screen in phone, tv:
        screen.page.get_by_role("button", name="Read aloud").click()
        assert heard(screen.page) == ["Mia and Leo share the win! with 0 points"]
    # Off and on again, so that the phone finishes a sentence while the TV is still revealing.
    for _ in range(2):
        phone.button("Read aloud").click()

    table.act("crown")
    tell(table, tv, phone, then=0)
    crowned = {tv: "#outcome", phone: "#champions"}
    told = {tv: [], phone: []}
    for _ in range(25):
        for screen, lines in told.items():
            screen.page.clock.run_for(400)
            lines += [line for line in heard(screen.page) if "champion" in line]
            assert not lines or screen.page.locator(crowned[screen]).is_visible()
    assert told[tv] == told[phone] == ["Mia is the champion! with 5 points from 2 games"]
