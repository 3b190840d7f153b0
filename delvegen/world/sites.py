"""Settlements where the land suits their people, and stranger places in between."""

from math import isqrt
from typing import NamedTuple

from delvegen.chance import Stream
from delvegen.content import Content, Entry
from delvegen.world.biomes import Tag
from delvegen.world.land import Land
from delvegen.world.peoples import People, Some

# However large the map, the factions are close enough to the hold to matter to it.
SEAT_REACH = 17
NEAR_HOME = 2  # wild sites that are sure to lie within a day or two of the hold


class SiteKind(Entry, frozen=True, kw_only=True):
    name: str
    glyph: str
    settlement: bool = False
    tags: tuple[Tag, ...] = ()  # its biome must have one of these
    river: bool = False
    names: Some = ("the {epithet} Place",)


class Plot(NamedTuple):
    cell: int
    kind: SiteKind
    people: People | None = None
    seat: bool = False


class _Surveyor:
    """Finds free hexes, and keeps room around each one that is taken."""

    def __init__(self, land: Land, home: int) -> None:
        self.land = land
        self.rivers = land.river_cells()
        self.crowding = [9 * bool(biome.water) for biome in land.biomes]
        self.take(home)

    def take(self, cell: int) -> None:
        for crowding, ring in zip((9, 2, 1), self.land.grid.rings([cell], 2), strict=True):
            for near in ring:
                self.crowding[near] = max(self.crowding[near], crowding)

    def appeal(self, people: People, cell: int) -> int:
        liking = sum(people.likes.get(tag, 0) for tag in self.land.biomes[cell].tags)
        watered = cell in self.rivers or cell in self.land.shore
        inside = min(self.land.grid.margin(cell), 2)
        return liking + people.likes_water * watered + 2 * inside - 6 * self.crowding[cell]

    def free(self, cells: list[int]) -> list[int]:
        return [cell for cell in cells if self.crowding[cell] < 9]


def place_sites(content: Content, land: Land, home: int, stream: Stream) -> list[Plot]:
    surveyor = _Surveyor(land, home)
    seats = _seats(content, surveyor, home, stream.branch("seats"))
    villages = _villages(content, surveyor, home, seats, stream.branch("villages"))
    return seats + villages + _wilds(content, surveyor, home, stream.branch("wilds"))


def _seats(content: Content, surveyor: _Surveyor, home: int, stream: Stream) -> list[Plot]:
    grid, kinds = surveyor.land.grid, content.table("sites", SiteKind)
    table = content.table("peoples", People)
    count = max(3, min(stream.between(5, 7), isqrt(grid.count) // 3))
    peoples = [people for people in table if people.founders]
    while len(peoples) < count and (more := table.find(stream, lambda p: p not in peoples)):
        peoples.append(more)
    nearby = grid.within(home, SEAT_REACH)
    apart = min(7, isqrt(grid.count) // 3)
    plots: list[Plot] = []
    for people in peoples:
        cells = stream.sample(surveyor.free(nearby), 70)
        taken = [home, *(plot.cell for plot in plots)]
        scores = [
            surveyor.appeal(people, cell)
            + 3 * min(apart, *(grid.distance(cell, other) for other in taken))
            for cell in cells
        ]
        if cells:
            plots.append(Plot(cells[scores.index(max(scores))], kinds[people.seat], people, True))
            surveyor.take(plots[-1].cell)
    return plots


def _villages(
    content: Content, surveyor: _Surveyor, home: int, seats: list[Plot], stream: Stream
) -> list[Plot]:
    grid, kinds = surveyor.land.grid, content.table("sites", SiteKind)
    peoples = content.table("peoples", People)
    wanted = [
        (seat.people, grid.rings([seat.cell], 3)[3])
        for seat in seats
        if seat.people and grid.count >= 200
        for _ in range(stream.between(1, 2))
    ]
    for _ in range(grid.count // 130):
        if grid.distance(home, cell := stream.below(grid.count)) > SEAT_REACH:
            wanted.append((peoples.pick(stream), grid.within(cell, 2)))
    plots = []
    for people, cells in wanted:
        if cells := [cell for cell in stream.sample(cells, 10) if not surveyor.crowding[cell]]:
            scores = [surveyor.appeal(people, cell) for cell in cells]
            plots.append(Plot(cells[scores.index(max(scores))], kinds[people.village], people))
            surveyor.take(plots[-1].cell)
    return plots


def _wilds(content: Content, surveyor: _Surveyor, home: int, stream: Stream) -> list[Plot]:
    land, grid = surveyor.land, surveyor.land.grid
    kinds = [
        kind for kind in content.table("sites", SiteKind) if kind.weight and not kind.settlement
    ]
    nearby = grid.within(home, 4)
    unused: list[SiteKind] = []
    plots = []
    for number in range(3 + min(grid.count // 55, 10 + grid.count // 110)):
        if number < NEAR_HOME or grid.count < 200:
            cells = stream.sample(surveyor.free(nearby), 20)
        else:
            cells = surveyor.free([stream.below(grid.count) for _ in range(6)])
        if not cells:
            continue
        cell = min(cells, key=lambda c: (surveyor.crowding[c], not grid.margin(c)))
        if len(unused) <= len(kinds) // 3:
            unused = kinds[:]
        tags = set(land.biomes[cell].tags)
        fitting = [
            kind
            for kind in unused
            if not (kind.tags and tags.isdisjoint(kind.tags))
            and (cell in surveyor.rivers or not kind.river)
        ]
        if fitting:
            plots.append(Plot(cell, stream.weighted(fitting, [kind.weight for kind in fitting])))
            unused.remove(plots[-1].kind)
            surveyor.take(cell)
    return plots
