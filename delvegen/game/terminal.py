"""Lines out and lines in. Everything else in the game is the same on a terminal and in a pipe."""

import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Literal, TypeVar

from delvegen.errors import DelvegenError, printable

T = TypeVar("T")
Tone = Literal["", "strong", "faint", "good", "bad", "wary", "water", "lesson"]

_CODES = {"strong": 1, "faint": 2, "bad": 31, "good": 32, "wary": 33, "water": 34, "lesson": 36}
_NARROWEST, _WIDEST = 40, 88
_LONGEST_ANSWER = 200


class Leaving(Exception):
    """The player has asked to stop, or the input has run out."""


class Terminal:
    def __init__(self) -> None:
        on_screen = sys.stdout.isatty()
        columns = shutil.get_terminal_size().columns if on_screen else 80
        self.width = max(_NARROWEST, min(_WIDEST, columns - 1))
        self._is_coloured = on_screen and not os.environ.get("NO_COLOR")
        self._is_typed = sys.stdin is not None and sys.stdin.isatty()
        self._is_spaced = True
        self._topic = ""  # of the last heading or label
        if self._is_typed and on_screen:
            with suppress(ImportError):
                import readline  # noqa: F401  (which gives input() its arrow keys)

    def read(self, prompt: str) -> str:
        """One line. Override this and `write` to play through something else."""
        if self._is_typed:
            return input(prompt)
        self.write(prompt)
        line = sys.stdin.buffer.readline().decode(errors="replace") if sys.stdin else ""
        if not line:
            raise EOFError
        self.write(_one_line(line)[:_LONGEST_ANSWER] + "\n")
        return line

    def write(self, text: str) -> None:
        sys.stdout.write(text)
        sys.stdout.flush()

    def paint(self, text: str, tone: Tone) -> str:
        return f"\x1b[{_CODES[tone]}m{text}\x1b[0m" if tone and self._is_coloured else text

    def show(self, line: str) -> None:
        """A line that is laid out already."""
        self.write(line + "\n")
        self._is_spaced = not line

    def say(self, text: str, tone: Tone = "", lead: str = "") -> None:
        """A paragraph, hung from its `lead`. A no-break space keeps words together."""
        lines = textwrap.wrap(text, self.width - len(lead), break_on_hyphens=False)
        for number, line in enumerate(lines):
            margin = " " * len(lead) if number else lead
            self.show(self.paint((margin + line).replace("\xa0", " "), tone))

    def gap(self) -> None:
        if not self._is_spaced:
            self.show("")

    def heading(self, title: str) -> None:
        """Like a label, it is left out where the reader is under it already."""
        self.gap()
        if title != self._topic:
            self.say(f"── {title} ".ljust(self.width, "─"), "strong")
        self._topic = title

    def label(self, title: str, short: str) -> None:
        if title != self._topic:
            self.gap()
            self.say(short, "faint")
        self._topic = title

    def ask(self, prompt: str, understand: Callable[[str], T]) -> T:
        """Ask until the answer is understood. `understand` raises to say what is wrong."""
        while True:
            try:
                answer = _one_line(self.read(f"{prompt} > ")).lower()
            except EOFError:
                self.show("")
                raise Leaving from None
            self._is_spaced = False
            if answer in ("q", "quit", "exit"):
                raise Leaving
            try:
                if len(answer) > _LONGEST_ANSWER:
                    raise DelvegenError("That is too long. A word or two will do.")
                return understand(answer)
            except DelvegenError as error:
                self.say(str(error), "wary")


def unbroken(phrases: Iterable[str], between: str = ", ") -> str:
    """A list that `Terminal.say` will wrap between its phrases, and never inside one."""
    return between.join(phrase.replace(" ", "\xa0") for phrase in phrases)


def _one_line(line: str) -> str:
    return " ".join(printable(line).split())
