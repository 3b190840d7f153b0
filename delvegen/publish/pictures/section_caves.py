"""The hollows of a hold: a chamber for each dug square, and the passages and stairs between."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from delvegen.publish.pictures.lines import XY, between, gap, wobble
from delvegen.publish.pictures.section_art import Space
from delvegen.record.state import GATE

Spot = tuple[int, int]  # depth and column

ACROSS, DOWN = 112, 94
FLOOR = 82  # below the top of a square
WELL = 22  # the width of a stairwell
_DOORWAY = 24
# Half the width, and the height.
_SIZES: dict[Space, tuple[int, int]] = {
    "hall": (49, 70),
    "vault": (47, 70),
    "cave": (55, 74),
    "working": (50, 36),
    "tunnel": (44, _DOORWAY + 4),
}


class Chamber(NamedTuple):
    spot: Spot
    space: Space
    x: float  # the middle of the floor that the stairs leave free
    floor: int
    room: float  # the width of that floor
    side: int  # where its stairs go: -1 for left, 1 for right


def middle(spot: Spot) -> tuple[int, int]:
    return spot[1] * ACROSS + ACROSS // 2, spot[0] * DOWN + DOWN // 2


def floor_of(spot: Spot) -> int:
    return spot[0] * DOWN + FLOOR


class Caves:
    def __init__(self, spaces: Mapping[Spot, Space]) -> None:
        self.spaces = spaces
        self.wells = {
            spot: self._well(spot)
            for spot in spaces
            if (spot[0] - 1, spot[1]) in spaces or spot == GATE
        }

    def chamber(self, spot: Spot) -> Chamber:
        space, side = self.spaces[spot], _stair_side(spot)
        taken = WELL if spot in self.wells and spot != GATE else 0
        x = middle(spot)[0] - side * taken / 2
        return Chamber(spot, space, x, floor_of(spot), 2 * _SIZES[space][0] - taken - 8, side)

    def _well(self, spot: Spot) -> float:
        return middle(spot)[0] + (0 if spot == GATE else _stair_side(spot) * (48 - WELL / 2))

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
            top = 0 if spot == GATE else floor_of(spot) - DOWN - _DOORWAY
            yield _box(x - WELL / 2, top, x + WELL / 2, floor_of(spot))

    def stairs(self) -> Iterator[list[XY]]:
        """Flights that turn back on themselves, from the floor above to the floor below."""
        for spot, x in self.wells.items():
            top, flights = (0, 1) if spot == GATE else (floor_of(spot) - DOWN, 4)
            rise, tread = (12 if spot == GATE else DOWN) / flights / 4, WELL / 4
            for flight in range(flights):
                way = _stair_side(spot) * (1 if flight % 2 == 0 else -1)
                left, y = x - way * WELL / 2, top + flight * 4 * rise
                steps = [
                    (left + way * tread * (n + 1), y + rise * (n + drop))
                    for n in range(4)
                    for drop in (0, 1)
                ]
                yield [(left, y), *steps, (left + way * tread * 3, y + rise * 4), (left, y + rise)]


def _stair_side(spot: Spot) -> int:
    return 1 if wobble(spot[1], spot[0] // 3, 7) > 0 else -1


def _box(left: float, top: float, right: float, bottom: float) -> list[XY]:
    return [(left, bottom), (left, top), (right, top), (right, bottom)]


def _chamber(spot: Spot, space: Space) -> list[XY]:
    (half, height), x, floor = _SIZES[space], middle(spot)[0], floor_of(spot)
    profiles = {
        "hall": ((1, 0), (1, 0.78), (0.7, 1)),
        "vault": ((1, 0), (1, 0.62), (0.8, 0.88), (0.42, 1.02)),
        "cave": ((0.5, -0.07), (0.92, 0), (1, 0.4), (0.82, 0.8), (0.4, 1)),
    }
    profile = profiles.get(space, ((1, 0), (1, 0.6), (0.78, 1)))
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
