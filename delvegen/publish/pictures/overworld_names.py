"""Write the names on the overworld. One with no room is left off, never laid over another."""

from collections.abc import Iterator
from math import atan2, degrees

from delvegen.publish.pictures.lettering import (
    Face,
    Line,
    clipped,
    halved,
    headed,
    line,
    measure,
    stacked,
)
from delvegen.publish.pictures.lines import XY, aside, between, gap
from delvegen.publish.pictures.overworld_land import Land
from delvegen.publish.pictures.overworld_ways import Course
from delvegen.publish.pictures.spacing import Page
from delvegen.world import World

Choices = Iterator[tuple[float, list[Line]]]

_SIDES = ((0, 1), (1, 0), (-1, 0), (0, -1), (0.5, 1), (-0.5, 1), (0.5, -1), (-0.5, -1))
_LONGEST = 22  # ems
_SMALLEST_REGION = 3  # hexes; a smaller one has its name beside it
_RIVER_SIZE = 13


def beside(name: str, at: XY, reach: float, size: float, face: Face = "plain") -> Choices:
    """Ways to write a name next to a symbol: whole, then in two rows, then smaller."""
    name = headed(clipped(name, _LONGEST, 1))
    forms = [[name], halved(name)][:: -1 if measure(name, 1) > 7.5 else 1]
    cost = 0.0
    for scale in (1, 0.85, 0.7):
        for rows in forms:
            half_width = max(measure(row, size * scale, face) for row in rows) / 2 + 3
            half_height = size * scale * (0.51 * len(rows) + 0.03)
            for east, south in _SIDES:
                x, y = at[0] + east * (reach + half_width), at[1] + south * (reach + half_height)
                yield cost, stacked(rows, x, y, size * scale, face)
                cost += 0.5
        cost += 8


def name_regions(page: Page, land: Land, world: World) -> None:
    members: dict[str, list[int]] = {}
    for cell, here in enumerate(world.hexes):
        members.setdefault(here.region, []).append(cell)
    for region in world.regions:
        is_water = bool(world.biomes[region.biome].water)
        face: Face = "water" if is_water else "italic"
        middle = land.centre(region.hex)
        if region.size < _SMALLEST_REGION:
            page.write(beside(region.name, middle, 17, 13, face))
        else:
            cells = sorted(members[region.id], key=lambda cell: gap(land.centres[cell], middle))
            size = 14 + min(region.size, 80) / (7 if is_water else 16)
            spots = [land.centres[cell] for cell in cells[:24]]
            page.write(_within(headed(region.name), spots, size, is_water))


def _within(name: str, spots: list[tuple[int, int]], size: float, is_water: bool) -> Choices:
    name = name if is_water else name.upper().removeprefix("THE ")
    face: Face = "water" if is_water else "spaced"
    rows = halved(name) if len(name) > 9 else [name]
    for attempt, scale in enumerate((1, 0.8)):
        for index, (x, y) in enumerate(spots):
            for drop in (0, 22):
                yield 30 * attempt + index * 1.2, stacked(rows, x, y + drop, size * scale, face)


def name_rivers(page: Page, courses: list[Course]) -> None:
    for course in courses:
        page.write(_along(course.river.name.removeprefix("the "), course.middle))


def _along(name: str, points: list[XY]) -> Choices:
    """Beside each stretch long enough for the name, the straighter and more level the better."""
    span = int(measure(name, _RIVER_SIZE) / 14) + 1
    stretches = []
    for start in range(0, len(points) - span, 2):
        west, east = sorted((points[start], points[start + span]))
        angle = round(degrees(atan2(east[1] - west[1], east[0] - west[0])))
        middle = between(points[start + span // 2], points[start + (span + 1) // 2])
        bend = gap(between(west, east), middle)
        cost = bend / 2 + abs(angle) / 25 + 3 * abs(0.55 - start / len(points))
        stretches.append((cost, west, east, angle, bend))
    for rank, (_, west, east, angle, bend) in enumerate(sorted(stretches)[:8]):
        for lift in (-9 - bend / 2, 16 + bend / 2):
            x, y = aside([west, between(west, east), east], [lift] * 3)[1]
            yield 2 * rank, [line(name, x, y, _RIVER_SIZE, "water", angle)]
