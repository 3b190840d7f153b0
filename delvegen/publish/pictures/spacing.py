"""Keep names apart: what already stands on a picture, and where the next name fits best."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from math import cos, floor, radians, sin
from typing import NamedTuple

from delvegen.publish.pictures.lettering import Line
from delvegen.publish.pictures.lines import XY, between

_BUCKET = 64
_GRAIN = 8
_CLEARANCE = 2


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


def square(x: float, y: float, reach: float) -> Area:
    return Area(x - reach, y - reach, x + reach, y + reach)


def covered(line: Line) -> list[Area]:
    """A slanting line covers a chain of small squares."""
    half, size = line.length / 2 + _CLEARANCE, line.size
    if line.face == "spaced":
        # Capitals that nearly touch would be read as one name.
        return [Area(line.x - half - 6, line.y - size - 2, line.x + half + 6, line.y + 0.4 * size)]
    if not line.angle:
        return [Area(line.x - half, line.y - 0.76 * size, line.x + half, line.y + 0.26 * size)]
    east, south = round(cos(radians(line.angle)), 4), round(sin(radians(line.angle)), 4)
    x, y = line.x + south * size / 4, line.y - east * size / 4
    count = int(half / size * 1.5) + 1
    steps = ((half - size / 3) * n / count for n in range(-count, count + 1))
    return [square(x + east * step, y + south * step, size * 0.62) for step in steps]


def _buckets(area: Area) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = area
    columns = range(floor(left / _BUCKET), floor(right / _BUCKET) + 1)
    return product(columns, range(floor(top / _BUCKET), floor(bottom / _BUCKET) + 1))


class Clutter:
    """Lines that a name or a glyph had better not hide."""

    def __init__(self, lines: Iterable[Sequence[XY]]) -> None:
        steps = (step for points in lines for step in pairwise(points))
        dots = (dot for start, end in steps for dot in (start, between(start, end)))
        self._rows: dict[int, list[int]] = {}  # by column, the grains that a line crosses
        for column, row in sorted({(floor(x / _GRAIN), floor(y / _GRAIN)) for x, y in dots}):
            self._rows.setdefault(column, []).append(row)

    def under(self, area: Area) -> int:
        left, top, right, bottom = area
        count = 0
        for column in range(floor(left / _GRAIN), floor(right / _GRAIN) + 1):
            if rows := self._rows.get(column):
                count += bisect_right(rows, bottom // _GRAIN) - bisect_left(rows, top // _GRAIN)
        return count


class Page:
    def __init__(self, bounds: Area, clutter: Sequence[Clutter]) -> None:
        self.bounds, self.clutter = bounds, clutter
        self.lines: list[Line] = []
        self._taken: dict[tuple[int, int], list[Area]] = {}

    def take(self, area: Area) -> None:
        """Nothing may be written here."""
        for bucket in _buckets(area):
            self._taken.setdefault(bucket, []).append(area)

    def is_free(self, area: Area) -> bool:
        left, top, right, bottom = area
        edge = self.bounds
        if left < edge.left or top < edge.top or right > edge.right or bottom > edge.bottom:
            return False
        for bucket in _buckets(area):
            for other in self._taken.get(bucket, ()):
                if left < other[2] and other[0] < right and top < other[3] and other[1] < bottom:
                    return False
        return True

    def write(self, choices: Iterable[tuple[float, list[Line]]]) -> bool:
        """Write the best that fits. Choices come with a cost, in rising order of it."""
        best: tuple[float, list[Line], list[Area]] | None = None
        for cost, lines in choices:
            if best and best[0] <= cost:
                break
            areas = [area for line in lines for area in covered(line)]
            if all(map(self.is_free, areas)):
                for layer, area in product(self.clutter, areas):
                    cost += layer.under(area)
                    if best and best[0] <= cost:
                        break
                else:
                    best = (cost, lines, areas)
        if best:
            self.lines += best[1]
            for area in best[2]:
                self.take(area)
        return best is not None
