"""The game on the whole window, one key a move."""

import asyncio
from collections import deque
from typing import TextIO

from chicago_dice.game.names import characters
from chicago_dice.tables.view.seats import PlayView
from chicago_dice.terminal.hand import Hand
from chicago_dice.terminal.prompt import Choice, Prompt
from chicago_dice.terminal.scene import Scene
from chicago_dice.terminal.screen import application, layout
from chicago_dice.terminal.screen.stage import draw_stage, draw_tumble
from chicago_dice.terminal.screen.text import Line, Text, columns_of, cut, styled
from chicago_dice.terminal.streams import harmless

_TUMBLE_FRAMES = 5
_FRAME_SECONDS = 0.06
_NEWS_KEPT = 100
_SCROLL = {"up": -5, "down": 5, "pageup": -18, "pagedown": 18}
# The rows that the stage and a footer with every key need.
_ROOMY_HEIGHT = 23


class Screen:
    """It shows while `application.running` runs its `app`."""

    paced = True

    _scene: Scene
    _prompt: Prompt

    def __init__(self, out: TextIO) -> None:
        self.keys = application.KeyQueue()
        self.app = application.build(out, self._draw, self.keys)
        # The latest scene at which a key was asked for.
        self._seen: Scene | None = None
        self._tumbling: list[Text] = []
        # The question that is being answered, and the answer so far.
        self._question = self._typed = ""
        self._news: deque[str] = deque(maxlen=_NEWS_KEPT)
        self._hand = Hand()
        self._refusal = ""
        self._scroll = 0
        self._more_keys = False

    async def show(self, scene: Scene) -> None:
        before, play = self._seen, scene.play
        if before and play and play.dice and play != before.play and not scene.table.real_dice:
            await self._tumble(before, play)
        if before is None or (before.table.game, before.turn) != (scene.table.game, scene.turn):
            self._hand, self._scroll = Hand(), 0
        elif before.evening.podium != scene.evening.podium:
            self._hand.flipped, self._scroll = False, 0
        self._news.extend(scene.news)
        self._scene = scene

    async def choose(self, prompt: Prompt) -> Choice:
        self._prompt = prompt
        while True:
            key = await self._key()
            self._refusal = ""
            if key == layout.MORE_KEYS:
                self._more_keys = not self._more_keys
            elif key in _SCROLL:
                self._scroll_by(_SCROLL[key])
            elif choice := self._hand.press(key, self._scene, prompt):
                return choice

    async def ask(self, question: str) -> str | None:
        self._question, self._typed = question, ""
        while (key := await self._key()) not in ("enter", "escape"):
            if key == "backspace":
                self._typed = "".join(characters(self._typed)[:-1])
            elif len(key) == 1 and harmless(key) == key:
                self._typed += key.encode(errors="replace").decode()
        self._question = ""
        return (self._typed.strip() or None) if key == "enter" else None

    def refuse(self, reason: str) -> None:
        self._refusal = harmless(reason)

    async def _tumble(self, before: Scene, play: PlayView) -> None:
        """A key cuts it short, so that it never holds up a quick player."""
        for frame in range(1, _TUMBLE_FRAMES + 1):
            if not self.keys.empty():
                break
            self._tumbling = draw_tumble(before, play, frame)
            self.app.invalidate()
            await asyncio.sleep(_FRAME_SECONDS)
        self._tumbling = []

    async def _key(self) -> str:
        self._seen = self._scene
        self.app.invalidate()
        if (key := await self.keys.get()) is None:
            raise EOFError
        return key

    def _draw(self) -> list[Line]:
        if self._seen is None:
            return []
        stage = self._tumbling or draw_stage(self._scene, self._prompt, self._hand)
        footer = self._question_footer() if self._question else self._footer()
        return self._arranged(stage, footer, self._scroll)

    def _arranged(self, stage: list[Text], footer: list[Text], scroll: int) -> list[Line]:
        size, flipped = self.app.output.get_size(), self._hand.flipped
        return layout.arrange(size, self._scene, stage, footer, self._news, scroll, flipped)

    def _scroll_by(self, rows: int) -> None:
        """Not past the sheet's end, so that the opposite key takes effect at once."""
        footer, moved = self._footer(), self._scroll + rows
        if self._arranged([], footer, moved) != self._arranged([], footer, self._scroll):
            self._scroll = moved

    def _footer(self) -> list[Text]:
        height, width = self.app.output.get_size()
        roomy = height >= max(len(self._scene.table.players) + 5, _ROOMY_HEIGHT)
        in_full = roomy or self._more_keys
        keys = layout.key_rows(self._scene, self._prompt, self._hand, width - 2, in_full=in_full)
        text, style = (self._refusal, "bold red") if self._refusal else (self._prompt.text, "bold")
        spare: list[Text] = [[]] if roomy and len(keys) == 1 else []
        return [styled(cut(text, width - 2), style), *keys, *spare]

    def _question_footer(self) -> list[Text]:
        room, typed = self.app.output.get_size().columns - len(self._question) - 4, self._typed
        while typed and columns_of(typed) > room:
            typed = "".join(characters(typed)[1:])
        rows = [
            [("bold", self._question), ("", f" {typed}"), ("reverse", " ")],
            layout.key_hint("Enter", "done  ") + layout.key_hint("Esc", "cancel"),
        ]
        return rows + [[]] * (len(self._footer()) - len(rows))
