"""Read what a player types: a square, a card, a length of time, one of a list."""

import re
from collections.abc import Mapping
from string import ascii_uppercase
from typing import TypeVar

from delvegen.chance import Card
from delvegen.chance.cards import SUITS
from delvegen.errors import DelvegenError, unknown
from delvegen.grammar import english
from delvegen.hold.digging import Spot
from delvegen.record.state import DEPTH, WIDTH
from delvegen.record.things import SEASONS

T = TypeVar("T")

COLUMNS = ascii_uppercase[:WIDTH]
_MOST_YEARS = 100
_SQUARE = re.compile(r"([a-z]) ?([0-9]+)|([0-9]+) ?([a-z])")
_CARD_WORDS = {
    **{"ace": "a", "jack": "j", "queen": "q", "king": "k", "of": ""},
    **{sign: letter for letter, sign in SUITS.items()},
    **{f"{suit}s?": suit[0] for suit in ("heart", "diamond", "club", "spade")},
}


def square_name(spot: Spot) -> str:
    return f"{COLUMNS[spot[1]]}{spot[0]}"


def is_square(text: str) -> bool:
    return bool(_SQUARE.fullmatch(text))


def read_square(text: str) -> Spot:
    if not (match := _SQUARE.fullmatch(text)):
        raise DelvegenError(f"'{text}' is not a square. Give its letter and its depth, like F2.")
    letter, depth = (match[1] or match[4]).upper(), int(match[2] or match[3])
    if letter not in COLUMNS or depth >= DEPTH:
        last = square_name((DEPTH - 1, WIDTH - 1))
        raise DelvegenError(f"{letter}{depth} is off the map, which runs from A0 to {last}.")
    return depth, COLUMNS.index(letter)


def read_card(text: str) -> Card:
    code = text
    for word, short in _CARD_WORDS.items():
        code = re.sub(word, short, code)
    try:
        return Card.parse(code.replace(" ", ""))
    except DelvegenError:
        raise DelvegenError(
            f"'{text}' is not a card. Write its rank and suit, like AS, 10H or queen of clubs."
        ) from None


def read_seasons(text: str) -> int:
    match = re.fullmatch(r"(?:([0-9]+)|an?|one)? ?(?:(y|yrs?|years?)|s|seasons?|turns?)?", text)
    if not match:
        raise DelvegenError(f"'{text}' is not a length of time. Try 3, for seasons, or 2 years.")
    seasons = int(match[1] or 1) * (len(SEASONS) if match[2] else 1)
    if not 0 < seasons <= _MOST_YEARS * len(SEASONS):
        raise DelvegenError(f"Give a time from one season to {_MOST_YEARS} years.")
    return seasons


def read_number(text: str, most: int) -> int:
    """A place in a numbered list, counted from 0."""
    if not (text.isascii() and text.isdecimal() and 0 < int(text) <= most):
        raise DelvegenError(f"The list is numbered from 1 to {most}.")
    return int(text) - 1


def read_name(text: str, what: str, named: Mapping[str, T]) -> T:
    """One of some things, by its whole name or by the start of any word in it."""
    wanted, names = _bare(text), {name: _bare(name) for name in named}
    exact = [name for name, bare in names.items() if bare == wanted]
    found = exact or [name for name, bare in names.items() if f" {wanted}" in f" {bare}"]
    if not found or not wanted:
        raise DelvegenError(unknown(what, text, named))
    if len(found) > 1:
        raise DelvegenError(f"'{text}' could be {english.listed(found).replace(' and ', ' or ')}.")
    return named[found[0]]


def _bare(name: str) -> str:
    words = re.findall(r"[^\W_]+", name.lower().replace("'", ""))
    return " ".join(words[1:] if words[1:] and words[0] in ("a", "an", "the") else words)
