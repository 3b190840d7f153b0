"""A fashion plate: one dwarf for each age of a hold, side by side."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from delvegen.content import Content
from delvegen.culture.fashion import Fashion
from delvegen.grammar import english
from delvegen.publish.pictures.canvas import Picture, Style, draw
from delvegen.publish.pictures.drawings import Sketchbook
from delvegen.publish.pictures.lettering import Line, fitted, headed, line, wrapped
from delvegen.publish.pictures.plate_figure import Figure

_WIDTH, _MARGIN, _TOP = 250, 34, 84
_ROW = 5  # figures
_WORDS_TOP, _LEADING = 372, 16


class Panel(NamedTuple):
    figure: Figure
    lines: list[Line]


def draw_plate(
    content: Content, ages: Sequence[tuple[str, Fashion]], title: str, style: Style
) -> Picture:
    book = Sketchbook(content, style)
    panels = [
        Panel(Figure(book, fashion, number), _words(caption, fashion))
        for number, (caption, fashion) in enumerate(ages)
    ]
    rows = max(1, -(-len(ages) // max(_ROW, isqrt(2 * len(ages)))))
    columns = max(1, -(-len(ages) // rows))
    tall = round(max((panel.lines[-1].y for panel in panels), default=0)) + 22
    width = columns * _WIDTH + 2 * _MARGIN
    places = [
        (_MARGIN + n % columns * _WIDTH + _WIDTH // 2, _TOP + n // columns * tall)
        for n in range(len(panels))
    ]
    told = [f"{title or 'A fashion plate'}."]
    told += [f"{caption or 'A dwarf'}: {_dress(fashion)}." for caption, fashion in ages]
    return draw(
        "plate.svg.j2",
        headed(" ".join(told)),
        style,
        book=book,
        width=width,
        height=_TOP + rows * tall + 16,
        heading=[fitted(headed(title), width / 2, 60, 32, width - 2 * _MARGIN)],
        panels=list(zip(places, panels, strict=True)),
    )


def _dress(fashion: Fashion) -> str:
    worn = (fashion.headwear, fashion.footwear, fashion.beard, fashion.hair, fashion.ornament)
    cut = f"{fashion.garment.name} of {fashion.colour.name} {fashion.cloth.name}"
    pieces = [piece.name for piece in worn] + [fashion.novelty] * bool(fashion.token)
    return f"{cut} trimmed in {fashion.trim.name}; {', '.join(pieces)}"


def _words(caption: str, fashion: Fashion) -> list[Line]:
    room = _WIDTH - 24
    lines = [fitted(headed(caption), 0, 332, 20, room)]
    rows = wrapped(english.capitalize(_dress(fashion)) + ".", room, 13.5, "italic")
    return lines + [
        line(row, 0, _WORDS_TOP + _LEADING * n, 13.5, "italic") for n, row in enumerate(rows)
    ]
