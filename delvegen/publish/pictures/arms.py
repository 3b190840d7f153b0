"""Draw arms, singly or as a sheet, from the same structure that gives the blazon."""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from delvegen.content import Content
from delvegen.culture.arms import Arms
from delvegen.culture.arms.describing import design
from delvegen.publish.pictures.arms_art import Art
from delvegen.publish.pictures.arms_paints import Palette
from delvegen.publish.pictures.arms_shield import Shield, paint_shield
from delvegen.publish.pictures.canvas import Picture, Style, draw

_WIDTH, _HEIGHT = 150, 186
_COLUMNS = 6
_LONGEST = 60  # letters, past which a caption would be too small to read


class Caption(NamedTuple):
    text: str
    size: float


class Panel(NamedTuple):
    x: int
    y: int
    title: Caption
    motto: Caption
    shield: Shield


def draw_arms(content: Content, arms: Arms, title: str, style: Style) -> Picture:
    alt = f"{_named(title)}: {design(arms.coat)}. Blazon: {arms.blazon}. Motto: “{arms.motto}”."
    return _draw(content, [(title, arms)], alt, style, zoom=2)


def draw_arms_sheet(content: Content, coats: Sequence[tuple[str, Arms]], style: Style) -> Picture:
    blazons = (f"{_named(title)}: {arms.blazon}." for title, arms in coats)
    return _draw(content, coats, " ".join(["A sheet of arms.", *blazons]), style, zoom=1.3)


def _draw(
    content: Content, coats: Sequence[tuple[str, Arms]], alt: str, style: Style, zoom: float
) -> Picture:
    palette = Palette(Art(content), style)
    columns = max(1, min(len(coats), _COLUMNS), isqrt(len(coats)))
    panels = [
        Panel(
            index % columns * _WIDTH,
            index // columns * _HEIGHT,
            _caption(title, room=140, largest=12),
            _caption(arms.motto, room=106, largest=9.5),
            paint_shield(palette, arms),
        )
        for index, (title, arms) in enumerate(coats)
    ]
    width, height = columns * _WIDTH, max(1, -(-len(coats) // columns)) * _HEIGHT
    size = {"width": width, "height": height, "zoom": zoom}
    return draw("arms.svg.j2", _printable(alt), style, panels=panels, palette=palette, **size)


def _named(title: str) -> str:
    return title or "Arms"


def _printable(text: str) -> str:
    """XML has no way to write a control character."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _caption(text: str, room: int, largest: float) -> Caption:
    text = _printable(text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…")
    # Widths in hundredths of an em, a little generous for EB Garamond's bold.
    width = sum(
        30 if letter in " ijlftr',." else 50 if letter.islower() and letter not in "mw" else 78
        for letter in text
    )
    return Caption(text, round(min(largest, 100 * room / max(width, 1)), 1))
