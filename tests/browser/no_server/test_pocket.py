"""What a locked phone does to a game: it hides the page, ends the worker and closes the database.

Nobody reloads a page here.
"""

from playwright.sync_api import expect

from tests.browser.clock import stop_clock, with_clock
from tests.browser.no_server.edition import (
    SLOWLY,
    assert_no_word_of_a_server,
    end_the_worker,
    start_a_game,
    throws_at,
)
from tests.browser.playing import middle_of
from tests.support.systems import needs_posix
from tests.support.waiting import wait_until
from tests.support.webdriver import Device, firefox

pytestmark = needs_posix

# A worker holds one lock for as long as it runs.
RUNNING_WORKERS = "navigator.locks.query().then(({ held }) => held.length)"
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
COUNT_MESSAGES = """() => {
    self.messages = 0;
    for (const { prototype } of [ServiceWorker, MessagePort]) {
        const { postMessage } = prototype;
        prototype.postMessage = function (...given) {
            // The test's own clock posts messages too, with nothing in them.
            if (given[0]) self.messages += 1;
            postMessage.apply(this, given);
        };
    }
}"""


def test_a_hidden_page_does_nothing_and_taps_made_while_it_wakes_count_once(host, open_page):
    page = with_clock(open_page)(host.url, "phone", reduced_motion="reduce")
    phone = start_a_game(page)
    page.evaluate(HIDE, True)
    end_the_worker(page)
    expect(phone.offline).to_have_text("One moment")
    page.evaluate(COUNT_MESSAGES)
    page.clock.run_for("05:00")
    assert (page.evaluate("messages"), page.evaluate(RUNNING_WORKERS)) == (0, 0)

    spot, version = middle_of(phone.throw_button), phone.version()
    page.evaluate(HIDE, False)
    for _ in range(3):
        page.touchscreen.tap(*spot)
        page.clock.run_for(4000)
    assert_no_word_of_a_server(page)
    expect(phone.offline).to_be_hidden(**SLOWLY)
    phone.wait_for({"version": version + 1})
    assert throws_at(page) == 1
    expect(phone.notice).to_be_empty()


def test_a_database_that_was_closed_and_emptied_is_stored_whole_again(host, open_page):
    page = with_clock(open_page)(host.url, "phone", reduced_motion="reduce")
    phone = start_a_game(page)
    phone.throw()
    wiping = {"origin": f"http://127.0.0.1:{host.port}", "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", wiping)
    phone.throw()

    # The page notices by itself that the worker has gone: its clock stands still.
    stop_clock(page)
    end_the_worker(page)
    expect(phone.offline).to_have_text("One moment")
    page.clock.resume()
    expect(phone.offline).to_be_hidden(**SLOWLY)
    phone.throw()
    assert throws_at(page) == 3


def test_firefox_gets_over_a_cut_and_over_a_tab_that_was_hidden(host, tmp_path):
    impatient = {"dom.serviceWorkers.idle_timeout": 8000}
    with firefox(tmp_path / "browser", impatient) as (driver, _):
        # Firefox reports no error for a file that is cut short.
        host.cut = "play/main.js"
        driver.get(host.url)
        device, game = Device(driver), driver.current_window_handle
        device.see("alone-failure", "could not be fetched")
        host.cut = None
        device.see("alone-kept", "Ready for flight mode")
        device.see("start").click()
        device.see("throw")
        driver.switch_to.new_window("tab")
        driver.get(f"{host.url}licences.txt")
        wait_until(lambda: not driver.execute_script(f"return {RUNNING_WORKERS}"), "sleep", 60)

        driver.switch_to.window(game)
        device.see("offline", "One moment")
        device.see("throw").click()
        device.see("whose", "Player 2")
