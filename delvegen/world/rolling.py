"""Roll a world: the land, then the home, then names, sites and roads."""

from delvegen import limits
from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.errors import DelvegenError
from delvegen.world.atlas import BiomeFacts, Hex, KindFacts, River, Site, World
from delvegen.world.biomes import Biome
from delvegen.world.grid import grid_of
from delvegen.world.home import choose_home, fix_home, pinned_biome
from delvegen.world.land import Land, roll_land
from delvegen.world.naming import Namer
from delvegen.world.regions import find_regions
from delvegen.world.roads import lay_roads
from delvegen.world.sites import place_sites

SMALLEST_SIDE = 6
WORLD_NAMES = ("the {stem}{world_end}", "the {epithet} {world_word}")
RIVER_NAMES = ("the {river}", "the {water}{water_end}", "the {stem}{water_end}")


def roll_world(
    content: Content,
    seed: str,
    size: tuple[int, int] = (30, 20),
    biome: str | None = None,
    hex: str | None = None,
) -> World:
    """The world of a seed. `biome` and `hex` pin the home of its first hold."""
    stream = Stream(seed, "world")
    land, home = _land_and_home(content, stream, size, biome, hex)
    ids = land.grid.ids
    plots = place_sites(content, land, home, stream.branch("sites"))
    namer = Namer(content, stream.branch("names"))
    name = namer.name(WORLD_NAMES)
    sites = tuple(
        Site(
            id=f"s{number}",
            name=namer.name(people.places if people else kind.names),
            kind=kind.id,
            hex=ids[cell],
            people=people.id if people else None,
            seat=seat,
        )
        for number, (cell, kind, people, seat) in enumerate(plots, 1)
    )
    rivers = tuple(
        River(
            id=f"v{number}",
            name=namer.name(RIVER_NAMES),
            hexes=tuple(ids[cell] for cell in cells),
            own=own,
            joins=None if joins is None else f"v{joins + 1}",
        )
        for number, (cells, own, joins) in enumerate(land.courses, 1)
    )
    regions, region_ids = find_regions(land, home, namer)
    biome_ids = [found.id for found in land.biomes]
    present = set(biome_ids)
    return World(
        name=name,
        width=size[0],
        height=size[1],
        wind=land.wind,
        home=ids[home],
        hexes=tuple(map(Hex, ids, biome_ids, land.heights, land.warmth, land.rain, region_ids)),
        rivers=rivers,
        regions=tuple(regions),
        sites=sites,
        roads=tuple(lay_roads(land, [plot.cell for plot in plots if plot.people], home)),
        biomes={
            b.id: BiomeFacts(b.name, b.label, b.glyph, b.colour, b.travel, b.tags, b.water)
            for b in content.table("biomes", Biome)
            if b.id in present
        },
        site_kinds={plot.kind.id: KindFacts(plot.kind.name, plot.kind.glyph) for plot in plots},
    )


def _land_and_home(
    content: Content, stream: Stream, size: tuple[int, int], biome: str | None, hex_id: str | None
) -> tuple[Land, int]:
    if min(size) < SMALLEST_SIDE or max(size) > limits.WORLD_SIDE:
        raise DelvegenError(
            f"A world cannot be {size[0]}x{size[1]}. The smallest is {SMALLEST_SIDE}x"
            f"{SMALLEST_SIDE}, and the limit is {limits.WORLD_SIDE}x{limits.WORLD_SIDE}."
        )
    grid, biomes = grid_of(*size), content.table("biomes", Biome)
    pinned = None if biome is None else pinned_biome(biomes, biome)
    cell = None if hex_id is None else grid.cell(hex_id)
    land = roll_land(biomes, grid, stream.branch("land"))
    if cell is not None:
        return land, fix_home(land, biomes, stream.branch("home"), cell, pinned)
    if pinned and not any(found is pinned for found in land.biomes):
        land = roll_land(biomes, grid, stream.branch("land"), suit=pinned.niche)
    return land, choose_home(land, biomes, stream.branch("home"), pinned)
