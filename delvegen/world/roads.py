"""Roads that join the settlements at the least cost.

One search outward from all of them at once finds the cheapest way between each pair of
neighbours, so the work grows with the map and not with the number of settlements.
"""

from delvegen.world.atlas import Road
from delvegen.world.land import Land

FORD = 2  # added to a river hex, so that roads cross rivers and do not wade along them
WATER = 10_000


def lay_roads(land: Land, towns: list[int], home: int) -> list[Road]:
    grid, rivers = land.grid, land.river_cells()
    costs = [WATER if biome.water else biome.travel for biome in land.biomes]
    for cell in sorted(rivers):
        costs[cell] += FORD
    spent, back, owner = [0] * grid.count, [-1] * grid.count, [-1] * grid.count
    crossings: dict[tuple[int, int], tuple[int, int, int]] = {}
    for total, cell, previous in grid.spread(towns, costs):
        if total >= WATER:
            break
        town = owner[cell] = cell if previous == cell else owner[previous]
        spent[cell], back[cell] = total, previous
        for near in grid.neighbours[cell]:
            if (other := owner[near]) != town and other >= 0:
                pair = (town, other) if town < other else (other, town)
                way = (total + spent[near], cell, near)
                if pair not in crossings or way < crossings[pair]:
                    crossings[pair] = way

    def to_town(cell: int) -> list[int]:
        line = [cell]
        while back[line[-1]] != line[-1]:
            line.append(back[line[-1]])
        return line

    lines = [to_town(one)[::-1] + to_town(other) for one, other in _worth_building(crossings)]
    roads = [Road(tuple(grid.ids[cell] for cell in line)) for line in lines]
    paved = {cell for line in lines for cell in line}.union(towns)
    if home not in paved and owner[home] >= 0:
        for _, cell, back[cell] in grid.spread([home], costs):
            if cell in paved:
                roads.append(Road(tuple(grid.ids[step] for step in to_town(cell)), trail=True))
                break
    return roads


def _worth_building(ways: dict[tuple[int, int], tuple[int, int, int]]) -> list[tuple[int, int]]:
    """Cheapest first, each way between towns that are not yet within five roads of each other."""
    linked: dict[int, list[int]] = {town: [] for pair in ways for town in pair}
    built = []
    for (one, other), (_, cell, near) in sorted(ways.items(), key=lambda item: item[1]):
        reached = [one]
        for _ in range(5):
            reached = list(dict.fromkeys(reached + [n for town in reached for n in linked[town]]))
        if other not in reached:
            linked[one].append(other)
            linked[other].append(one)
            built.append((cell, near))
    return built
