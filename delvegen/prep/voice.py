"""The teller of `grammars/prep/packets/`, where one rule may fill several cells, parted by `|`."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.grammar import Facts, Name, Part, Teller, Text
from delvegen.grammar.rules import Rule
from delvegen.story.mentions import Reader
from delvegen.story.narrator import tidy

SUBJECT, BREAK = "prep/packets", " | "


class Voice(Teller):
    def __init__(self, content: Content) -> None:
        super().__init__(content, [SUBJECT], Stream())
        self.built_on: tuple[tuple[str, str], ...] = ()  # the rules behind the last telling
        self._pinned: dict[str, int] = {}
        self._hands: dict[str, tuple[int, int]] = {}

    def trace(self, rule: Rule) -> list[Part]:
        parts = super().trace(rule)
        self.built_on = tuple(self._drawn)
        return parts

    def is_fresh(self) -> bool:
        """Whether the last telling was the first use of the rule that gave it its cells."""
        return all(self.uses[drawn] == 1 for drawn in self.built_on if BREAK in drawn[1])

    def numbered(
        self, symbol: str, number: int, facts: Facts, tags: Collection[str]
    ) -> Text | None:
        """The wording with this number, whatever has been told before."""
        self._pinned = {symbol: number}
        try:
            return self.attempt(symbol, facts, tags)
        finally:
            self._pinned = {}

    def best(self, symbol: str, facts: Facts, tags: Collection[str]) -> Text | None:
        """The most specific wording, however often it has been told."""
        worn, self.uses = self.uses, Counter()
        try:
            return self.attempt(symbol, facts, tags)
        finally:
            self.uses = worn

    def dealt(
        self, symbol: str, hand: int, hands: int, facts: Facts, tags: Collection[str]
    ) -> Text | None:
        """The wordings are dealt out like cards, so two hands never share one."""
        self._hands = {symbol: (hand, hands)}
        try:
            return self.attempt(symbol, facts, tags)
        finally:
            self._hands = {}

    def _ranked(self, name: str) -> list[list[str]]:
        if name in self._hands:
            hand, hands = self._hands[name]
            pack = [(tags, rule) for tags, some in self._variants.get(name, ()) for rule in some]
            return [[rule for tags, rule in pack[hand::hands] if tags <= {*self._tags}]]
        if name not in self._pinned:
            return super()._ranked(name)
        variants = self._variants.get(name, ())
        rules = [rule for tags, some in variants if tags <= {*self._tags} for rule in some]
        return [[rules[(self._pinned[name] + n) % len(rules)]] for n in range(len(rules))]


def split(text: Iterable[Part]) -> list[list[Part]]:
    cells: list[list[Part]] = [[]]
    for part in tidy(text):
        first, *rest = part.split(BREAK) if isinstance(part, str) else [part]
        cells[-1].append(first)
        cells += [[each] for each in rest]
    return cells


def finished(cells: Iterable[Iterable[Part]], names: Mapping[str, Name]) -> tuple[Text, ...]:
    """An item stands alone, so everyone in it is introduced once."""
    reader = Reader(names)
    return tuple(reader.read(tidy(cell)) for cell in cells)
