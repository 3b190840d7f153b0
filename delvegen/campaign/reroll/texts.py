"""Reach every piece of told text in a chronicle or a packet, however deep it lies."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

from delvegen.grammar import Name, Part, Ref, Text, english, plain, referred_to
from delvegen.grammar.text import joined

T = TypeVar("T")


def edited(told: T, edit: Callable[[Text], Text]) -> T:
    """A tuple of ids looks like text too, so an edit must leave alone what it does not know."""
    found: Any = told
    if isinstance(told, Struct):
        found = replace(told, **edited(asdict(told), edit))
    elif isinstance(told, dict):
        found = {key: edited(each, edit) for key, each in told.items()}
    elif isinstance(told, tuple):
        is_text = all(isinstance(each, str | Ref) for each in told)
        found = edit(told) if is_text else tuple(edited(each, edit) for each in told)
    return cast(T, found)


def named_in(told: object) -> set[str]:
    ids: set[str] = set()

    def look(text: Text) -> Text:
        ids.update(referred_to(text))
        return text

    edited(told, look)
    return ids


def spelt(told: T, names: Mapping[str, Name]) -> T:
    return edited(told, lambda text: (plain(text, names),))


def rephrased(told: T, phrases: Mapping[str, str]) -> T:
    """Swap whole phrases that entered the text as facts, such as a motto, however capitalised."""
    cases: tuple[Callable[[str], str], ...] = (english.title_case, english.capitalize, str)
    swaps = {case(old): case(new) for case in cases for old, new in phrases.items() if old}
    if not swaps:
        return told
    longest_first = "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
    phrase = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)")

    def swap(part: Part) -> Part:
        return phrase.sub(lambda old: swaps[old[0]], part) if isinstance(part, str) else part

    return edited(told, lambda text: tuple(map(swap, text)))


def spliced(told: T, old: Text, new: Text) -> T:
    """Put one run of sentences in the place of another, wherever it stands whole."""
    wanted = _letters(old)

    def splice(text: Text) -> Text:
        letters = _letters(text)
        for start in range(len(letters) - len(wanted) + 1):
            if letters[start] == wanted[0] and letters[start : start + len(wanted)] == wanted:
                return joined([*letters[:start], *new, *letters[start + len(wanted) :]])
        return text

    return edited(told, splice) if wanted else told


def _letters(text: Text) -> list[Part]:
    return [each for part in text for each in (part if isinstance(part, str) else [part])]
