"""Travel over the map: how far off each seat is, and how far its writ runs."""

from delvegen.world.atlas import Site, World

HOURS_A_DAY = 8
HOURS_BY_ROAD = 2
WRIT = 9  # the hours from a settlement within which its faction is obeyed


def _hours(world: World) -> list[int]:
    return [world.biomes[place.biome].travel for place in world.hexes]


def days_from(world: World, start: str, seats: list[Site]) -> dict[str, int]:
    """The days of travel from one hex to each seat, by the hex of the seat."""
    grid, hours = world.grid, _hours(world)
    for road in world.roads:
        for cell in () if road.trail else map(grid.cell, road.hexes):
            hours[cell] = max(HOURS_BY_ROAD, hours[cell] // 2)
    wanted, days = {seat.hex for seat in seats}, {}
    for total, cell, _ in grid.spread([grid.cell(start)], hours):
        if grid.ids[cell] in wanted:
            days[grid.ids[cell]] = -(-total // HOURS_A_DAY)
        if len(days) == len(wanted):
            break
    return days


def territories(world: World, seats: list[Site]) -> dict[str, tuple[str, ...]]:
    grid = world.grid
    owner = {
        grid.cell(site.hex): seat.id
        for seat in seats
        for site in world.sites
        if site.people == seat.people and world.distance(site.hex, seat.hex) <= 3
    }
    # Highlanders would rule nothing if their own hills slowed them as they do strangers.
    hours = [min(cost, 4) for cost in _hours(world)]
    for cell, place in enumerate(world.hexes):
        if world.biomes[place.biome].water or place.id == world.home:
            hours[cell] = WRIT + 1
    for total, cell, previous in grid.spread(list(owner), hours):
        if total > min(WRIT, min(world.width, world.height) * 2 // 3):
            break
        owner[cell] = owner[previous]
    cells = sorted(owner)
    return {s.id: tuple(grid.ids[cell] for cell in cells if owner[cell] == s.id) for s in seats}
