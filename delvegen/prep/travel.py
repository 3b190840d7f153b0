"""How far things are from a hold."""

from bisect import bisect
from functools import cached_property
from itertools import pairwise

from delvegen.chance import Stream
from delvegen.grammar import Fact, Ref, english
from delvegen.world import Site, World
from delvegen.world.journeys import HOURS_A_DAY, HOURS_BY_ROAD

_NEARBY = 12  # hexes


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
    def _sites_by_cell(self) -> list[tuple[int, int]]:
        cells = (self.world.grid.cell(site.hex) for site in self.world.sites)
        return sorted((cell, number) for number, cell in enumerate(cells))

    def nearest(self, hex_id: str, settled: bool) -> Site | None:
        """The closest town, or else wild site, in any other hex."""
        grid, sites, listed = self.world.grid, self.world.sites, self._sites_by_cell
        here = grid.cell(hex_id)
        for reach in (_NEARBY, grid.count):  # cells run by column, so a slice is a band of them
            span = (reach + 1) * grid.height
            band = listed[bisect(listed, (here - span,)) : bisect(listed, (here + span,))]
            found = [
                (grid.distance(here, cell), number)
                for cell, number in band
                if cell != here and bool(sites[number].people) == settled
            ]
            if found and min(found)[0] <= reach:
                return sites[min(found)[1]]
        return None

    @cached_property
    def road_steps(self) -> dict[str, list[str]]:
        """For each hex on a road, the hexes that it leads to."""
        steps: dict[str, list[str]] = {}
        for road in (each for each in self.world.roads if not each.trail):
            for one, other in pairwise(road.hexes):
                steps.setdefault(one, []).append(other)
                steps.setdefault(other, []).append(one)
        return {hex_id: list(dict.fromkeys(onward)) for hex_id, onward in steps.items()}

    def site_facts(self, site: Site) -> dict[str, Fact]:
        return {
            "site": Ref(site.id),
            "kind": self.world.site_kinds[site.kind].name,
            "hex": site.hex,
            "bearing": self.world.bearing(self.home, site.hex),
            "journey": self.journey(site.hex),
        }
