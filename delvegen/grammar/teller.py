"""Tracery for telling facts: the most specific wording that is true, and none twice.

`wedding+feud+winter` is a symbol that `#wedding#` may draw on when both tags hold. A rule
that names a missing fact is passed over. Two kinds of suffix are special: a hard topic
holds unless it is avoided, and another keeper's voice is borrowed rather than repeat a rule.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.grammar.facts import Facts, Unsayable, has_form, spoken, take_form
from delvegen.grammar.modifiers import modify
from delvegen.grammar.rules import Tag, parse
from delvegen.grammar.text import Part, Text, joined, sentences
from delvegen.grammar.tracer import Grammar

# A reader notices a repeated sentence, but not a repeated "that spring".
_NOTICEABLE = 40

Variant = tuple[frozenset[str], list[str]]


@lru_cache(maxsize=16)  # one folder takes several tellers of the story
def _variants_of(content: Content, subjects: tuple[str, ...]) -> dict[str, list[Variant]]:
    variants: dict[str, list[Variant]] = {}
    topics = frozenset(content.topics())
    for subject in subjects:
        for key, rules in content.grammar(subject).items():
            symbol, *tags = key.split("+")
            if content.avoid.isdisjoint(tags):
                variants.setdefault(symbol, []).append((frozenset(tags) - topics, rules))
    return variants


class Teller(Grammar):
    def __init__(
        self, content: Content, subjects: Iterable[str], stream: Stream, voices: Iterable[str] = ()
    ) -> None:
        super().__init__({}, stream)
        self.uses: Counter[tuple[str, str]] = Counter()  # by symbol and rule
        self._voices = frozenset(voices)
        self._variants = _variants_of(content, tuple(subjects))
        self._facts: Facts = {}
        self._tags: Collection[str] = ()
        self._drawn: list[tuple[str, str]] = []

    def knows(self, symbol: str) -> bool:
        return symbol in self._variants

    def is_in_rule_with(self, fact: str) -> bool:
        """For a fact that must not say again what another in the same wording says."""
        return any(f"#{fact}" in rule for _, rule in self._drawn)

    def starts_sentence(self, fact: str) -> bool:
        """For a fact that has a form which will do nowhere else."""
        return any(f". #{fact}#" in f". {rule}" for _, rule in self._drawn)

    def tell(self, symbol: str, facts: Facts, tags: Collection[str] = ()) -> Text:
        """Whole sentences, with their capitals."""
        return sentences(self.phrase(symbol, facts, tags))

    def phrase(self, symbol: str, facts: Facts, tags: Collection[str] = ()) -> list[Part]:
        """Words as they were written. A fact may call this while another telling is under way."""
        outer = self._facts, self._tags, self._pushed, self._steps
        self._facts, self._tags, self._pushed = facts, tags, {}
        try:
            return self.trace((Tag(symbol, (), ()),))
        finally:
            self._facts, self._tags, self._pushed, self._steps = outer
            if not self._facts:
                self._drawn.clear()

    def attempt(self, symbol: str, facts: Facts, tags: Collection[str] = ()) -> Text | None:
        """The words, or None where no wording fits these facts."""
        try:
            return tuple(self.phrase(symbol, facts, tags))
        except Unsayable:
            return None

    def _modified(self, tag: Tag, depth: int) -> Sequence[Part]:
        if tag.symbol not in self._facts:
            return super()._modified(tag, depth)
        fact, modifiers = self._facts[tag.symbol], list(tag.modifiers)
        while modifiers and has_form(fact, modifiers[0][0]):
            fact = take_form(fact, *modifiers.pop(0))
        text = spoken(fact)
        for name, words in modifiers:
            text = modify(joined(text), name, words)
        return text

    def _symbol(self, name: str, out: list[Part], depth: int) -> None:
        if self._is_pushed(name):
            return super()._symbol(name, out, depth)
        if name in self._facts:
            return out.extend(spoken(self._facts[name]))
        self._step(name, depth)
        start, drawn = len(out), len(self._drawn)
        for equals in self._ranked(name):
            while equals:
                rule = equals.pop(self.stream.below(len(equals)))
                self._drawn.append((name, rule))
                self.uses[name, rule] += 1
                try:
                    return self._run(parse(rule), out, depth + 1)
                except Unsayable:
                    self.uses.subtract(self._drawn[drawn:])
                    del out[start:], self._drawn[drawn:]
        raise Unsayable(f"No wording of #{name}# fits the facts.")

    def _ranked(self, name: str) -> list[list[str]]:
        """The rules that may be used, in groups of equal merit, the best first."""
        groups: dict[tuple[int, int], list[str]] = {}
        for tags, rules in self._variants.get(name, ()):
            unmet = [tag for tag in tags if tag not in self._tags]
            if self._voices.issuperset(unmet):
                for rule in rules:
                    wear = 2 * self.uses.get((name, rule), 0)
                    if unmet:
                        wear += 1 if len(rule) > _NOTICEABLE else 1_000
                    groups.setdefault((wear, -len(tags)), []).append(rule)
        return [groups[merit] for merit in sorted(groups)]
