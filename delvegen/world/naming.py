"""Place names, from patterns such as "the {epithet} Fells" and the lists in words/places.yaml."""

import re
from collections.abc import Collection, Iterable, Sequence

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

    def name(self, patterns: tuple[str, ...], land: Iterable[str] = ()) -> str:
        """A name that no other place on the map has. `land` is the id and tags of its biome."""
        unfit = {word for tag in land for word in self._words.get(f"unfit_{tag}", ())}
        attempt = 0
        while True:
            name = self._fill(self._deal(patterns, patterns), unfit)
            for _ in range(attempt // _TRIES):
                article = "the " if name.startswith("the ") else ""
                name = f"{article}{self._word('quarter', unfit)} {name.removeprefix(article)}"
            attempt += 1
            if name not in self._taken and (attempt > _TRIES or not _CLUMSY.search(name)):
                self._taken.add(name)
                return name

    def _fill(self, pattern: str, unfit: Collection[str]) -> str:
        return SLOT.sub(lambda slot: self._word(slot[1], unfit), pattern)

    def _word(self, slot: str, unfit: Collection[str]) -> str:
        if not self._words.get(slot):
            raise DelvegenError(unknown("list in words/places.yaml", slot, self._words))
        return self._deal(slot, self._words[slot], unfit)

    def _deal(self, key: Sequence[str], options: Sequence[str], unfit: Collection[str] = ()) -> str:
        deck = self._decks.get(key, [])
        if all(word in unfit for word in deck):
            deck = self._decks[key] = list(options)
        fit = [word for word in deck if word not in unfit] or deck
        word = fit[self._stream.below(len(fit))]
        deck.remove(word)
        return word
