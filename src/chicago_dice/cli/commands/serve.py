"""`chicago serve`: runs the tables."""

import gc
import io
import os
import sys
import threading
from contextlib import closing, suppress
from typing import Annotated

import typer

from chicago_dice.cli.options import DataOption
from chicago_dice.errors import StoreError
from chicago_dice.terminal.streams import shows_unicode

_STRANDED = """
  This network gives the computer no address that phones can reach, as some
  iPhone hotspots do. Put the computer and the phones on a Wi-Fi network or
  another phone's hotspot, and then reload the page.
"""


def serve(
    host: Annotated[
        str,
        typer.Option(
            "--host",
            metavar="H",
            envvar="CHICAGO_HOST",
            help="The address to listen on. 127.0.0.1 keeps other devices out.",
        ),
    ] = "0.0.0.0",
    port: Annotated[
        int | None,
        typer.Option(
            "--port",
            metavar="P",
            envvar="CHICAGO_PORT",
            min=0,
            max=65535,
            help="By default 7777, or the next that is free.",
        ),
    ] = None,
    data: DataOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            "--public-url",
            metavar="URL",
            envvar="CHICAGO_PUBLIC_URL",
            help="The address that players use, behind a proxy. It may have a sub-path.",
        ),
    ] = None,
    trust_proxy: Annotated[
        str | None,
        typer.Option(
            "--trust-proxy",
            metavar="ADDRESSES",
            envvar="CHICAGO_TRUST_PROXY",
            help="Believe X-Forwarded-For from these addresses or networks, between commas.",
        ),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(
            "--keep-days",
            metavar="N",
            envvar="CHICAGO_KEEP_DAYS",
            min=1,
            max=36500,
            help="Delete tables that have been idle for longer. By default all are kept.",
        ),
    ] = None,
    no_browser: Annotated[
        bool,
        typer.Option("--no-browser", envvar="CHICAGO_NO_BROWSER", help="Do not open a browser."),
    ] = False,
) -> None:
    """Run the tables, for browsers, phones and a TV.

    \b
    Examples:
      chicago serve --port 8080
      chicago serve --public-url https://example.org/games --no-browser
    """
    from chicago_dice.cli.console_queue import never_waiting_for_the_console
    from chicago_dice.store.location import open_log
    from chicago_dice.web.addresses import is_stranded, own_host, phones_url, url_at
    from chicago_dice.web.server.ports import claim_port
    from chicago_dice.web.settings import Settings, check_proxies, clean_public_url

    public_url = clean_public_url(public_url) if public_url else None
    if trust_proxy:
        check_proxies(trust_proxy)
    with never_waiting_for_the_console(), closing(open_log(data)) as log:
        listener = claim_port(host, port, log.recall("id"))
        port = listener if isinstance(listener, int) else listener.getsockname()[1]
        here = url_at(own_host(host), port)
        if isinstance(listener, int):
            print(f"Chicago is already running: {here}")
            if not no_browser:
                _open_browser(here)
            return

        # Loading the site frees next to nothing. `run` turns the collector on again.
        gc.disable()
        from chicago_dice.web.server.run import run

        announce = _announce if sys.stdout.isatty() else None
        settings = Settings(host, port, public_url, trust_proxy, keep_days, announce)
        for_phones = phones_url(settings)
        with suppress(StoreError):
            log.remember("url", for_phones or here)
        _greet(here, for_phones, is_stranded=is_stranded(settings))
        if not no_browser:
            threading.Thread(target=_open_browser, args=[here], daemon=True).start()
        run(log, settings, listener)
    # All is saved and closed. An ordinary exit would wait for any simulation that still runs.
    sys.stdout.flush()
    os._exit(0)


def _greet(here: str, for_phones: str | None, *, is_stranded: bool) -> None:
    lines = ["", "Chicago is ready.", "", f"  On this computer:  {here}"]
    if for_phones:
        lines += [f"  On phones and TVs: {for_phones}", _qr_code(for_phones)]
        if sys.platform == "win32":
            lines += ["If Windows asks, allow access on both private and public networks."]
    elif not is_stranded:
        lines += ["  Other devices cannot join: the server is on no network that they share.", ""]
    if is_stranded:
        lines += [_STRANDED]
    print(*lines, "Keep this window open while you play. Ctrl-C stops.", sep="\n", flush=True)


def _announce(code: str, url: str) -> None:
    with suppress(OSError):
        print(f"\nTable {code} is open. Join at {url}\n{_qr_code(url)}", flush=True)


def _qr_code(url: str) -> str:
    """White on black whatever the terminal's colours, or nothing where it cannot be drawn."""
    import segno

    if not sys.stdout.isatty() or not shows_unicode(sys.stdout):
        return ""
    picture = io.StringIO()
    segno.make_qr(url).terminal(picture, compact=True, border=2)
    plain = os.environ.get("NO_COLOR") or (os.name == "nt" and "WT_SESSION" not in os.environ)
    on, off = ("", "") if plain else ("\x1b[97;40m", "\x1b[0m")
    return "\n" + "".join(f"  {on}{line}{off}\n" for line in picture.getvalue().splitlines())


def _open_browser(url: str) -> None:
    """Without a desktop, `webbrowser` would take over this terminal with a text browser."""
    import webbrowser

    desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if desktop or sys.platform in ("win32", "darwin"):
        webbrowser.open(url)
