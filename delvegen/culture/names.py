"""Names for dwarves, clans, holds, relics, foes and foreigners."""

from collections.abc import Collection
from itertools import zip_longest
from math import lcm

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.errors import DelvegenError, unknown
from delvegen.grammar.text import Name

FOE_STYLES = ("warlord", "beast", "dead", "horror")


def foreigner(content: Content, people: str, sex: str, stream: Stream) -> Name:
    """One of another people. A people with no lists of its own is named as strangers are."""
    from delvegen.culture.provider import provider_on

    provider = provider_on(content, stream)
    first = provider.foreign_first_name(people, sex)
    return Name(provider.foreign_name(people, first=first), first)


def hold_name(content: Content, stream: Stream, tags: Collection[str]) -> str:
    """One word, whose first half more often than not comes from the land."""
    words = content.words("holds")
    local = [head for tag in sorted(tags) for head in words.get(f"head_{tag}", ())]
    head = stream.pick(local if local and stream.chance(60) else words["head"])
    # A letter doubled across the join, or a word said twice, is hard to read aloud.
    tails = [t for t in words["tail"] if t[0] != head[-1] and t[:3] not in head.lower()]
    return head + stream.pick(tails or words["tail"])


def first_hold_name(content: Content, seed: str, land: Collection[str]) -> str:
    return hold_name(content, Stream(seed, "hold name"), land)


class Namer:
    """Deals names by number, so that a name never depends on which others were given."""

    def __init__(self, content: Content, stream: Stream) -> None:
        self._words = content.words("names")
        self._stream = stream
        self._decks: dict[str, list[str]] = {}

    def given(self, sex: str, index: int) -> str:
        key = f"given_{sex}"
        if key not in self._decks:
            self._decks[key] = self._by_initial(key, half_turn=sex == "male")
        return self._deal(key, index)

    def clan(self, index: int) -> str:
        head, tail = self._pair("clan_head", "clan_tail", index)
        return head + tail[head.endswith(2 * tail[:1]) :]  # no letter three times running

    def relic(self, index: int) -> str:
        return self._deal("relic", index)

    def foe(self, style: str, index: int) -> Name:
        if style not in FOE_STYLES:
            raise DelvegenError(unknown("style of name", style, FOE_STYLES))
        if f"{style}_epithet" not in self._words:
            name = self._deal(style, index)
            return Name(name, name)
        name, epithet = self._pair(style, f"{style}_epithet", index)
        return Name(f"{name} {epithet}", name)

    def _shuffled(self, key: str) -> list[str]:
        if key not in self._words:
            raise DelvegenError(unknown("list of names", key, self._words))
        return self._stream.branch(key).shuffled(list(dict.fromkeys(self._words[key])))

    def _deck(self, key: str) -> list[str]:
        if key not in self._decks:
            self._decks[key] = self._shuffled(key)
        return self._decks[key]

    def _deal(self, key: str, index: int) -> str:
        deck = self._deck(key)
        return deck[index % len(deck)]

    def _pair(self, first: str, second: str, index: int) -> tuple[str, str]:
        # The second deck slips a place whenever both come round together, so every pair is met.
        slip = index // lcm(len(self._deck(first)), len(self._deck(second)))
        return self._deal(first, index), self._deal(second, index + slip)

    def _by_initial(self, key: str, half_turn: bool) -> list[str]:
        """One name for each initial in turn. The sexes start on opposite sides of one ring."""
        piles: dict[str, list[str]] = {}
        for name in self._shuffled(key):
            piles.setdefault(name[:1], []).append(name)
        ring = self._stream.branch("initials").shuffled(sorted(piles))
        start = len(ring) // 2 if half_turn else 0
        rounds = zip_longest(*(piles[initial] for initial in ring[start:] + ring[:start]))
        return [name for names in rounds for name in names if name]
