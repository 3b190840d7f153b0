"""The overworld as a hex map, with a title, a legend and a scale."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import NamedTuple

from delvegen.content import Content
from delvegen.grammar import english
from delvegen.publish.pictures import overworld_names as names
from delvegen.publish.pictures.canvas import Picture, Style, draw
from delvegen.publish.pictures.drawings import Sketchbook, Stamp
from delvegen.publish.pictures.lettering import fitted, headed
from delvegen.publish.pictures.lines import aside, traced, wobble
from delvegen.publish.pictures.overworld_key import REALM_PENS, lay_key
from delvegen.publish.pictures.overworld_land import ACROSS, DOWN, TRUE_WIDTH, Land
from delvegen.publish.pictures.overworld_ways import dotted, run_rivers, run_road
from delvegen.publish.pictures.spacing import Area, Page, square
from delvegen.world import Faction, World
from delvegen.world.atlas import MILES_PER_HEX

_NARROWEST = 600
_USUAL_WIDTH = 1700  # on a wider map the title and the legend grow with it
_NOOKS = ((0, 0), (-15, 3), (15, 3), (0, 17), (-11, 16), (11, 16), (-14, -8), (14, -8))


class HoldMarker(NamedTuple):
    name: str
    hex: str
    fallen: bool = False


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
    page = Page(Area(-20, -8, land.width + 20, land.height + 12))

    courses = run_rivers(land, world)
    roads = [(road.trail, run_road(land, road)) for road in world.roads]
    for points in (*(course.middle for course in courses), *(points for _, points in roads)):
        page.ink(dotted(points))
    places = _mark_places(book, page, land, world, holds)
    names.name_regions(page, land, world)
    names.name_rivers(page, courses)

    realms = land.outlines(
        {land.cells[h]: n for n, faction in enumerate(factions) for h in faction.territory}
    )
    shores = land.outlines(dict(enumerate(land.wet)))
    fallen = [hold.fallen for hold in holds]
    key = lay_key(book, world, factions, fallen, round((width - 2 * ACROSS * zoom) / zoom), width)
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
        rivers=[traced([course.banks], digits=1) for course in courses],
        roads=traced((points for trail, points in roads if not trail), closed=False),
        trails=traced((points for trail, points in roads if trail), closed=False),
        realms=[
            (*REALM_PENS[n % len(REALM_PENS)], traced(aside(o, repeat(4), True) for o in loops))
            for n, loops in realms.items()
        ],
        terrain=list(_terrain(book, page, land, world)),
        numbers=[
            (hex_id, x, y - 20)
            for hex_id, (x, y) in zip(land.grid.ids, land.centres, strict=True)
            if page.is_free(Area(x - 9, y - 26, x + 9, y - 21))
        ],
        places=places,
        names=page.lines,
        key=key,
        key_place=(round(ACROSS * zoom), key_top, zoom),
    )


def _mark_places(
    book: Sketchbook, page: Page, land: Land, world: World, holds: Sequence[HoldMarker]
) -> list[Stamp]:
    """Every symbol is set down before any name, and the names that matter most go first."""
    wanted: list[tuple[str, str, str, int, float]] = [
        (hold.name, hold.hex, "fallen_hold" if hold.fallen else "hold", 46, 21) for hold in holds
    ]
    for site in sorted(world.sites, key=lambda site: (not site.seat, not site.people)):
        size, lettering = (40, 18) if site.seat else (30, 14 if site.people else 13)
        wanted.append((site.name, site.hex, world.site_kinds[site.kind].glyph, size, lettering))
    sharing, seen = Counter(place[1] for place in wanted), Counter[str]()
    stamps = []
    for _, hex_id, glyph, size, _ in wanted:
        (x, y), count = land.centres[land.grid.cell(hex_id)], sharing[hex_id]
        x += (2 * seen[hex_id] + 1 - count) * 28 // count
        seen[hex_id] += 1
        scale = 1 if count == 1 else 0.7
        stamps.append(Stamp(book.symbol("sites", glyph, size), x, y + 3, scale))
        page.take(square(x, y + 3, size * scale / 2))
    for (name, _, _, size, lettering_size), stamp in zip(wanted, stamps, strict=True):
        page.write(names.beside(name, (stamp.x, stamp.y), size / 2, lettering_size))
    return stamps


def _terrain(book: Sketchbook, page: Page, land: Land, world: World) -> Iterator[Stamp]:
    """A hex's glyph shrinks into a corner to make way for a river, a road or a name."""
    pen = 0.9 if book.style == "colour" else 0.7
    large = {key: book.symbol("biomes", b.glyph, 44, pen) for key, b in world.biomes.items()}
    for cell in sorted(range(land.grid.count), key=lambda cell: land.centres[cell][1]):
        (x, y), symbol = land.centres[cell], large[land.biomes[cell]]
        whole = Area(x - 15, y - 10, x + 15, y + 17)
        if page.is_free(whole) and not page.clutter(whole):
            yield Stamp(symbol, x + round(3 * wobble(cell)), y + 4 + round(2 * wobble(cell, 1)))
            continue
        nooks = ((x + dx, y + dy) for dx, dy in _NOOKS)
        free = [nook for nook in nooks if page.is_free(square(*nook, 8))]
        if free:
            yield Stamp(symbol, *min(free, key=lambda at: page.clutter(square(*at, 8))), 0.6)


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
