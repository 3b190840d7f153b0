"""Polygons for shields: placed in a box, cut to a cell, and edged with a line of partition."""

from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from delvegen.publish.pictures.arms_art import LineArt

WIDTH, HEIGHT = 100, 120
_MARGIN = 10  # a box that ends this near the shield's edge runs on to meet it


class Point(NamedTuple):
    x: float
    y: float
    edge: str = ""  # how the edge arriving here is drawn: "~" lined, "=" a lined underside


Polygon = list[Point]


class Box(NamedTuple):
    """The part of the shield that a whole coat is squeezed into."""

    x: float
    y: float
    width: float
    height: float

    def place(self, point: Point) -> Point:
        x, y = point.x * self.width / WIDTH, point.y * self.height / HEIGHT
        return Point(self.x + x, self.y + y, point.edge)

    def part(self, x: float, y: float, width: float, height: float) -> "Box":
        corner = self.place(Point(x, y))
        return Box(corner.x, corner.y, width * self.width / WIDTH, height * self.height / HEIGHT)

    @property
    def scale(self) -> float:
        """Charges keep their shape, but borrow a little of the room on the longer side."""
        less, more = sorted((self.width / WIDTH, self.height / HEIGHT))
        return less * (1.24 - 0.24 * less / more)


def read_points(written: str) -> Polygon:
    points = []
    for word in written.split():
        x, y = word.lstrip("~=").split(",")
        points.append(Point(float(x), float(y), word[0] if word[0] in "~=" else ""))
    return points


def path(polygons: Iterable[Polygon]) -> str:
    return "".join(
        "M" + " ".join(f"{round(p.x, 1):g},{round(p.y, 1):g}" for p in polygon) + "Z"
        for polygon in polygons
    )


def _edges(polygon: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return zip([*polygon[-1:], *polygon[:-1]], polygon, strict=True)


def repeated(polygon: Polygon, across: int, down: int) -> Iterator[Polygon]:
    for dx in range(-across, WIDTH + across, across) if across else [0]:
        for dy in range(-2 * down, HEIGHT + down, down) if down else [0]:
            yield [Point(p.x + dx, p.y + dy, p.edge) for p in polygon]


def cut(outline: Polygon, box: Box) -> Polygon:
    """The part of the outline in the box. At the shield's own edges nothing is cut off."""
    sides = (
        (0, 1, box.x, 0),
        (1, 1, box.y, 0),
        (0, -1, box.x + box.width, WIDTH),
        (1, -1, box.y + box.height, HEIGHT),
    )
    for axis, inward, limit, shield_edge in sides:
        if abs(limit - shield_edge) < _MARGIN:
            continue
        kept = []
        for start, end in _edges(outline):
            before, after = (((p.x, p.y)[axis] - limit) * inward for p in (start, end))
            if before * after < 0:
                kept.append(_along(start, end, before / (before - after)))
            if after >= 0:
                kept.append(end)
        outline = kept
    return outline


def inset(outline: Polygon, distance: float) -> Polygon:
    """A smaller copy, running the other way round so that its lined edges face inward."""
    xs, ys = [p.x for p in outline], [p.y for p in outline]

    def shrunk(value: float, low: float, high: float) -> float:
        return low + distance + (value - low) * (1 - 2 * distance / max(high - low, 1))

    return [
        Point(shrunk(p.x, min(xs), max(xs)), shrunk(p.y, min(ys), max(ys)), "~")
        for p in reversed(outline)
    ]


def edged(polygon: Polygon, line: LineArt, scale: float) -> Polygon:
    profile = read_points(line.points)
    points = []
    for start, end in _edges(polygon):
        if end.edge == "~" or (end.edge == "=" and not line.upper):
            points += _follow(start, end, line, profile, scale)
        else:
            points.append(end)
    return points


def _follow(start: Point, end: Point, line: LineArt, profile: Polygon, scale: float) -> Polygon:
    dx, dy = end.x - start.x, end.y - start.y
    length = sqrt(dx * dx + dy * dy)
    count = round(length / (line.repeat * scale))
    if not count:
        return [end]
    outward = scale / length * (-1 if line.parallel and (dx, -dy) < (0, 0) else 1)
    points = []
    # The corners stay where they are, so that neighbouring edges meet cleanly.
    for index, step in [(index, step) for index in range(count) for step in profile][1:]:
        base = _along(start, end, (index + step.x / line.repeat) / count)
        points.append(Point(base.x + dy * step.y * outward, base.y - dx * step.y * outward))
    return [*points, end]


def _along(start: Point, end: Point, share: float) -> Point:
    return Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share)
