"""Games leave a browser as one file, for another device or for a server."""

from playwright.sync_api import expect

from tests.browser.no_server.edition import SLOWLY, call, start_a_game, throws_at
from tests.browser.playing import PlayPage
from tests.support.browser import assert_accessible
from tests.support.client import http
from tests.support.systems import needs_posix

pytestmark = needs_posix


def load(page, file):
    with page.expect_file_chooser() as choosing:
        page.get_by_role("button", name="Load games").click()
    choosing.value.set_files(file)


def test_games_go_on_on_another_device_and_on_a_server(
    host, open_page, start_server, tmp_path, faults
):
    faults.expect_refusals(400, 409)
    old = open_page(host.url, "phone", reduced_motion="reduce")
    new = open_page(host.url, "phone", reduced_motion="reduce")
    expect(new.get_by_role("link", name="Save all games")).to_be_hidden()
    start_a_game(old).throw()
    code, file = old.url[-5:], tmp_path / "games.db"
    old.goto(host.url)
    with old.expect_download() as download:
        old.get_by_role("link", name="Save all games").click()
    download.value.save_as(file)
    assert download.value.suggested_filename.endswith(".db")

    load(new, __file__)
    expect(new.locator("#games-problem")).to_contain_text("no file of saved games", **SLOWLY)
    load(new, file)
    expect(new.locator("#games-loaded")).to_have_text("1 table was loaded.")
    with new.context.expect_page() as window:
        new.get_by_role("link", name="Zoë").filter(has_text="Not finished").click(button="middle")
    game = window.value
    phone = PlayPage(game)
    phone.throw()

    for choice, throws in (("Close", 2), ("Keep mine", 2), ("Replace", 1)):
        load(new, file)
        expect(new.get_by_role("dialog")).to_contain_text(code)
        if choice == "Replace":
            assert_accessible(new)
        new.get_by_role("button", name=choice).click()
        expect(new.get_by_role("button", name="Load games")).to_be_enabled()
        assert throws_at(game) == throws
    expect(phone.whose_turn).to_contain_text("Player 2")

    server = start_server(data=str(file))
    record = f"tables/{code}/games/1"
    assert http.get(f"{server.url.rstrip('/')}/api/{record}").json() == call(old, record)
