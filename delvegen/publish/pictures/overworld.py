"""The overworld as a hex map, with a title, a legend and a scale."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, repeat
from typing import NamedTuple

from delvegen.content import Content
from delvegen.grammar import english
from delvegen.publish.pictures import overworld_names as names
from delvegen.publish.pictures.canvas import Picture, Style, draw
from delvegen.publish.pictures.drawings import Sketchbook, Stamp
from delvegen.publish.pictures.lettering import fitted, headed
from delvegen.publish.pictures.lines import aside, traced, wobble
from delvegen.publish.pictures.overworld_key import REALM_PENS, HoldMarker, biome_symbol, lay_key
from delvegen.publish.pictures.overworld_land import ACROSS, DOWN, TRUE_WIDTH, Land
from delvegen.publish.pictures.overworld_ways import run_rivers, run_road
from delvegen.publish.pictures.spacing import Area, Clutter, Page, square
from delvegen.world import Faction, World
from delvegen.world.atlas import MILES_PER_HEX

__all__ = ["HoldMarker", "draw_overworld"]

_NARROWEST = 600
_USUAL_WIDTH = 1700  # on a wider map the title and the legend grow with it
_NOOKS = ((0, 0), (-15, 3), (15, 3), (0, 17), (-11, 16), (11, 16), (-14, -8), (14, -8))


class Ring(NamedTuple):
    """The roundel that lifts a place's symbol off the terrain."""

    at: Stamp
    reach: float
    pen: float


def draw_overworld(
    content: Content,
    world: World,
    factions: Sequence[Faction],
    holds: Sequence[HoldMarker],
    title: str,
    style: Style,
) -> Picture:
    land, book = Land(world), Sketchbook(content, style)
    zoom = max(1, round(land.width / _USUAL_WIDTH, 1))
    # Margins of whole hexes, so that a tabletop's grid lines up with no offset.
    left = ACROSS * max(round(zoom), -((land.width - _NARROWEST) // (2 * ACROSS)))
    top, width = DOWN * round(2 * zoom), land.width + 2 * left
    bounds = Area(24 - left, -8, land.width + left - 24, land.height + 12)

    courses = run_rivers(land, world)
    roads = [(road.trail, run_road(land, road)) for road in world.roads]
    realms = land.outlines(
        {land.cells[h]: n for n, faction in enumerate(factions) for h in faction.territory}
    )
    borders = {n: [aside(loop, repeat(4), True) for loop in loops] for n, loops in realms.items()}
    shores = land.outlines(dict(enumerate(land.wet)))
    ways = Clutter([*(course.middle for course in courses), *(points for _, points in roads)])
    edges = Clutter(loop for loops in (*borders.values(), *shores.values()) for loop in loops)
    page = Page(bounds, (ways, edges))
    rings = _mark_places(book, page, land, world, holds)
    names.name_regions(page, land, world)
    names.name_rivers(page, courses)

    key = lay_key(book, world, factions, holds, round((width - 2 * ACROSS * zoom) / zoom), width)
    key_top = top + land.height + round(22 * zoom)
    subtitle = f"{world.width} by {world.height} hexes, each {MILES_PER_HEX} miles across"
    return draw(
        "overworld.svg.j2",
        _alt(world, factions, holds, title),
        style,
        book=book,
        width=width,
        height=key_top + round(key.height * zoom) + 24,
        heading=[
            fitted(headed(title), width / 2, top * 0.57, 44 * zoom, width - 100),
            fitted(subtitle, width / 2, top * 0.8, 16 * zoom, width - 100, "italic"),
        ],
        origin=(round(left * TRUE_WIDTH, 2), top),
        true_width=TRUE_WIDTH,
        grounds=[
            (world.biomes[biome], traced(loops))
            for biome, loops in land.outlines(dict(enumerate(land.biomes))).items()
        ],
        dry=traced(shores.get(False, [])),
        wet=traced(shores.get(True, [])),
        mesh=land.mesh(),
        rivers=[traced([course.banks], fine=True) for course in courses],
        roads=traced((way for trail, way in roads if not trail), closed=False, fine=True),
        trails=traced((way for trail, way in roads if trail), closed=False, fine=True),
        realms=[(*REALM_PENS[n % len(REALM_PENS)], traced(way)) for n, way in borders.items()],
        terrain=list(_terrain(book, page, ways, land, world)),
        numbers=list(_numbers(page, land)),
        places=[ring.at for ring in rings],
        rings=rings,
        names=page.lines,
        key=key,
        key_place=(round(ACROSS * zoom), key_top, zoom),
    )


def _mark_places(
    book: Sketchbook, page: Page, land: Land, world: World, holds: Sequence[HoldMarker]
) -> list[Ring]:
    """Every symbol is set down before any name, and the names that matter most go first."""
    wanted: list[tuple[str, str, str, int, int]] = [
        (hold.name, hold.hex, hold.glyph, 44, 23) for hold in holds
    ]
    for site in sorted(world.sites, key=lambda site: (not site.seat, not site.people)):
        size, lettering = (36, 18) if site.seat else (27, 14 if site.people else 13)
        wanted.append((site.name, site.hex, world.site_kinds[site.kind].glyph, size, lettering))
    sharing, seen = Counter(place[1] for place in wanted), Counter[str]()
    rings = []
    for _, hex_id, glyph, size, _ in wanted:
        (x, y), count = land.centres[land.grid.cell(hex_id)], sharing[hex_id]
        x += (2 * seen[hex_id] + 1 - count) * 28 // count
        seen[hex_id] += 1
        scale = 1 if count == 1 else 0.7
        stamp = Stamp(book.symbol("sites", glyph, size), x, y + 3, scale)
        rings.append(Ring(stamp, round(0.68 * size * scale), round((size - 22) / 9, 1)))
        page.take(square(x, y + 3, rings[-1].reach - 1))
    for (name, *_, lettering), (at, reach, _) in zip(wanted, rings, strict=True):
        page.write(names.beside(name, (at.x, at.y), reach, lettering))
    return rings


def _terrain(
    book: Sketchbook, page: Page, ways: Clutter, land: Land, world: World
) -> Iterator[Stamp]:
    """A hex's glyph shrinks into a corner to make way for a river, a road or a name."""
    symbols = {key: biome_symbol(book, biome) for key, biome in world.biomes.items()}
    for cell, (x, y) in enumerate(land.centres):
        symbol = symbols[land.biomes[cell]]
        whole = Area(x - 13, y - 8, x + 13, y + 15)
        if page.is_free(whole) and ways.under(whole) < 2:
            yield Stamp(symbol, x + round(3 * wobble(cell)), y + 4 + round(2 * wobble(cell, 1)))
            continue
        for dx, dy in _NOOKS:
            nook = square(x + dx, y + dy, 7)
            if page.is_free(nook) and ways.under(nook) < 2:
                yield Stamp(symbol, x + dx, y + dy, 0.6)
                break


def _numbers(page: Page, land: Land) -> Iterator[tuple[int, list[tuple[str, int]]]]:
    """By column. A number gives way to a name."""
    hexes = zip(land.grid.ids, land.centres, strict=True)
    for x, column in groupby(hexes, key=lambda found: found[1][0]):
        spots = ((hex_id, y - 21) for hex_id, (_, y) in column)
        yield x, [(n, y) for n, y in spots if page.is_free(Area(x - 9, y - 6, x + 9, y - 1))]


def _alt(world: World, factions: Sequence[Faction], holds: Sequence[HoldMarker], title: str) -> str:
    commonest = Counter(here.biome for here in world.hexes).most_common(3)
    lands = english.listed([world.biomes[biome].label.lower() for biome, _ in commonest])
    told = [f"{title or 'The overworld'}: a map of {world.width} by {world.height} hexes."]
    told.append(f"The commonest terrain is {lands}.")
    for name, hex_id, fallen in holds:
        biome = world.biomes[world.hex(hex_id).biome].name
        told.append(f"{name} {'lies in ruins' if fallen else 'stands'} in {biome}, at {hex_id}.")
    told += [f"{headed(faction.name)} has its seat at {faction.hex}." for faction in factions]
    return headed(" ".join(told))
