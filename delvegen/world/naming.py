"""Place names, from patterns such as "the {epithet} Fells" and the lists in words/places.yaml."""

import re
from collections.abc import Sequence

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.errors import DelvegenError, unknown

SLOT = re.compile(r"\{(\w+)\}")
_TRIES = 5
# Such as the join in "Fellley" or "Ashshaw".
_CLUMSY = re.compile(r"(.)\1\1|(\w{2,})\2|hh|ww|yy", re.IGNORECASE)


class Namer:
    """Deals each list like a deck, so no word comes twice until all have come once."""

    def __init__(self, content: Content, stream: Stream) -> None:
        self._words = content.words("places")
        self._stream = stream
        self._decks: dict[Sequence[str], list[str]] = {}
        self._taken: set[str] = set()

    def name(self, patterns: tuple[str, ...]) -> str:
        """A name that no other place on the map has."""
        attempt = 0
        while True:
            name = self._fill(self._deal(patterns, patterns))
            for _ in range(attempt // _TRIES):
                article = "the " if name.startswith("the ") else ""
                name = f"{article}{self._fill('{quarter}')} {name.removeprefix(article)}"
            attempt += 1
            if name not in self._taken and (attempt > _TRIES or not _CLUMSY.search(name)):
                self._taken.add(name)
                return name

    def _fill(self, pattern: str) -> str:
        return SLOT.sub(self._word, pattern)

    def _word(self, slot: re.Match[str]) -> str:
        if not self._words.get(slot[1]):
            raise DelvegenError(unknown("list in words/places.yaml", slot[1], self._words))
        return self._deal(slot[1], self._words[slot[1]])

    def _deal(self, key: Sequence[str], options: Sequence[str]) -> str:
        if not self._decks.get(key):
            self._decks[key] = list(options)
        deck = self._decks[key]
        return deck.pop(self._stream.below(len(deck)))
