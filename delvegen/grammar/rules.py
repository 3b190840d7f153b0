"""Parse a Tracery rule once, into pieces that can be run many times."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import tracery

from delvegen import limits
from delvegen.errors import DelvegenError


class Action(NamedTuple):
    """`[target:one,other]` pushes, `[target:POP]` pops, and `[#rule#]` runs for its pushes."""

    target: str
    options: tuple["Rule", ...]


class Tag(NamedTuple):
    """`#[action]symbol.modifier(word)#`"""

    symbol: str
    modifiers: tuple[tuple[str, tuple[str, ...]], ...]
    actions: tuple[Action, ...]
    choices: tuple[str, ...] = ()  # the plain words of `#[or:one,other]or#`, which needs no push


Rule: TypeAlias = tuple["str | Tag | Action", ...]

_PLAIN, _TAG = 0, 1
# The stock parser loses all but a rule's last escape, so escapes pass through it in disguise.
_HIDE = {mark: chr(0x10FF00 + ord(mark)) for mark in "#[]\\,:.()"}
_SHOW = str.maketrans({hidden: mark for mark, hidden in _HIDE.items()})
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
_RUN = re.compile(r"[^#\[\]]+|.")


@lru_cache(maxsize=20_000)
def parse(rule: str) -> Rule:
    hidden = _ESCAPE.sub(lambda match: _HIDE.get(match[1], match[1]), rule)
    try:
        return _options(hidden, 0, split=False)[0]
    except DelvegenError as error:
        shown = rule if len(rule) < 80 else rule[:77] + "..."
        raise DelvegenError(f"The rule '{shown}' is broken: {error}.") from None


def _sections(raw: str) -> list[tuple[int, str]]:
    if "#" not in raw and "[" not in raw and "]" not in raw and "\\" not in raw:
        return [(_PLAIN, raw)] if raw else []
    # The stock parser takes a step for each item, so it is given runs of words, not letters.
    sections, errors = tracery.parse(raw if "\\" in raw else _RUN.findall(raw))
    if errors:
        problem = errors[0].split(": ")[-1]
        raise DelvegenError(f"{problem} (write \\\\# and \\\\[ in JSON for a plain # and [)")
    return [(section["type"], "".join(section["raw"])) for section in sections]


def _options(raw: str, depth: int, split: bool) -> tuple[Rule, ...]:
    if depth > limits.LEVELS:
        raise DelvegenError(f"it is nested past the limit of {limits.LEVELS} levels")
    options: list[list[str | Tag | Action]] = [[]]
    for kind, text in _sections(raw):
        if kind == _PLAIN:
            first, *others = map(_shown, text.split(",") if split else [text])
            options[-1].append(first)
            for other in others:
                options.append([other])
        else:
            options[-1].append(_tag(text, depth) if kind == _TAG else _action(text, depth))
    return tuple(map(tuple, options))


def _shown(text: str) -> str:
    return text if text.isascii() else text.translate(_SHOW)


def _action(raw: str, depth: int) -> Action:
    target, colon, rules = raw.partition(":")
    if not colon or "#" in target or "[" in target:
        return Action("", _options(raw, depth + 1, split=False))
    return Action(target, () if rules == "POP" else _options(rules, depth + 1, split=True))


@lru_cache(maxsize=1024)  # the same few facts are named again and again
def _tag(raw: str, depth: int) -> Tag:
    sections = _sections(raw)
    names = [text for kind, text in sections if kind == _PLAIN]
    if len(names) > 1:
        raise DelvegenError(f"#{raw}# names more than one symbol")
    symbol, *written = re.split(r"\.(?![^(]*\))", names[0]) if names else [""]
    modifiers = []
    for modifier in written:
        name, _, words = modifier.removesuffix(")").partition("(")
        modifiers.append((name, tuple(_shown(w) for w in words.split(",") if words)))
    actions = tuple(_action(text, depth) for kind, text in sections if kind != _PLAIN)
    is_choice = symbol and not modifiers and len(actions) == 1 and actions[0].target == symbol
    return Tag(_shown(symbol), tuple(modifiers), actions, _words(actions[0]) if is_choice else ())


def _words(action: Action) -> tuple[str, ...]:
    words = [each[0] for each in action.options if len(each) == 1 and isinstance(each[0], str)]
    return tuple(words) if len(words) == len(action.options) else ()


def walk(rule: Rule) -> Iterator[Tag | Action]:
    """Every tag and action in a rule, however deeply it is nested."""
    for piece in rule:
        if not isinstance(piece, str):
            yield piece
            for inner in (piece.actions,) if isinstance(piece, Tag) else piece.options:
                yield from walk(inner)
