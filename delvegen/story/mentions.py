"""How much of a name to give: a stranger is introduced, and a friend goes by a short name.

A wording cannot know who has been met, so it leaves a `Mention`, and that is settled only
when the passage has its place in the book.
"""

import re
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from delvegen.grammar import Name, Part, Ref, Text, english
from delvegen.grammar.text import joined
from delvegen.story.pronouns import brings_in_another, pronoun, speaks_of

_FORGOTTEN_AFTER = 16  # paragraphs
_IN_MIND = 260  # characters after a name, within which a pronoun will do
_NEARBY = 40  # characters on either side of a name, within which its role would be an echo
_UNDERGONE = re.compile(r"\bthe ([a-z]{3,}ing|rescue|death|exile|return|trial) of $")
_ADJECTIVE = re.compile(r"(?i)\b(?:the late|poor|old|young|little|dear|dead) $")


class Mention(Ref, frozen=True):
    role: str = ""  # "the brewer", to go before the name of a stranger
    is_thing: bool = False  # a beast or a relic, whose name might be taken for more description


def _plain(mention: Mention, form: str) -> Ref:
    return Ref(mention.id, form, mention.possessive, mention.capital)


def in_form(text: Iterable[Part], form: str) -> Text:
    """Every mention in one form, for a line that stands outside the story."""
    return joined(_plain(part, form) if isinstance(part, Mention) else part for part in text)


def _jars(role: str, before: str, after: str) -> bool:
    """As in "the brewer Dagna was brewing", or "poor the brewer Dagna"."""
    stem = role.rpartition(" ")[2].removesuffix("ling").removesuffix("er")
    nearby = before[-_NEARBY:] + after[:_NEARBY]
    echoes = len(stem) > 3 and role.islower() and f" {stem}" in nearby
    return echoes or bool(_ADJECTIVE.search(before[-_NEARBY:]))


class Reader:
    """What someone who has read this far knows."""

    def __init__(self, names: Mapping[str, Name], sexes: Mapping[str, str] | None = None) -> None:
        """Those whose sex is given may be called "she" or "he" where that is clear."""
        self._names, self._sexes = names, sexes or {}
        self.paragraph = 0
        self._met: dict[str, int] = {}
        self._bearers: dict[str, str] = {}  # by short name, the last to go by it
        self._roles: dict[str, str] = {}  # what each was introduced as
        self._named: dict[str, int] = {}  # where in this passage each person was last named
        self._last = (-1, "")  # the paragraph and words of the passage before

    def has_met(self, thing_id: str) -> bool:
        return thing_id in self._met

    def known_as(self, thing_id: str) -> str:
        """The craft or office by which someone was introduced, if by any."""
        return self._roles.get(thing_id, "").removeprefix("the ")

    def read(self, text: Iterable[Part]) -> Text:
        """A pronoun reaches back past the start of a passage only to carry on about one person."""
        parts = joined(text)
        before, self._named = self._carried_on(parts)
        done: list[Part] = []
        for part, after in zip(parts, (*parts[1:], ""), strict=False):
            word = self._pronoun(part, before, after) if isinstance(part, Ref) else None
            if isinstance(part, Ref) and not word and (own := self._own(part, before, after)):
                done[-1], word = str(done[-1]).removesuffix(own[0]), own[1]
            done += [word] if word else self._settle(part, before, after)
            if isinstance(part, Ref) and part.id in self._sexes and not word:
                self._named[part.id] = len(before)
            before += word or (part if isinstance(part, str) else "Name")
        self._last = (self.paragraph, before)
        return joined(done)

    def _carried_on(self, parts: Text) -> tuple[str, dict[str, int]]:
        """The sentence before, if it is in this paragraph and about whoever is named first."""
        paragraph, words = self._last
        first = next((x.id for x in parts[:1] if isinstance(x, Ref)), "")
        sex, sentence = self._sexes.get(first), re.split(r"(?<=[.!?]) ", words)[-1]
        alike = [who for who in self._named if self._sexes[who] == sex]
        if sex and paragraph == self.paragraph and alike == [first] and speaks_of(sex, sentence):
            return f"{sentence} ", {first: 0}
        return "", {}

    def _pronoun(self, mention: Ref, before: str, after: Part) -> str | None:
        sex, last = self._sexes.get(mention.id), self._named.get(mention.id)
        in_speech = before.count("“") > before.count("”")
        if not sex or last is None or in_speech or len(before) - last > _IN_MIND:
            return None
        # A writer who asks for a name gets one, unless it would make "of Tarn, and Tarn's axe".
        echoes = mention.possessive and not re.search(r"[.!?]", before[last:])
        if not (echoes or (isinstance(mention, Mention) and mention.role)):
            return None
        if not echoes and brings_in_another(before[last:]):
            return None
        rivals = (
            at for who, at in self._named.items() if who != mention.id and self._sexes[who] == sex
        )
        if any(last - at < (0 if echoes else _IN_MIND) for at in rivals):
            return None
        word = pronoun(sex, before, after if isinstance(after, str) else "", mention.possessive)
        return english.capitalize(word) if word and mention.capital else word

    def _own(self, mention: Ref, before: str, after: Part) -> tuple[str, str] | None:
        """The words to take back, and what to put, for "Tarn made light of the rescue of Tarn"."""
        undergone = _UNDERGONE.search(before[-_NEARBY:])
        if not undergone or mention.possessive or str(after).startswith(" and "):
            return None
        their = self._pronoun(Ref(mention.id, possessive=True), before, f" {undergone[1]}")
        return (undergone[0], f"{their} {undergone[1]}") if their else None

    def _settle(self, part: Part, before: str, after: Part) -> list[Part]:
        if isinstance(part, str):
            return [part]
        last = self._met.get(part.id)
        kind = part.role if isinstance(part, Mention) and part.is_thing else ""
        if kind and part.possessive and last is None:  # "the wasp's nest", for its name can wait
            return [f"{english.capitalize(kind) if part.capital else kind}'s"]
        self._met[part.id] = self.paragraph
        short = self._names[part.id].short
        is_ambiguous = self._bearers.get(short, part.id) != part.id
        if short:
            self._bearers[short] = part.id
        if not isinstance(part, Mention):
            # Nobody is met for the first time by a short name alone.
            return [replace(part, form="full") if last is None else part]
        if last is not None and self.paragraph - last < _FORGOTTEN_AFTER and not is_ambiguous:
            return [_plain(part, "short")]
        is_needed = kind and last is None
        jars = not is_needed and _jars(part.role, before, after if isinstance(after, str) else "")
        # The old miner, brought back as "the Priest", would be taken for somebody new.
        known_as = self._roles.setdefault(part.id, part.role) if part.role else ""
        has_changed = known_as != part.role and not part.role.startswith("the former ")
        if not part.role or jars or has_changed or (part.possessive and last is not None):
            return [_plain(part, "full")]
        role = english.capitalize(part.role) if part.capital else part.role
        called = "called " * (part.is_thing or self._names[part.id].full.startswith("the "))
        return [f"{role} {called}", Ref(part.id, "full", part.possessive)]
