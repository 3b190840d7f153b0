"""Tracery's modifiers, on text that may hold references."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from delvegen import limits
from delvegen.errors import DelvegenError, unknown
from delvegen.grammar import english
from delvegen.grammar.text import Part, capital, joined


def _first_plural(text: str) -> str:
    first, space, rest = text.partition(" ")
    return english.plural(first) + space + rest


def _replace(text: str, old: str = "", new: str = "", *_: str) -> str:
    size = len(text) + text.count(old) * (len(new) - len(old))
    limits.refuse_above(limits.FILE_BYTES, size, "The length of the text")
    return text.replace(old, new) if old else text


_FIRST, _LAST, _EVERY = slice(1), slice(-1, None), slice(None)

# Each modifier, and the parts that it touches. References are left as they are.
MODIFIERS: dict[str, tuple[Callable[..., str], slice]] = {
    "a": (english.with_article, _FIRST),
    "capitalize": (english.capitalize, _FIRST),
    "capitalizeAll": (english.capitalize_all, _EVERY),
    "comma": (lambda text: text if text.endswith(tuple(",.?!")) else text + ",", _LAST),
    "ed": (english.past, _FIRST),
    "firstS": (_first_plural, _FIRST),
    "inQuotes": (lambda text: f'"{text}"', _EVERY),
    "lowercase": (str.lower, _EVERY),
    "possessive": (lambda text: english.possessive(text, is_plural=text[-2:] != "ss"), _LAST),
    "replace": (_replace, _EVERY),
    "s": (english.plural, _LAST),
    "title": (english.title_case, _EVERY),
    "uppercase": (str.upper, _EVERY),
}


def modify(text: Sequence[Part], name: str, words: Sequence[str]) -> list[Part]:
    if name not in MODIFIERS:
        raise DelvegenError(unknown("modifier", name, MODIFIERS))
    change, touched = MODIFIERS[name]
    parts = list(text if len(text) == 1 and text[0] else joined(text))
    for index in range(len(parts))[touched]:
        part = parts[index]
        if isinstance(part, str):
            parts[index] = change(part, *words) if name == "replace" else change(part)
        elif name == "capitalize":
            parts[index] = capital(part)
        elif name == "possessive":
            parts[index] = replace(part, possessive=True)
    return parts
