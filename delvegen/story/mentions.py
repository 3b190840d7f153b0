"""How much of a name to give: a stranger is introduced, and a friend goes by a short name.

A wording cannot know who has been met, so it leaves a `Mention`, and that is settled only
when the passage has its place in the book.
"""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from delvegen.grammar import Name, Part, Ref, Text, english
from delvegen.grammar.text import joined

_FORGOTTEN_AFTER = 16  # paragraphs


class Mention(Ref, frozen=True):
    role: str = ""  # "the brewer", to go before the name of a stranger


def _plain(mention: Mention, form: str) -> Ref:
    return Ref(mention.id, form, mention.possessive, mention.capital)


def in_form(text: Iterable[Part], form: str) -> Text:
    """Every mention in one form, for a line that stands outside the story."""
    return joined(_plain(part, form) if isinstance(part, Mention) else part for part in text)


class Reader:
    """What someone who has read this far knows."""

    def __init__(self, names: Mapping[str, Name]) -> None:
        self._names = names
        self.paragraph = 0
        self._met: dict[str, int] = {}
        self._bearers: dict[str, str] = {}  # by short name, the last to go by it

    def has_met(self, thing_id: str) -> bool:
        return thing_id in self._met

    def read(self, text: Iterable[Part]) -> Text:
        return joined(each for part in text for each in self._settle(part))

    def _settle(self, part: Part) -> list[Part]:
        if isinstance(part, str):
            return [part]
        last = self._met.get(part.id)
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
        if not part.role:
            return [_plain(part, "full")]
        role = english.capitalize(part.role) if part.capital else part.role
        called = "called " if self._names[part.id].full.startswith("the ") else ""
        return [f"{role} {called}", Ref(part.id, "full", part.possessive)]
