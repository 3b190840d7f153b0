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
from delvegen.publish.pictures.lettering import Line, fitted

_WIDTH, _HEIGHT = 150, 186
_COLUMNS = 6


class Panel(NamedTuple):
    x: int
    y: int
    title: Line
    motto: Line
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
            fitted(title, 75, 16, size=12, room=140),
            fitted(arms.motto, 75, 171.3, size=9.5, room=106),
            paint_shield(palette, arms),
        )
        for index, (title, arms) in enumerate(coats)
    ]
    width, height = columns * _WIDTH, max(1, -(-len(coats) // columns)) * _HEIGHT
    size = {"width": width, "height": height, "zoom": zoom}
    return draw("arms.svg.j2", alt, style, panels=panels, palette=palette, **size)


def _named(title: str) -> str:
    return title or "Arms"
