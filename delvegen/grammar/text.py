"""Told text is parts: plain runs, and references to things that have names.

A name is stored once and looked up when the text is laid out, so renaming changes no prose
and each output format can link and escape in its own way.
"""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from delvegen.grammar import english


class Name(Struct, frozen=True, omit_defaults=True):
    full: str  # with its article, if it takes one: "the Drowned Stair"
    short: str = ""
    after: str = ""  # the id of a namesake, whose name goes first: "Orrim's" + "Door"


class Ref(Struct, frozen=True, omit_defaults=True):
    id: str
    form: str = "full"  # or "short"
    possessive: bool = False
    capital: bool = False

    def spell(self, names: Mapping[str, Name]) -> str:
        name = names[self.id]
        spelt = (name.short or name.full) if self.form == "short" else name.full
        if name.after:
            spelt = f"{Ref(name.after, 'short', possessive=True).spell(names)} {spelt}"
        has_article = spelt.startswith("the ")
        if self.possessive:
            spelt = english.possessive(spelt, is_plural=has_article)
        # Only an article takes a capital: the rest of a name may be the user's own spelling.
        return english.capitalize(spelt) if self.capital and has_article else spelt


Part = str | Ref
Text = tuple[Part, ...]


def plain(text: Iterable[Part], names: Mapping[str, Name]) -> str:
    return "".join(part if isinstance(part, str) else part.spell(names) for part in text)


def referred_to(parts: Iterable[object]) -> list[str]:
    """The id of each name that is spoken, in order."""
    return [part.id for part in parts if isinstance(part, Ref)]


def joined(parts: Iterable[Part]) -> Text:
    """The same text, with neighbouring plain runs made one."""
    merged: list[Part] = []
    for part in parts:
        if merged and isinstance(part, str) and isinstance(merged[-1], str):
            merged[-1] += part
        elif part:
            merged.append(part)
    return tuple(merged)


def capital(part: Part) -> Part:
    return english.capitalize(part) if isinstance(part, str) else replace(part, capital=True)


def sentences(parts: Iterable[Part]) -> Text:
    """Give a capital to each part that starts a sentence or a line, so writers need not."""
    done: list[Part] = []
    tail = "\n"
    for part in parts:
        if part:
            starts = tail.rstrip("“(").endswith((". ", "? ", "! ", ".” ", ".) ", "\n"))
            done.append(capital(part) if starts or tail.endswith(", “") else part)
            tail = tail[-4:] + part[-6:] if isinstance(part, str) else "name"
    return joined(done)
