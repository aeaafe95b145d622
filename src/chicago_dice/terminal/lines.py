"""The game in plain lines, for a pipe, a screen reader or a simple terminal."""

import asyncio
import threading
from concurrent.futures import Future
from typing import TextIO

from chicago_dice.chances.wording import percent
from chicago_dice.terminal import standings
from chicago_dice.terminal.commentary import listed
from chicago_dice.terminal.prompt import Choice, Command, Prompt
from chicago_dice.terminal.scene import Scene
from chicago_dice.terminal.streams import harmless, read_line

_VIEW = "v"


class Lines:
    """It only ever adds to what it has printed, and adds only ASCII to the players' names."""

    paced = False

    def __init__(self, out: TextIO) -> None:
        self._out = out
        self._scene: Scene | None = None
        self._keys_told = False
        self._result_told: list[list[str]] = []
        # The question that is waiting on the last line, and the read that will answer it.
        self._question: str | None = None
        self._reading: asyncio.Future[str | None] | None = None

    def say(self, *lines: str) -> None:
        if lines:
            self._end_question()
            print(*lines, sep="\n", file=self._out, flush=True)

    def refuse(self, reason: str) -> None:
        self.say(harmless(reason))

    def tell_result(self, scene: Scene) -> None:
        result = [[standings.result(scene), *standings.sheet(scene)], standings.evening(scene)]
        for part in result:
            if part and part not in self._result_told:
                self.say("", *part)
        self._result_told = result

    async def show(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        if before is None or before.table.rounds != scene.table.rounds:
            self.say(f"{'; '.join(standings.heading(scene))}.", str(scene.variant.description))
        self.say(*scene.news)
        round = scene.table.round
        if scene.finished:
            self.tell_result(scene)
            return
        self._result_told = []
        if scene.evening.podium and not (before and before.evening.podium):
            self.say("", *standings.evening(scene))
        if round and (before is None or before.table.round != round):
            aim = f"{scene.variant.target_word} {scene.table.target}"
            self.say("", f"{scene.round_title(round)}, {aim}. {standings.lead(scene)}")

    async def choose(self, prompt: Prompt) -> Choice:
        if not self._keys_told:
            self._tell_keys(prompt)
        while True:
            typed = (await self._read(self._asking(prompt))).lower()
            if choice := _with_numbers(prompt, typed):
                return choice
            command = prompt.command(typed) or _by_label(prompt, typed)
            if command is Command.COACH:
                self._tell_advice(prompt)
            elif command is Command.STANDINGS and self._scene:
                self.say(*standings.evening(self._scene))
            elif command is Command.REROLL:
                return Choice(command, prompt.best_reroll)
            elif command:
                return Choice(command)
            elif typed == _VIEW and self._scene:
                self.say(*standings.sheet(self._scene))
            else:
                self._tell_keys(prompt)

    async def ask(self, question: str) -> str | None:
        return await self._read(f"{question} ") or None

    def _asking(self, prompt: Prompt) -> str:
        turn = self._scene and self._scene.turn
        faces = enumerate(turn.dice if turn else (), 1)
        lying = ", ".join(f"die {position} is {face}" for position, face in faces)
        hints = ", ".join(_hint(command, prompt) for command in prompt.moves or prompt.others)
        return f"{f'{lying.capitalize()}. ' if lying else ''}{prompt.text} ({hints}) "

    def _tell_keys(self, prompt: Prompt) -> None:
        self._keys_told = True
        hints = ", ".join(_hint(command, prompt) for command in prompt.others)
        self.say(f"Other keys, each with Enter: {hints}, {_VIEW} view the sheet, ? keys.")

    def _tell_advice(self, prompt: Prompt) -> None:
        for option in prompt.options:
            noun = "Die" if len(option.reroll) == 1 else "Dice"
            dice = listed([str(position) for position in option.reroll])
            self.say(f"{noun} {dice} again: {percent(option.chance)} to hit.")

    async def _read(self, question: str) -> str:
        if question != self._question:
            self._end_question()
            self._question = question
            print(question, end="", file=self._out, flush=True)
        self._reading = self._reading or _read_on_a_thread(self._out)
        line = await asyncio.shield(self._reading)
        self._reading = self._question = None
        if line is None:
            raise EOFError
        return line

    def _end_question(self) -> None:
        if self._question is not None:
            self._question = None
            print(file=self._out)


def _read_on_a_thread(out: TextIO) -> asyncio.Future[str | None]:
    """On a daemon's, since Python would not exit while an executor's waits for a line."""
    line: Future[str | None] = Future()

    def read() -> None:
        try:
            line.set_result(read_line(out))
        except OSError as error:
            line.set_exception(error)

    threading.Thread(target=read, daemon=True).start()
    return asyncio.wrap_future(line)


def _with_numbers(prompt: Prompt, typed: str) -> Choice | None:
    digits = "".join(typed.replace(",", " ").replace("+", " ").split())
    for command in {Command.REROLL, Command.FACES}.intersection(prompt.moves):
        if digits.isdecimal():
            return Choice(command, tuple(map(int, digits)))
    return None


def _by_label(prompt: Prompt, typed: str) -> Command | None:
    return next((each for each in (*prompt.moves, *prompt.others) if each.label == typed), None)


def _hint(command: Command, prompt: Prompt) -> str:
    if command is Command.REROLL:
        return "their numbers" + (", Enter for the best" if prompt.options else "")
    if command is Command.FACES:
        return "or the faces"
    return f"{command.key} {command.label}" if command.key.strip() else f"Enter to {command.label}"
