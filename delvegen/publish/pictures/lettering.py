"""Measure, wrap and fit text.

A viewer without EB Garamond falls back on another face, so every line is drawn with the
length measured here. That is what keeps names apart on any machine.
"""

import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

from delvegen.errors import printable

Face = Literal["plain", "italic", "spaced", "water"]

LEADING = 1.02
_SPACING = 14  # between spaced capitals
# Advances of EB Garamond semi-bold, in hundredths of an em. Its italic is much the same.
_ADVANCES = {
    24: "j',.;` ’‘·", 28: "il!:|", 32: "()-", 36: 'fstIJ"*[]{}', 40: "cerz/?\\", 44: "a$“”",
    48: "gvxyS#", 52: "0123456789bdkoqF^~", 56: "hnpuE<>_", 60: "BLPZ+=–", 68: "TVY%",
    72: "wACGKX…", 76: "DOQRU@", 80: "mHN&", 92: "M", 100: "W",
}  # fmt: skip
_ADVANCE = {letter: width for width, letters in _ADVANCES.items() for letter in letters}


class Line(NamedTuple):
    """One line of text, by the middle of its baseline."""

    text: str
    x: float
    y: float
    size: float
    length: float
    face: Face = "plain"
    angle: int = 0


def headed(name: str) -> str:
    """Only an article takes a capital: the rest of a name may be the user's own spelling."""
    return "T" + name[1:] if name.startswith("the ") else name


def measure(text: str, size: float, face: Face = "plain") -> float:
    return (_advance(text) + (_SPACING * len(text) if face == "spaced" else 0)) * size / 100


@lru_cache(maxsize=256)  # a name is measured again at each place that it is tried
def _advance(text: str) -> int:
    return sum(_ADVANCE.get(letter) or _rare_advance(letter) for letter in text)


def _rare_advance(letter: str) -> int:
    if unicodedata.combining(letter):
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return 100
    return _ADVANCE.get(unicodedata.normalize("NFD", letter)[0], 72 if letter.isupper() else 54)


def line(text: str, x: float, y: float, size: float, face: Face = "plain", angle: int = 0) -> Line:
    text = " ".join(printable(text).split())
    length = round(measure(text, size, face), 1)
    return Line(text, round(x, 1), round(y, 1), round(size, 1), length, face, angle)


def flush(text: str, left: float, y: float, size: float, face: Face = "plain") -> Line:
    """A line that starts at `left`."""
    centred = line(text, 0, y, size, face)
    return centred._replace(x=round(left + centred.length / 2, 1))


def clipped(text: str, room: float, size: float, face: Face = "plain") -> str:
    if measure(text, size, face) <= room:
        return text
    room -= measure("…", size, face)
    for index, letter in enumerate(text):
        room -= measure(letter, size, face)
        if room < 0:
            return text[:index].rstrip() + "…"
    return text


def fitted(text: str, x: float, y: float, size: float, room: float, face: Face = "plain") -> Line:
    """A line made smaller to fit, and cut short only when half the size is still too long."""
    size = max(size / 2, min(size, room / max(measure(text, 1, face), 0.1)))
    return line(clipped(text, room + 0.5, size, face), x, y, size, face)


def wrapped(text: str, room: float, size: float, face: Face = "plain", most: int = 99) -> list[str]:
    rows: list[str] = []
    for word in printable(text).split():
        if rows and (len(rows) == most or measure(f"{rows[-1]} {word}", size, face) <= room):
            rows[-1] += f" {word}"
        else:
            rows.append(word)
    return [clipped(row, room, size, face) for row in rows]


def halved(text: str) -> list[str]:
    """Two rows as even as the words allow, or one if there is one word."""
    words = text.split()
    splits = [[" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words))]
    return min(splits, key=lambda rows: max(map(len, rows)), default=[text])


def stacked(rows: list[str], x: float, y: float, size: float, face: Face = "plain") -> list[Line]:
    """Rows of text centred on a point."""
    first = y + size * (0.28 - LEADING * (len(rows) - 1) / 2)
    return [line(row, x, first + n * size * LEADING, size, face) for n, row in enumerate(rows)]
