"""Prompts: someone with a problem, a complication and a choice.

Each wording is a whole prompt. They are dealt like cards, so none comes twice until all have come.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import TypeVar

from delvegen.errors import DelvegenError, unknown
from delvegen.grammar import Ref, Teller, Text
from delvegen.grammar.facts import Unsayable
from delvegen.grammar.rules import Tag, parse, walk
from delvegen.prep.prompt_cast import PAST, Cast
from delvegen.prep.situation import Situation
from delvegen.prep.tables import PromptKind
from delvegen.story.mentions import Reader
from delvegen.story.narrator import tidy

T = TypeVar("T")
Prompt = tuple[str, Text]  # its kind, and its words
_CASTINGS = 3  # a cast may lack a form that another has, such as a relic's maker


def write_prompts(
    now: Situation, kind: str | None, number: int, about: str | None = None
) -> list[Prompt]:
    """Without a kind they are mixed. Asking for more leaves the first ones as they were."""
    return list(islice(deal_prompts(now, kind, about), number))


def deal_prompts(now: Situation, kind: str | None, about: str | None = None) -> Iterator[Prompt]:
    kinds = now.content.table("prep/prompts", PromptKind).ids()
    if kind is not None and kind.lower() not in kinds:
        raise DelvegenError(unknown("kind of prompt", kind, kinds))
    order = [kind.lower()] if kind else now.stream("prompts", now.record.turns).shuffled(kinds)
    return _endless(Cast(now, about), order)


def _endless(cast: Cast, kinds: list[str]) -> Iterator[Prompt]:
    # A kind's grammar is read only when its first prompt is wanted.
    deck = cache(lambda kind: _Deck(cast, kind))

    def deal(kind: str, fallback: bool) -> Iterator[Prompt]:
        yield from deck(kind).deal(fallback)

    while True:
        is_empty = True
        for fallback in (False, True):
            for prompt in _in_turn([deal(kind, fallback) for kind in kinds]):
                is_empty = False
                yield prompt
        if is_empty:
            advice = "Try another kind, or none." if cast.about else "Try an earlier --as-of."
            raise DelvegenError(f"No prompt fits this hold as it stands. {advice}")


class _Deck(Teller):
    def __init__(self, cast: Cast, kind: str) -> None:
        now = cast.now
        stream = now.stream("prompts", now.record.turns, kind, cast.about)
        super().__init__(now.content, [f"prep/prompts/{kind}"], stream)
        self._cast, self._kind, self._tags = cast, kind, now.tags
        self._wordings = [rule for equals in self._ranked(f"prompt/{kind}") for rule in equals]
        self._wants = cache(self._named_in)
        self._has_aired = False  # a secret is quoted whole, so one in a round is enough
        if not self.knows(f"prompt/{kind}"):
            raise DelvegenError(f"grammars/prep/prompts/{kind}.json needs 'prompt/{kind}'.")

    def deal(self, fallback: bool) -> Iterator[Prompt]:
        """One round. Two in three are about the past, for as long as there are any such.

        The `fallback` wordings are those that would do for any subject.
        """
        rules, self._has_aired = self.stream.shuffled(self._wordings), False
        rules = [rule for rule in rules if ("#matter" in rule) == fallback]
        now = self._cast.now
        if now.record.turns <= now.hold.charter.founded + 1:
            return self._told(rules)  # with no past to look for, no rule is parsed in vain
        past = self._told(rule for rule in rules if PAST & self._wants(rule))
        present = self._told(rule for rule in rules if not PAST & self._wants(rule))
        return _in_turn([past, past, present])

    def _told(self, rules: Iterable[str]) -> Iterator[Prompt]:
        for rule in rules:
            airs = "#secret#" in rule
            for _ in range(0 if airs and self._has_aired else _CASTINGS):
                if (text := self._cast_and_tell(rule)) and self._cast.keeps_to_subject(text):
                    self._has_aired |= airs
                    yield self._kind, text
                    break

    def _cast_and_tell(self, rule: str) -> Text | None:
        if not (facts := self._cast.facts(self._wants(rule), self.stream)):
            return None
        self._facts = facts
        try:
            parts = tidy(self.trace(parse(rule)))
        except Unsayable:
            return None
        reader = Reader(self._cast.now.record.names)
        # A short name stays short: "the Duke of Harnby" is not "of the Duchy of Harnby".
        reader.read(part for part in parts if isinstance(part, Ref) and part.form == "short")
        return reader.read(parts)

    def _named_in(self, rule: str) -> frozenset[str]:
        """The facts and symbols in a rule, and in the rules of those symbols."""
        named, rules = set[str](), [rule]
        for each in rules:
            for piece in walk(parse(each)):
                if isinstance(piece, Tag) and piece.symbol not in named:
                    named.add(piece.symbol)
                    rules += (r for _, some in self._variants.get(piece.symbol, ()) for r in some)
        return frozenset(named)


def _in_turn(piles: list[Iterator[T]]) -> Iterator[T]:
    """One from each pile in turn, until all are empty."""
    while piles:
        left = []
        for pile in piles:
            for item in islice(pile, 1):
                left.append(pile)
                yield item
        piles = left
