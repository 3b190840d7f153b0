"""The drawings in `tables/art/`, and the ones that a picture has used.

A drawing is a list of strokes, back to front, about the point 0,0. docs/pictures.md gives
their forms. The pattern admits numbers, path commands and ids only.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal, NamedTuple, TypeVar

from msgspec import Meta

from delvegen.content import Content, Entry, Table
from delvegen.publish.pictures.arms_art import ChargeArt
from delvegen.publish.pictures.canvas import INK, Style

_NUMBER = r"-?\d{1,3}(?:\.\d+)?"
_STROKE = re.compile(
    r"^(?P<paint>[a-z0-9_]+)(?P<pair> pair)?(?: (?P<how>flat|pen|cord)(?P<width>\d+(?:\.\d)?)?)? "
    r"(?:(?P<path>M[MmLlHhVvCcSsQqTtAaZz0-9 ,.\-]+)"
    rf"|half(?P<half>(?: {_NUMBER},{_NUMBER})+)"
    rf"|disc(?P<discs>(?: {_NUMBER},{_NUMBER},{_NUMBER})+)"
    rf"|@(?P<charge>[a-z0-9_]+)(?P<place>(?: {_NUMBER}){{3,4}})?)\Z"
)
FALLBACK = "unknown"
_DARKEST = 220  # red, green and blue together

Stroke = Annotated[str, Meta(pattern=_STROKE.pattern)]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Shape = dict[str, str | float | None]  # the attributes of one path


class Drawing(Entry, frozen=True, kw_only=True):
    strokes: tuple[Stroke, ...] = ()


D = TypeVar("D", bound=Drawing)


class PaintArt(Entry, frozen=True, kw_only=True):
    colour: Colour
    ink: Literal["white", "black", "none"] = "white"
    opacity: Annotated[float, Meta(gt=0, le=1)] = 1


class Wash(NamedTuple):
    fill: str
    opacity: float | None = None
    is_dark: bool = False  # details on it must be drawn light


class Sketch(NamedTuple):
    """Paths and further groups, under the attributes that they share."""

    shared: Shape
    members: list["Shape | Sketch"]


class Stamp(NamedTuple):
    """One use of a drawing."""

    symbol: str
    x: float
    y: float
    scale: float = 1


class Sketchbook:
    def __init__(self, content: Content, style: Style) -> None:
        self.content = content
        self.style = style
        self.ink = INK if style == "colour" else "#000"
        self.paints = content.table("art/paints", PaintArt)
        self.symbols: dict[str, Sketch] = {}
        self._ids: dict[tuple[tuple[str, ...], float, float, str], str] = {}

    def drawing(self, subject: str, glyph: str, schema: type[D]) -> D:
        table = self.content.table(f"art/{subject}", schema)
        return table.get(glyph) or table[FALLBACK]

    def symbol(self, subject: str, glyph: str, size: float, pen: float = 1.1) -> str:
        """The id of a glyph drawn `size` across. It falls back on a charge, then a plain mark."""
        art = self.drawing(subject, glyph, Drawing)
        borrowed = art.id != glyph and glyph in self._charges()
        return self.define((f"gold @{glyph}",) if borrowed else art.strokes, size, pen)

    def define(self, strokes: tuple[str, ...], size: float, pen: float, ore: str = "") -> str:
        key = (strokes, size, pen, ore)
        if key not in self._ids:
            name = self._ids[key] = f"g{len(self._ids)}"
            washes = {"ore": self.tint(ore)} if ore else {}
            self.symbols[name] = self.sketch(strokes, pen, size / 100, washes)
        return self._ids[key]

    def tint(self, colour: str) -> Wash:
        """A colour from outside the paints. In ink only the darkest are black."""
        is_dark = sum(bytes.fromhex(colour[1:])) < _DARKEST
        if self.style == "colour":
            return Wash(colour, is_dark=is_dark)
        return self.wash("ink" if is_dark else "white")

    def wash(self, paint: str) -> Wash:
        art = self.paints[paint]
        if self.style == "colour":
            return Wash(art.colour, art.opacity if art.opacity < 1 else None, art.ink == "black")
        fill = {"white": "#fff", "black": "#000", "none": "none"}[art.ink]
        return Wash(fill, is_dark=art.ink == "black")

    def sketch(
        self,
        strokes: Iterable[str],
        pen: float,
        scale: float = 1,
        washes: Mapping[str, Wash] | None = None,
    ) -> Sketch:
        """`pen` is the width of an outline on the page, whatever the scale."""
        members: list[Shape | Sketch] = []
        for stroke in strokes:
            parts = _STROKE.match(stroke)
            assert parts, "the schema admits only strokes"
            wash = (washes or {}).get(parts["paint"]) or self.wash(parts["paint"])
            drawn = list(
                (self._charge if parts["charge"] else self._paths)(parts, wash, pen / scale)
            )
            members += drawn
            if parts["pair"]:
                members.append(Sketch({"transform": "scale(-1 1)"}, drawn))
        pens: Shape = {"stroke": self.ink, "stroke-width": round(pen / scale, 1)}
        return Sketch(pens | {"transform": f"scale({scale:g})"}, members)

    def _charges(self) -> Table[ChargeArt]:
        return self.content.table("arms/art/charges", ChargeArt)

    def _paths(self, parts: re.Match[str], wash: Wash, pen: float) -> Iterator[Shape | Sketch]:
        path, width = _path(parts), float(parts["width"] or pen)
        if parts["how"] == "cord":
            yield self._stroked(path, Wash(self.ink), width + 2 * pen)
            yield self._stroked(path, wash, width)
        elif parts["how"] == "pen":
            # A line in any paint but white itself must show on white paper.
            if self.style == "ink" and parts["paint"] != "white" and wash.fill != "none":
                wash = Wash(self.ink)
            yield self._stroked(path, wash, width if parts["width"] else None)
        else:
            yield _filled(path, wash, outlined=not parts["how"])

    def _charge(self, parts: re.Match[str], wash: Wash, pen: float) -> Iterator[Shape | Sketch]:
        art = self._charges()[parts["charge"]]
        x, y, size, angle = [*map(float, (parts["place"] or "0 0 100").split()), 0][:4]
        scale = max(size, 1) / 100
        move = f"translate({x:g} {y:g})rotate({angle:g})scale({scale:g})translate(-50 -50)"
        detail = Wash("#fff" if wash.is_dark else self.ink)
        members: list[Shape | Sketch] = [_filled(path, wash) for path in art.body]
        if art.lines:
            members.append(self._stroked(art.lines, detail, 0.7 * pen / scale))
        if art.marks:
            members.append(_filled(art.marks, detail, outlined=False))
        pens: Shape = {"stroke-width": round(pen / scale, 1), "fill-rule": "evenodd"}
        yield Sketch(pens | {"transform": move}, members)

    def _stroked(self, path: str, wash: Wash, width: float | None) -> Shape:
        return {
            "d": path,
            "fill": "none",
            "stroke": None if wash.fill == self.ink else wash.fill,
            "stroke-opacity": wash.opacity,
            "stroke-width": width and round(width, 1),
        }


def _filled(path: str, wash: Wash, outlined: bool = True) -> Shape:
    edge = None if outlined else "none"
    return {"d": path, "fill": wash.fill, "fill-opacity": wash.opacity, "stroke": edge}


def _path(parts: re.Match[str]) -> str:
    if parts["half"]:
        points = [point.split(",") for point in parts["half"].split()]
        back = " ".join(f"{-float(x) + 0:g},{y}" for x, y in reversed(points))
        return f"M{parts['half'].strip()} {back}Z"
    if parts["discs"]:
        discs = (map(float, disc.split(",")) for disc in parts["discs"].split())
        return "".join(
            f"M{x - r:g},{y:g}a{r:g},{r:g} 0 0 0 {2 * r:g},0a{r:g},{r:g} 0 0 0 {-2 * r:g},0Z"
            for x, y, r in discs
        )
    return parts["path"]
