"""The rock that a section cuts through, the land above it, and what has flooded it."""

from collections.abc import Iterator
from typing import NamedTuple

from delvegen.hold.digging import Stratum
from delvegen.publish.pictures.drawings import Sketch, Sketchbook, Stamp
from delvegen.publish.pictures.lines import XY, traced, wobble
from delvegen.publish.pictures.section_art import TileArt, skyline_for
from delvegen.publish.pictures.section_caves import ACROSS, DOWN, TURF, floor_of, well_of
from delvegen.record.state import GATE, WIDTH, Hold
from delvegen.world import World

SKY = 290 + TURF
VERGE = 24  # of rock beyond the outermost squares
BREADTH = WIDTH * ACROSS


class Tile(NamedTuple):
    name: str
    colour: str
    grain: Sketch


class Band(NamedTuple):
    stratum: Stratum
    tile: Tile
    outline: str


class Flood(NamedTuple):
    fluid: str
    tile: Tile
    outline: str


def _tile(book: Sketchbook, name: str, art: TileArt) -> Tile:
    colour = art.colour if book.style == "colour" else "#fff"
    return Tile(name, colour, book.sketch(art.strokes, 0.6))


def lay_strata(book: Sketchbook, rows: int, salt: int) -> Iterator[Band]:
    """Each band runs to the foot of the picture, and the next is laid over it."""
    grains = list(book.content.table("art/strata", TileArt))
    strata = sorted(book.content.table("strata", Stratum), key=lambda stratum: stratum.depth)
    foot = [(BREADTH + VERGE, rows * DOWN + VERGE), (-VERGE, rows * DOWN + VERGE)]
    for index, stratum in enumerate(each for each in strata if each.depth < rows):
        top: list[XY] = []
        for step in range(33):
            swell = 6 * wobble(salt, index, step // 4) + 4 * wobble(salt, index, step, 1)
            y = stratum.depth * DOWN + swell if index else -TURF
            top.append((step * (BREADTH + 2 * VERGE) / 32 - VERGE, y))
        tile = _tile(book, f"stratum{index}", grains[index % len(grains)])
        yield Band(stratum, tile, traced([[*top, *foot]]))


def raise_land(book: Sketchbook, world: World, hold: Hold) -> tuple[Sketch, list[Stamp]]:
    """About the middle of the ground."""
    biome = world.biomes[world.hex(hold.charter.hex).biome]
    art = skyline_for(book.content, hold.charter.land)
    gate = well_of(GATE) - BREADTH // 2
    stamps = [
        Stamp(book.symbol("biomes", biome.glyph, 72), x, y, size / 100) for x, y, size in art.growth
    ]
    stamps.append(
        Stamp(book.symbol("marks", "fallen_gate" if hold.ruin else "gate", 104, 1.5), gate, -52)
    )
    if not hold.ruin:
        stamps.append(Stamp(book.symbol("marks", "miner", 32, 0.9), gate + 70, -16))
    ground = book.tint(biome.colour)
    return book.sketch(art.strokes, 1.8, washes={"ground": ground}), stamps


def flood(book: Sketchbook, hold: Hold) -> Iterator[Flood]:
    """A liquid lies under a rippled surface, unless the square above is full too."""
    pools: dict[str, list[list[XY]]] = {}
    for square in hold.dug:
        if square.fluid:
            left, floor = square.column * ACROSS, floor_of(square.spot)
            above = hold.squares.get((square.depth - 1, square.column))
            is_full = square.fluid == "gas" or (above is not None and above.fluid == square.fluid)
            top, ripple = (floor - DOWN + 10, 0) if is_full else (floor - 58, 3)
            surface = [(left + ACROSS * n / 14, top + ripple * (n % 2)) for n in range(15)]
            bed = [(left + ACROSS, floor + 11), (left, floor + 11)]
            pools.setdefault(square.fluid, []).append([*surface, *bed])
    for index, (fluid, shapes) in enumerate(pools.items()):
        tile = _tile(book, f"fluid{index}", book.drawing("fluids", fluid, TileArt))
        yield Flood(fluid, tile, traced(shapes))
