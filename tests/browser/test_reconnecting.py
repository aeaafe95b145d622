"""Pages whose socket never opens, and pages that are left open across an upgrade."""

import os
import shutil
import socket
from functools import partial
from pathlib import Path

from playwright.sync_api import expect

import chicago_dice
from tests.browser.playing import PlayPage
from tests.support.client import open_table, wait_until

_DIVERT_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor() {
        super("ws://127.0.0.1:%d");
        sockets.push(this);
    }
};
window.EventSource = class extends EventTarget {
    close() {}
}"""


def test_a_feed_that_never_opens_is_explained_and_its_sockets_left_alone(server, open_page):
    table = open_table(server.url)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        for path in (f"#host={table.token}", "/tv"):
            page = open_page("about:blank", "phone", bypass_csp=True)
            page.clock.install(time=0)
            page.clock.pause_at(3600)
            page.add_init_script(_DIVERT_SOCKETS % silent.getsockname()[1])
            page.goto(table.page + path)
            wait_until(partial(page.evaluate, "sockets.length"), "a socket")
            page.clock.run_for(2000)
            expect(page.get_by_text("Connecting…")).to_be_in_viewport()
            page.clock.run_for(20_000)
            expect(page.get_by_text("Check that you are on the host")).to_be_in_viewport()
            assert page.evaluate("sockets.every(each => each.readyState === each.CONNECTING)")
            page.close()


def test_open_pages_load_themselves_again_after_an_upgrade(
    start_server, open_page, faults, tmp_path
):
    faults.expect_offline()
    package = shutil.copytree(Path(chicago_dice.__file__).parent, tmp_path / "chicago_dice")
    path = os.pathsep.join([str(tmp_path), os.environ["PYTHONPATH"]])
    server = start_server(env={"PYTHONPATH": path})
    table = open_table(server.url, turn_seconds=600)
    phone = PlayPage.phone(open_page, table.page, "Bob")
    pages = [phone.page, open_page(f"{table.page}/tv")]
    table.act("start")
    phone.throw()
    old = phone.page.locator("html").get_attribute("data-build")

    (package / "web/built/new.css").write_text("/* Any change makes another build. */")
    server.restart()
    for page in pages:
        expect(page.locator("html")).not_to_have_attribute("data-build", old)
        expect(page.locator("#target")).to_have_text("3")
    phone.throw()
    assert table.read()["round"] == 3
