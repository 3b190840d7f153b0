"""Lay out the key under a picture: headed groups of symbols, in as many columns as fit."""

from collections.abc import Sequence
from typing import NamedTuple

from delvegen.publish.pictures.lettering import Line, flush, measure, wrapped

_SIZE, _SYMBOL, _GUTTER = 15, 46, 14


class Key(NamedTuple):
    text: str
    symbol: str = ""  # a glyph's id
    sample: str = ""  # a kind of swatch that the picture's own template draws
    colour: str = ""
    detail: str = ""
    scale: float = 1


class Group(NamedTuple):
    heading: str
    keys: Sequence[Key]
    row: int = 38  # the least height of one key


class Legend(NamedTuple):
    keys: list[tuple[Key, int, int]]
    lines: list[Line]
    rules: str
    bottom: int


def lay_legend(groups: Sequence[Group], left: int, top: int, width: int) -> Legend:
    keys, lines, rules, y = [], [], "", top
    for heading, members, row in (group for group in groups if group.keys):
        lines.append(flush(heading.upper(), left, y + 14, 13, "spaced"))
        rules += f"M{left + lines[-1].length + 10:.0f},{y + 10}H{left + width}"
        widest = max(measure(key.text, _SIZE) for key in members) + _SYMBOL + _GUTTER
        columns = max(1, int(width // (min(widest, 330) + 1)))
        step, y = width // columns, y + 24
        for start in range(0, len(members), columns):
            band = members[start : start + columns]
            texts = [wrapped(key.text, step - _SYMBOL - _GUTTER, _SIZE, most=4) for key in band]
            for column, (key, rows) in enumerate(zip(band, texts, strict=True)):
                x, middle = left + column * step, y + row // 2
                keys.append((key, x + 20, middle))
                for n, text in enumerate(rows):
                    lines.append(flush(text, x + _SYMBOL, middle + 5 + 17 * n, _SIZE))
            y += row + 17 * max(0, *(len(rows) - 1 for rows in texts))
        y += 10
    return Legend(keys, lines, rules, y)
