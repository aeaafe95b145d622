"""Runs `chicago` or the tests in the environment, setting it up first if need be."""

import os
import signal
import sys

from launcher.environment import PROJECT, PYTHON, SOURCE, SetUpError, is_ready

_INTERRUPTED = 128 + signal.SIGINT
_POSTGRES_SCHEMES = ("postgresql://", "postgres://")
# More processes than cores, since the browsers' tests spend half of their time waiting for dice.
_ON_ALL_CORES = (f"--numprocesses={min((os.cpu_count() or 1) + 2, 8)}", "--dist=worksteal")


def launch(args: list[str]) -> int:
    """Gives the exit status, unless the command has taken this process over."""
    try:
        if args[:1] == ["test"]:
            return _test(args[1:])
        if args[:1] == ["build"]:
            return _build(args[1:])
        return _chicago(args or ["serve"])
    except KeyboardInterrupt:
        return _INTERRUPTED
    except SetUpError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        print(
            f"Chicago could not be started: {error}\n"
            "Its folder must be somewhere that you can write to, on a disk with room to spare.",
            file=sys.stderr,
        )
    return 1


def _chicago(args: list[str]) -> int:
    settings = [*args, os.environ.get("CHICAGO_DATA", "")]
    postgres = any(scheme in each for each in settings for scheme in _POSTGRES_SCHEMES)
    _require("postgres" if postgres else None)
    # -P keeps the files of the current folder from being imported.
    return _hand_over("-P", "-m", "chicago_dice", *args)


def _test(args: list[str]) -> int:
    _require("dev")
    os.chdir(PROJECT)
    _call("-m", "tests.support.programs")
    return _hand_over("-m", "pytest", *_ON_ALL_CORES, *args)


def _build(args: list[str]) -> int:
    _require("app" if "app" in args and args[0] != "site" else "site")
    return _hand_over(str(PROJECT / "packaging" / "build.py"), *args)


def _require(extra: str | None) -> None:
    if not is_ready(extra):
        from launcher.set_up import set_up  # Most starts can do without its imports.

        set_up(extra)
    # The environment finds the source by a .pth file, but Python ignores a hidden one, and
    # macOS hides them in folders that iCloud keeps (CPython #148121).
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(SOURCE), os.getenv("PYTHONPATH")]))


def _call(*args: str) -> int:
    import subprocess

    return subprocess.call([PYTHON, *args])


def _hand_over(*args: str) -> int:
    """Lets the command have Ctrl-C and every other signal to itself."""
    if os.name != "nt":
        os.execl(PYTHON, PYTHON, *args)
    signal.signal(signal.SIGINT, lambda *_: None)
    return _call(*args)
