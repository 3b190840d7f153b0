"""Paragraphs as they are written, and the reader who follows them."""

from collections.abc import Iterable

from delvegen.grammar import Part, Text
from delvegen.record.events import Event
from delvegen.story.chronicle import Passage
from delvegen.story.mentions import Reader, in_form
from delvegen.story.narrator import tidy

_NAME = 8  # characters, about


class Page:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self._passages: list[Passage] = []
        self._parts: list[Part] = []
        self._events: list[str] = []

    @property
    def length(self) -> int:
        """Of the paragraph in hand, in characters."""
        return sum(len(part) if isinstance(part, str) else _NAME for part in self._parts)

    def add(self, text: Iterable[Part] | None, *events: Event) -> Text:
        if read := self.reader.read(tidy(text or ())):
            self._parts += [" ", *read]
            self._events += [event.id for event in events if event.id not in self._events]
        return read

    def add_verse(self, verse: Text, *events: Event) -> None:
        self.end_paragraph()
        lines = tidy(in_form(verse, "short"))
        self._passages.append(Passage(lines, tuple(event.id for event in events), verse=True))

    def end_paragraph(self) -> None:
        if self._parts:
            self._passages.append(Passage(tidy(self._parts), tuple(self._events)))
            self._parts, self._events = [], []
            self.reader.paragraph += 1

    def turn(self) -> tuple[Passage, ...]:
        """All that has been written since the last turn."""
        self.end_paragraph()
        passages, self._passages = tuple(self._passages), []
        return passages
