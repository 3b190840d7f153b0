"""How far things are from a hold."""

from functools import cached_property

from delvegen.chance import Stream
from delvegen.grammar import Fact, Ref, english
from delvegen.world import Site, World
from delvegen.world.factions import HOURS_A_DAY, HOURS_BY_ROAD


class Country:
    def __init__(self, world: World, home: str) -> None:
        self.world, self.home = world, home
        self._hours: dict[str, int] = {}
        self.roads = {step for road in world.roads if not road.trail for step in road.hexes}
        costs = [self.crossing(place.id) for place in world.hexes]
        self._spread = world.grid.spread([world.grid.cell(home)], costs)

    def crossing(self, hex_id: str) -> int:
        hours = self.world.biomes[self.world.hex(hex_id).biome].travel
        return max(HOURS_BY_ROAD, hours // 2) if hex_id in self.roads else hours

    def hours(self, hex_id: str) -> int:
        """From the gate, by the quickest way."""
        while hex_id not in self._hours:
            total, cell, _ = next(self._spread)
            self._hours[self.world.grid.ids[cell]] = total
        return self._hours[hex_id]

    def journey(self, hex_id: str) -> str:
        hours = self.hours(hex_id)
        if hours <= HOURS_A_DAY:
            return english.counted(hours, "hour")
        return english.counted(-(-hours // HOURS_A_DAY), "day")

    def beside(self, hex_id: str) -> list[str]:
        """Its neighbours on dry land, if it has any."""
        world, grid = self.world, self.world.grid
        near = [grid.id(cell) for cell in grid.neighbours[grid.cell(hex_id)]]
        return [each for each in near if not world.biomes[world.hex(each).biome].water] or near

    def near(self, stream: Stream) -> str:
        """Somewhere within a day's walk of the gate."""
        there = stream.pick(self.beside(self.home))
        return f"{self.journey(there)} to the {self.world.bearing(self.home, there)} (hex {there})"

    @cached_property
    def sites(self) -> list[Site]:
        """The wild ones, nearest first."""
        wild = (site for site in self.world.sites if not site.people and site.hex != self.home)
        return sorted(wild, key=lambda site: self.world.distance(self.home, site.hex))

    @cached_property
    def _site_cells(self) -> list[tuple[int, Site]]:
        return [(self.world.grid.cell(site.hex), site) for site in self.world.sites]

    def nearest(self, hex_id: str, settled: bool) -> Site | None:
        """The closest town, or else wild site, in any other hex."""
        grid = self.world.grid
        here = grid.cell(hex_id)
        others = (x for x in self._site_cells if x[0] != here and bool(x[1].people) == settled)
        return min(others, key=lambda x: grid.distance(here, x[0]), default=(0, None))[1]

    def site_facts(self, site: Site) -> dict[str, Fact]:
        return {
            "site": Ref(site.id),
            "kind": self.world.site_kinds[site.kind].name,
            "hex": site.hex,
            "bearing": self.world.bearing(self.home, site.hex),
            "journey": self.journey(site.hex),
        }
