"""Where the hexes lie on the map and the squares in the section, so that they can be links."""

import re
from collections.abc import Iterable, Mapping

from delvegen.publish.export.pages import Spot
from delvegen.publish.pictures import overworld_land, section_caves
from delvegen.publish.pictures.canvas import Picture
from delvegen.record.state import Square
from delvegen.world import World

_ORIGIN = re.compile(r'<g transform="translate\(([-\d.]+) ([-\d.]+)\)(?:scale\(([\d.]+) 1\))?">')


def hex_key(hex_id: str) -> str:
    return f"hex-{hex_id}"


def hex_spots(picture: Picture, world: World, hexes: Iterable[str]) -> list[Spot]:
    land, (left, top, squeeze) = overworld_land.Land(world), _origin(picture)
    spots = []
    for hex_id in hexes:
        x, y = land.centre(hex_id)
        corners = ((left + (x + a) * squeeze, top + y + b) for a, b in overworld_land.CORNERS)
        spots.append(Spot(hex_key(hex_id), f"Hex {hex_id}", _outline(corners)))
    return spots


def square_spots(
    picture: Picture, squares: Iterable[Square], keys: Mapping[str, tuple[str, str]]
) -> list[Spot]:
    """`keys` has, by the id of a square, its key and its label."""
    left, top, _ = _origin(picture)
    across, down = section_caves.ACROSS, section_caves.DOWN
    spots = []
    for square in (each for each in squares if each.id in keys):
        x, y = left + square.column * across, top + square.depth * down
        corners = ((x, y), (x + across, y), (x + across, y + down), (x, y + down))
        spots.append(Spot(*keys[square.id], _outline(corners)))
    return spots


def _origin(picture: Picture) -> tuple[float, float, float]:
    """Each picture draws its subject in the first group after its definitions."""
    found = _ORIGIN.search(picture.svg, picture.svg.index("</defs>"))
    assert found
    return float(found[1]), float(found[2]), float(found[3] or 1)


def _outline(corners: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in corners)
