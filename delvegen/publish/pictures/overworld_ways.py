"""The courses of rivers and roads across the page."""

from math import sqrt
from typing import NamedTuple

from delvegen.publish.pictures.lines import XY, aside, between, gap, smoothed
from delvegen.publish.pictures.overworld_land import Land
from delvegen.world import River, Road, World

_MOUTH = 0.74  # of the way to the middle of the first hex of water
_WIDEST = 5.5


class Course(NamedTuple):
    river: River
    middle: list[XY]
    banks: list[XY]


def run_rivers(land: Land, world: World) -> list[Course]:
    """A river widens with the number of hexes of river that lie upstream of it."""
    flow: dict[str, int] = {}
    for river in world.rivers:
        for index, hex_id in enumerate(river.hexes):
            flow[hex_id] = flow.get(hex_id, 0) + min(index + 1, river.own)
    courses: dict[str, Course] = {}
    for river in world.rivers:
        middle = smoothed(_bends(land, river, courses.get(river.joins or "")), 2)
        own = [0, *(flow[hex_id] for hex_id in river.hexes[: river.own])]
        widths = []
        for index in range(len(middle)):
            step, part = divmod(index * (len(own) - 1), len(middle))
            carried = own[step] + (own[step + 1] - own[step]) * part / len(middle)
            widths.append(min(_WIDEST, 0.35 + 0.62 * sqrt(carried)))
        left = aside(middle, [-width for width in widths])
        courses[river.id] = Course(river, middle, aside(middle, widths) + left[::-1])
    return list(courses.values())


def _bends(land: Land, river: River, parent: Course | None) -> list[XY]:
    cells = [land.cells[hex_id] for hex_id in river.hexes[: river.own + 1]]
    points = [land.astray(cell, 13, 2) for cell in cells]
    if land.wet[cells[0]]:
        points[0] = between(land.centres[cells[1]], land.centres[cells[0]], _MOUTH)
    if parent:
        meeting = points[-1]
        points[-1] = min(parent.middle, key=lambda point: gap(point, meeting))
    elif land.wet[cells[-1]]:
        points[-1] = between(land.centres[cells[-2]], land.centres[cells[-1]], _MOUTH)
    elif None in (around := land.grid.around(cells[-1])):
        x, y = land.centres[cells[-1]]
        steps = ((0, -30), (26, -15), (26, 15), (0, 30), (-26, 15), (-26, -15))
        exits = [(x + a, y + b) for (a, b), near in zip(steps, around, strict=True) if near is None]
        points[-1:] = [(x, y), max(exits, key=lambda point: gap(point, points[-2]))]
    return points


def run_road(land: Land, road: Road) -> list[XY]:
    return smoothed([land.astray(land.cells[hex_id], 11, 4) for hex_id in road.hexes], 2)
