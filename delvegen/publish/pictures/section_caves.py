"""The hollows of a hold: a chamber for each dug square, and the passages and stairs between."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from delvegen.hold.digging import Spot
from delvegen.publish.pictures.lines import XY, between, gap, wobble
from delvegen.publish.pictures.section_art import Space
from delvegen.record.state import GATE

ACROSS, DOWN = 112, 94
FLOOR = 82  # below the top of a square
WELL = 22  # the width of a stairwell
TURF = 22  # between the open air and the first row
_DOORWAY = 24
# Half the width, and the height.
_SIZES: dict[Space, tuple[int, int]] = {
    "hall": (49, 70),
    "vault": (47, 70),
    "cave": (55, 74),
    "working": (50, 36),
    "tunnel": (44, _DOORWAY + 4),
}
# The left half of each outline, from the floor up, in shares of those sizes.
_LOW = (((1, 0), (1, 0.6), (0.78, 1)),)
_PROFILES: dict[Space, tuple[tuple[XY, ...], ...]] = {
    "hall": (
        ((1, 0), (1, 0.78), (0.7, 1)),
        ((1, 0), (1, 0.74), (0.5, 1), (0, 1.1)),
        ((1, 0), (1, 0.76), (0.84, 0.76), (0.84, 0.89), (0.66, 0.89), (0.66, 1.02)),
        ((1, 0), (1, 0.6), (0.92, 0.8), (0.72, 0.95), (0.36, 1.05)),
    ),
    "vault": (((1, 0), (0.94, 0.7), (0.66, 1)),),
    "cave": (
        ((0.5, -0.07), (0.92, 0), (1, 0.4), (0.82, 0.8), (0.4, 1)),
        ((0.6, -0.04), (1, 0), (0.9, 0.5), (0.96, 0.86), (0.66, 1), (0.56, 0.9), (0.3, 1.03)),
    ),
    "working": _LOW,
    "tunnel": _LOW,
}


class Chamber(NamedTuple):
    space: Space
    x: float  # the middle of the floor that the stairs leave free
    floor: int
    room: float  # the width of that floor


def middle(spot: Spot) -> tuple[int, int]:
    return spot[1] * ACROSS + ACROSS // 2, spot[0] * DOWN + DOWN // 2


def floor_of(spot: Spot) -> int:
    return spot[0] * DOWN + FLOOR


def well_of(spot: Spot) -> int:
    """Stairs keep to the right of a square, so that a shaft runs straight."""
    return middle(spot)[0] + 48 - WELL // 2


class Caves:
    def __init__(self, spaces: Mapping[Spot, Space]) -> None:
        self.spaces = spaces
        self.wells = {
            spot: well_of(spot)
            for spot in spaces
            if (spot[0] - 1, spot[1]) in spaces or spot == GATE
        }

    def chamber(self, spot: Spot) -> Chamber:
        space, taken = self.spaces[spot], WELL * (spot in self.wells)
        x = middle(spot)[0] - taken / 2
        return Chamber(space, x, floor_of(spot), 2 * _SIZES[space][0] - taken - 8)

    def hollows(self) -> Iterator[list[XY]]:
        """All clockwise, so that as one path they fill as one."""
        for spot, space in self.spaces.items():
            (x, _), floor = middle(spot), floor_of(spot)
            yield _chamber(spot, space)
            if beyond := self.spaces.get((spot[0], spot[1] + 1)):
                height = 56 if space == beyond == "cave" else _DOORWAY
                way = _box(x + 30, floor - height, x + ACROSS - 30, floor)
                yield way if "hall" in (space, beyond) else _roughened(way, 2.5, spot)
        for spot, x in self.wells.items():
            top = -TURF if spot == GATE else floor_of(spot) - DOWN - _DOORWAY
            yield _box(x - WELL / 2, top, x + WELL / 2, floor_of(spot))

    def stairs(self) -> Iterator[list[XY]]:
        """Flights that turn back on themselves, from the floor above to the floor below."""
        for spot, x in self.wells.items():
            top = -TURF if spot == GATE else floor_of(spot) - DOWN
            rise, tread = (floor_of(spot) - top) / 16, WELL / 4
            for flight in range(4):
                way = -1 if flight % 2 else 1
                left, y = x - way * WELL / 2, top + flight * 4 * rise
                steps = [
                    (left + way * tread * (n + 1), y + rise * (n + drop))
                    for n in range(4)
                    for drop in (0, 1)
                ]
                yield [(left, y), *steps, (left + way * tread * 3, y + rise * 4), (left, y + rise)]


def _box(left: float, top: float, right: float, bottom: float) -> list[XY]:
    return [(left, bottom), (left, top), (right, top), (right, bottom)]


def _chamber(spot: Spot, space: Space) -> list[XY]:
    (half, height), x, floor = _SIZES[space], middle(spot)[0], floor_of(spot)
    profiles = _PROFILES[space]
    profile = profiles[round(abs(wobble(*spot, 2)) * 99) % len(profiles)]
    left = [(x - half * across, floor - height * up) for across, up in profile]
    points = left + [(2 * x - px, py) for px, py in reversed(left)]
    if space in ("hall", "vault"):
        return points
    return _roughened(points, 4.5 if space == "cave" else 2.5, spot)


def _roughened(points: list[XY], depth: float, spot: Spot) -> list[XY]:
    """Hewn walls and roof. The edge that closes the shape is its floor, and stays level."""
    rough = [points[0]]
    for start, end in pairwise(points):
        count = max(1, round(gap(start, end) / 11))
        for step in range(1, count + 1):
            x, y = between(start, end, step / count)
            place = (*spot, len(rough))
            rough.append((x + depth * wobble(*place), y + depth * wobble(*place, 1)))
    return [*rough[:-1], points[-1]]
