"""Firefox and WebKit, as Debian builds them. Playwright cannot drive those, so Selenium does.

Each way of opening one gives the driver, and a host name that leads to loopback but is not a
secure context, as the host's computer is not to a phone.
"""

import os
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import ElementClickInterceptedException, ElementNotInteractableException

from tests.support.browser import INSECURE_HOST
from tests.support.programs import need
from tests.support.waiting import wait_until

SHOWING = """
    const [element, text] = [document.getElementById(arguments[0]), arguments[1]];
    const usable = element?.checkVisibility() && !element.disabled;
    return usable && element.innerText.includes(text) ? element : null;
"""


class Device:
    def __init__(self, driver):
        self.driver = driver

    def showing(self, id, text=""):
        """The element, if it is there to be seen and used."""
        return self.driver.execute_script(SHOWING, id, text)

    def see(self, id, text=""):
        return wait_until(lambda: self.showing(id, text), f"{text!r} in #{id}", seconds=60)

    def describe(self):
        """pytest shows this if the test has failed."""
        print(self.driver.current_url, self.driver.execute_script("return document.body.innerText"))

    def tap_if_ready(self, id):
        if (button := self.showing(id)) and "ready" in button.get_attribute("class").split():
            self.tap_if_offered(id)

    def tap_if_offered(self, id):
        with suppress(ElementClickInterceptedException, ElementNotInteractableException):
            if button := self.showing(id):
                button.click()


@contextmanager
def firefox(folder, preferences=None, *, reduced_motion=False):
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", int(reduced_motion))
    for name, value in (preferences or {}).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(need("geckodriver"), env=_at_home_in(folder))
    # Whatever Firefox wants from elsewhere goes to a proxy that is not there.
    with socket.socket() as no_proxy:
        no_proxy.bind(("127.0.0.1", 0))
        for scheme in ("http", "ssl"):
            options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
            options.set_preference(f"network.proxy.{scheme}_port", no_proxy.getsockname()[1])
        options.set_preference("network.proxy.type", 1)
        options.set_preference("network.proxy.failover_direct", False)
        options.set_preference("network.proxy.no_proxies_on", INSECURE_HOST)
        options.set_preference("network.dns.localDomains", INSECURE_HOST)
        with webdriver.Firefox(options, service) as driver:
            yield driver, INSECURE_HOST


@contextmanager
def webkit(folder, *, reduced_motion=False):
    program = need("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _mini_browser()
    options.add_argument("--automation")
    with _display() as display:
        env = _at_home_in(folder) | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        (settings := folder / ".config/gtk-3.0").mkdir(parents=True)
        animations = f"[Settings]\ngtk-enable-animations={int(not reduced_motion)}\n"
        (settings / "settings.ini").write_text(animations)
        # Without a graphics card, compositing takes most of the processor.
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=env)) as driver:
            yield driver, "[::ffff:127.0.0.1]"


def _mini_browser():
    found = sorted(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"))
    return str(found[0]) if found else pytest.skip("WebKit's MiniBrowser was not found.")


def _at_home_in(folder):
    folder.mkdir()
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(folder)}


@contextmanager
def _display():
    """A screen for one browser. Windows that share one cover each other, and stop drawing."""
    command = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
