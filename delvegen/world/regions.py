"""Divide the land into regions worth a name."""

from collections import Counter

from delvegen.world.atlas import Region
from delvegen.world.land import Land
from delvegen.world.naming import Namer

SMALLEST = 5
LARGEST = 90


def find_regions(land: Land, home: int, namer: Namer) -> tuple[list[Region], list[str]]:
    """The regions, largest first, and the id of each cell's."""
    grid = land.grid
    regions, of_cell = [], [""] * grid.count
    for number, (core, scraps) in enumerate(_absorb_scraps(land, _tracts(land), home), 1):
        commonest = Counter(land.biomes[cell].id for cell in core).most_common(1)[0][0]
        cells = [cell for cell in core if land.biomes[cell].id == commonest]
        column = sum(cell // grid.height for cell in cells) // len(cells)
        row = sum(cell % grid.height for cell in cells) // len(cells)
        middle = min(
            cells, key=lambda c: abs(c // grid.height - column) + abs(c % grid.height - row)
        )
        biome = land.biomes[middle]
        name, size = namer.name(biome.regions, (biome.id, *biome.tags)), len(core) + len(scraps)
        regions.append(Region(f"g{number}", name, commonest, grid.ids[middle], size))
        for cell in core + scraps:
            of_cell[cell] = regions[-1].id
    return regions, of_cell


def _tracts(land: Land) -> list[list[int]]:
    """Stretches of one kind of country. A sea is one however large it is."""
    neighbours = land.grid.neighbours
    kinds: list[str | None] = [biome.country or biome.id for biome in land.biomes]
    tracts = []
    for start, kind in enumerate(kinds):
        if kind is None:
            continue
        tract, kinds[start] = [start], None
        limit = len(kinds) if land.biomes[start].water else LARGEST
        for cell in tract:
            for near in neighbours[cell]:
                if kinds[near] == kind:
                    kinds[near] = None
                    tract.append(near)
            if len(tract) >= limit:
                break
        tracts.append(tract)
    return sorted(tracts, key=len, reverse=True)


def _absorb_scraps(
    land: Land, tracts: list[list[int]], home: int
) -> list[tuple[list[int], list[int]]]:
    """Each tract that keeps a name, with the scraps of dry land that lie nearest it.

    The hold's tract keeps one however small, or a hold on a moor might be in the Meadows.
    """
    owner: dict[int, list[int]] = {}
    kept: list[tuple[list[int], list[int]]] = []

    def stands_alone(tract: list[int]) -> bool:
        biome = land.biomes[tract[0]]
        landmark = biome.niche and biome.niche.patches and len(tract) >= biome.niche.patch_size
        return bool(len(tract) >= SMALLEST or biome.water or landmark or home in tract)

    def keep(chosen: list[list[int]]) -> None:
        queue = []
        for tract in chosen:
            kept.append((tract, []))
            owner.update(dict.fromkeys(tract, kept[-1][1]))
            if len(tract) >= SMALLEST or not stands_alone(tract):
                queue += [] if land.biomes[tract[0]].water else tract
        for cell in queue:
            for near in land.grid.neighbours[cell]:
                if near not in owner:
                    owner[near] = owner[cell]
                    owner[near].append(near)
                    queue.append(near)

    keep([tract for tract in tracts if stands_alone(tract)])
    for tract in tracts:
        if tract[0] not in owner:  # an island
            keep([tract])
    return kept
