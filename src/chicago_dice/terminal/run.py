"""One run of `chicago play`, from sitting down at a table to the last word."""

import os
import shlex
import subprocess
import sys
from collections.abc import Awaitable
from dataclasses import dataclass
from typing import TextIO

from chicago_dice.errors import NotFoundError
from chicago_dice.features.records import record
from chicago_dice.printing.record_file import record_json
from chicago_dice.tables.actions import NewTable
from chicago_dice.tables.running_table import RunningTable
from chicago_dice.terminal import set_up
from chicago_dice.terminal.host import Host
from chicago_dice.terminal.interface import can_draw
from chicago_dice.terminal.lines import Lines
from chicago_dice.terminal.owner import with_registry
from chicago_dice.terminal.play_loop import play_alone, play_by_hand
from chicago_dice.terminal.streams import harmless


@dataclass(frozen=True)
class Run:
    """All but the record goes to `out`."""

    data: str | None
    auto: bool
    as_json: bool
    out: TextIO

    def begin(self, request: NewTable, bots: int) -> None:
        with_registry(
            self.data,
            lambda registry, _: self._sit(set_up.new_table(registry, request, bots)),
            create=True,
        )

    def resume(self, code: str | None) -> None:
        with_registry(
            self.data,
            lambda registry, log: self._sit(
                set_up.saved_table(registry, log, code, auto=self.auto)
            ),
        )

    async def _sit(self, seating: Awaitable[tuple[RunningTable, str]]) -> None:
        table, token = await seating
        lines = Lines(self.out)
        with table.watching() as watcher:
            host = Host(table, token, watcher)
            try:
                await self._play(host, lines)
            except NotFoundError:
                host.scene = None
                raise NotFoundError(f"Table {table.code} has been deleted.") from None
            finally:
                if host.scene and not host.scene.finished:
                    lines.say(f"The game is saved. To go on: {self._resume_command(table.code)}")
                elif host.scene and not self.as_json:
                    lines.tell_result(host.scene)
            if self.as_json:
                sys.stdout.buffer.write(record_json(await table.ask(token, record)))

    async def _play(self, host: Host, lines: Lines) -> None:
        if self.auto:
            await play_alone(host, None if self.as_json else lines)
        elif can_draw(self.out):
            from chicago_dice.terminal.screen import application, window

            screen = window.Screen(self.out)
            async with application.running(screen.app, screen.keys):
                await play_by_hand(host, screen, rematch=not self.as_json)
        else:
            await play_by_hand(host, lines, rematch=not self.as_json)

    def _resume_command(self, code: str) -> str:
        words = ["chicago", "play", "--resume", code]
        if self.data and self.data != os.environ.get("CHICAGO_DATA"):
            # A database's URL may hold a password.
            words += ["--data", "URL" if "://" in self.data else self.data]
        return harmless(subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words))
