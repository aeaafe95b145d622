"""The prompt_toolkit application that shows the game's lines and collects its keys."""

import asyncio
import signal
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from typing import TextIO

from prompt_toolkit import Application
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.output import create_output
from prompt_toolkit.utils import get_cwidth

from chicago_dice.terminal.screen.text import Line

# A key is its character, or a name such as "escape" or "pagedown". None is the end of the input.
KeyQueue = asyncio.Queue[str | None]

_NAMES = {"\r": "enter", "\n": "enter", "c-m": "enter", "c-j": "enter", "c-h": "backspace"}
# Esc also starts the codes of other keys. It counts as itself once nothing has followed it.
_ESCAPE_SECONDS = 0.1


class _Lines(FormattedTextControl):
    """Draws a changed line whole, and puts the cursor in place anew for each of its pieces.

    Terminals disagree about the width of emoji. prompt_toolkit would redraw single cells and count
    its way to them, so one such name would shift the rest of its line.
    """

    def __init__(self, draw: Callable[[], list[Line]]) -> None:
        super().__init__(lambda: list(self._parts(draw())), show_cursor=False)
        self._drawn: dict[int, Line] = {}
        self._marked: set[int] = set()

    def _parts(self, lines: list[Line]) -> Iterator[tuple[str, str]]:
        for row, line in enumerate(lines):
            if self._drawn.get(row) != line:
                self._drawn[row] = line
                self._marked ^= {row}
            # The mark has no look. Setting or clearing it makes every cell count as changed.
            mark, reached = "class:marked" if row in self._marked else "", 0
            yield "[ZeroWidthEscape]", "\r\x1b[K"
            for column, text in line:
                yield mark, " " * (column - reached)
                yield "[ZeroWidthEscape]", f"\x1b[{column + 1}G"
                yield from ((f"{mark} {style}", part) for style, part in text)
                reached = max(column, reached) + sum(get_cwidth(part) for _, part in text)
            yield mark, " \n"


def build(out: TextIO, draw: Callable[[], list[Line]], keys: KeyQueue) -> Application[None]:
    bindings = KeyBindings()
    bindings.add("c-c")(_interrupt)
    bindings.add("c-d")(lambda _: keys.put_nowait(None))
    bindings.add("c-l")(lambda event: event.app.renderer.clear())

    @bindings.add(Keys.Any)
    @bindings.add(Keys.BracketedPaste)
    def collect(event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        for name in event.data if key is Keys.BracketedPaste else [getattr(key, "value", key)]:
            keys.put_nowait(_NAMES.get(name, name))

    app: Application[None] = Application(
        Layout(Window(_Lines(draw))),
        key_bindings=bindings,
        full_screen=True,
        erase_when_done=True,
        output=create_output(out),
    )
    app.ttimeoutlen = _ESCAPE_SECONDS
    return app


@asynccontextmanager
async def running(app: Application[None], keys: KeyQueue) -> AsyncIterator[None]:
    """Meanwhile, being told to stop is like Ctrl-C, so that the terminal is put back."""
    usual = signal.signal(signal.SIGTERM, _interrupt)
    task = asyncio.create_task(app.run_async(set_exception_handler=False, handle_sigint=False))
    task.add_done_callback(lambda _: keys.put_nowait(None))
    try:
        yield
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError, EOFError, OSError):
            await task
        signal.signal(signal.SIGTERM, usual)


def _interrupt(*_: object) -> None:
    signal.raise_signal(signal.SIGINT)
