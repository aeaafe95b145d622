"""Runs `chicago` as people do: on pipes, and in a real pseudo-terminal."""

import json
import os
import re
import signal
import subprocess
from contextlib import suppress

import pexpect
import pyte

from tests.support.server import CHICAGO
from tests.support.waiting import PATIENCE_SECONDS, wait_until

_SETTINGS = ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "TTY_COMPATIBLE", "PYTHONUNBUFFERED")


def environment(**changes):
    kept = {name: value for name, value in os.environ.items() if name not in _SETTINGS}
    return kept | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"} | changes


def run(*args, typed="", **env):
    return subprocess.run(
        [*CHICAGO, *map(str, args)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=environment(**env),
        timeout=PATIENCE_SECONDS,
    )


def output(*args, **options):
    done = run(*args, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def refusal(*args, **options):
    """The one line that bad input gets."""
    done = run(*args, **options)
    assert (done.returncode, done.stdout) == (2, "")
    (message,) = done.stderr.splitlines()
    return message


def code_in(text):
    return re.search(r"(?:table|--resume) ([A-Z]{5})", text)[1]


def record_of(code, data):
    return json.loads(output("export", code, "--data", data))


class Terminal:
    """`chicago play` in a window of 80 by 24. `raw` is all that it has written."""

    def __init__(self, *args, **env):
        self.screen = pyte.Screen(80, 24)
        self.raw = ""
        self._stream = pyte.Stream(self.screen)
        self.process = pexpect.spawn(
            CHICAGO[0],
            [*CHICAGO[1:], "play", *map(str, args)],
            dimensions=(24, 80),
            env=environment(**env),
            encoding="utf-8",
            # As a script's background job starts it. Ctrl-C must work all the same.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN),
        )
        self.process.delaybeforesend = None

    def row(self, number, start=0, end=None):
        cells = self.screen.buffer[number]
        return "".join(cells[column].data for column in range(start, end or self.screen.columns))

    @property
    def text(self):
        return "\n".join(map(self.row, range(self.screen.lines)))

    def press(self, keys):
        self.process.send(keys)

    def see(self, *texts):
        """Waits until the window shows all of these at once."""

        def shown():
            self._read()
            return all(text in self.text for text in texts)

        try:
            wait_until(shown, repr(texts))
        except AssertionError as failure:
            raise AssertionError(f"{failure}\n{self.text}") from None

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.process.setwinsize(rows, columns)

    def exit_status(self):
        wait_until(lambda: self._read() or self.process.eof(), "the game to exit")
        assert "Traceback" not in self.raw
        return self.process.wait()

    def _read(self):
        with suppress(pexpect.TIMEOUT, pexpect.EOF):
            while True:
                written = self.process.read_nonblocking(2**16, timeout=0)
                self.raw += written
                # pyte drops the rest of a text at a direction mark, which terminals pass over.
                self._stream.feed(written.replace("\u200e", ""))
