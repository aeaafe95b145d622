"""Finds the programs that some tests need. Run as a module, it installs the missing ones."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

NO_CHROMIUM = (
    "Chromium was not found. Install Chromium or Chrome (on Debian: sudo apt-get install"
    " chromium), or set CHICAGO_TEST_CHROMIUM to the program's path."
)
NO_POSTGRES = (
    "PostgreSQL was not found. Install it (on Debian: sudo apt-get install postgresql; on macOS:"
    " brew install postgresql), or set CHICAGO_TEST_POSTGRES to the folder that holds initdb."
)

_CHROMIUM_PLACES = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)
_POSTGRES_PLACES = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "usr/local/opt/postgresql*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
    "Program Files/PostgreSQL/*/bin",
)


def is_root():
    return hasattr(os, "geteuid") and os.geteuid() == 0


def find_chromium(playwright):
    """The path of the one in the setting, or else an installed one, or else Playwright's own."""
    setting = os.environ.get("CHICAGO_TEST_CHROMIUM")
    places = [setting] if setting else [*_CHROMIUM_PLACES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, places)), None)


def find_postgres():
    """The folder of PostgreSQL's programs: from the setting, or else PATH or the usual places."""
    if setting := os.environ.get("CHICAGO_TEST_POSTGRES"):
        folders = [setting]
    else:
        root = Path(Path.cwd().anchor)
        usual = [folder for place in _POSTGRES_PLACES for folder in root.glob(place)]
        folders = [*os.get_exec_path(), *sorted(usual, reverse=True)]
    for folder in folders:
        if shutil.which("postgres", path=folder) and (
            initdb := shutil.which("initdb", path=folder)
        ):
            # A folder on PATH may hold links to only some of the programs.
            return Path(initdb).resolve().parent
    return None


def install_missing():
    """Installs what it can without asking for a password. Tests that still lack a program skip."""
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            _install_from_debian("chromium")
        if not find_chromium(playwright):
            subprocess.run(
                [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
            )
    if not find_postgres():
        _install_from_debian("postgresql")


def _install_from_debian(package):
    if is_root() and shutil.which("apt-get"):
        print(f"Installing {package} for the tests.", flush=True)
        env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in (["update"], ["install", "--yes", "--no-install-recommends", package]):
            subprocess.run(["apt-get", "-qq", *command], env=env)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        install_missing()
