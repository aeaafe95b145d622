"""Pages whose time a test can hurry or stop."""

from tests.support.waiting import PATIENCE_SECONDS

# Hurried time outruns the server, and the page would hang up on it for its silence. So whatever
# the page sends is acknowledged at once. `told` is the latest version that the feed has brought.
_PROMPT_SOCKET = """window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        this.addEventListener("message", ({ data }) => {
            const message = JSON.parse(data);
            if (!("id" in message)) window.told = this.told = message.version;
        });
    }
    send(text) {
        super.send(text);
        queueMicrotask(() => {
            const data = JSON.stringify({ version: this.told });
            if (this.told) this.dispatchEvent(new MessageEvent("message", { data }));
        });
    }
}"""


def with_clock(open_page):
    """An `open_page` for pages whose `clock` is the test's.

    It must be so before they load: a timer that was set earlier could never be cleared.
    """

    def open_page_with_clock(url, *size, **options):
        page = open_page("about:blank", *size, **options)
        page.clock.install()
        page.add_init_script(_PROMPT_SOCKET)
        page.goto(url)
        return page

    return open_page_with_clock


def stop_clock(page):
    """Every timer that is running fires once. From then on, only the test makes time pass."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + PATIENCE_SECONDS)
