"""The facts of a world, as they are saved."""

from msgspec import Struct

from delvegen.grammar import Name
from delvegen.world.grid import Grid, grid_of

MILES_PER_HEX = 6
RIVER_REACH = 3


class Hex(Struct, frozen=True, gc=False):
    id: str
    biome: str
    elevation: int  # feet above the sea
    temperature: int  # the year's mean, in degrees Celsius
    rain: int  # inches a year
    region: str


class River(Struct, frozen=True):
    id: str
    name: str
    hexes: tuple[str, ...]  # from the source to a lake, the sea or the edge of the map
    own: int  # a tributary shares the hexes after this many with the river that it joins
    joins: str | None = None


class Region(Struct, frozen=True):
    id: str
    name: str
    biome: str  # the commonest in it
    hex: str  # near its middle
    size: int


class Site(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    kind: str
    hex: str
    people: str | None = None  # who lives there, if it is a settlement
    seat: bool = False  # a faction rules from it


class Road(Struct, frozen=True):
    hexes: tuple[str, ...]
    trail: bool = False  # the way to the hold, which is no road yet


class BiomeFacts(Struct, frozen=True):
    name: str
    label: str
    glyph: str
    colour: str
    travel: int  # hours to cross a hex
    tags: tuple[str, ...] = ()
    water: str | None = None


class KindFacts(Struct, frozen=True):
    name: str
    glyph: str


class Surroundings(Struct, frozen=True):
    biome: str
    region: str
    river: str | None
    sites: tuple[str, ...]


class World(Struct, frozen=True):
    name: str
    width: int
    height: int
    wind: str  # the quarter that it blows from
    home: str
    hexes: tuple[Hex, ...]
    rivers: tuple[River, ...]
    regions: tuple[Region, ...]
    sites: tuple[Site, ...]
    roads: tuple[Road, ...]
    biomes: dict[str, BiomeFacts]
    site_kinds: dict[str, KindFacts]

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)

    def hex(self, hex_id: str) -> Hex:
        return self.hexes[self.grid.cell(hex_id)]

    def land(self, hex_id: str) -> tuple[str, ...]:
        """A hex's biome, and then its tags."""
        biome = self.hex(hex_id).biome
        return (biome, *self.biomes[biome].tags)

    def site(self, site_id: str) -> Site:
        return self.sites[int(site_id[1:]) - 1]

    def region(self, region_id: str) -> Region:
        return self.regions[int(region_id[1:]) - 1]

    def river(self, river_id: str) -> River:
        return self.rivers[int(river_id[1:]) - 1]

    def distance(self, one: str, other: str) -> int:
        grid = self.grid
        return grid.distance(grid.cell(one), grid.cell(other))

    def bearing(self, start: str, end: str) -> str:
        grid = self.grid
        return grid.bearing(grid.cell(start), grid.cell(end))

    def names(self) -> dict[str, Name]:
        places: tuple[River | Region | Site, ...] = (*self.rivers, *self.regions, *self.sites)
        return {place.id: Name(place.name) for place in places}

    def river_near(self, hex_id: str, reach: int = RIVER_REACH) -> River | None:
        grid = self.grid
        for ring in grid.rings([grid.cell(hex_id)], reach):
            ids = {grid.id(cell) for cell in ring}
            for river in self.rivers:
                if not ids.isdisjoint(river.hexes[: river.own]):
                    return river
        return None

    def surroundings(self, hex_id: str) -> Surroundings:
        here, river = self.hex(hex_id), self.river_near(hex_id)
        wild = [site for site in self.sites if not site.people]
        wild.sort(key=lambda site: self.distance(hex_id, site.hex))
        nearest = tuple(site.id for site in wild[:3])
        return Surroundings(here.biome, here.region, river.id if river else None, nearest)
