"""Bare land: heights, weather, water and the biome of each hex, before anything has a name."""

from dataclasses import dataclass
from itertools import product

from delvegen.chance import Stream
from delvegen.content import Table
from delvegen.errors import DelvegenError
from delvegen.world.biomes import BANDS, Biome, Niche, bands_of
from delvegen.world.climate import rainfall, temperatures
from delvegen.world.grid import SIDES, Grid
from delvegen.world.relief import raise_land
from delvegen.world.water import Course, drain

COAST_CHANCE = 55
# The weather to give a map so that it holds each band of warmth and of rain.
_DEGREES_FOR = (2, 5, 12, 19, 24)
_INCHES_FOR = (20, 26, 34, 40, 46)


@dataclass
class Land:
    """Flat lists, by cell."""

    grid: Grid
    wind: str
    heights: list[int]
    warmth: list[int]
    rain: list[int]
    courses: list[Course]
    shore: set[int]  # dry hexes beside the sea
    biomes: list[Biome]

    def bands(self, cell: int) -> tuple[int, int, int]:
        return bands_of(self.heights[cell], self.warmth[cell], self.rain[cell])

    def river_cells(self) -> set[int]:
        return {cell for course in self.courses for cell in course.cells[: course.own]}


def roll_land(biomes: Table[Biome], grid: Grid, stream: Stream, suit: Niche | None = None) -> Land:
    """The same hills whatever it must `suit`, under other weather and with a sea if need be."""
    has_sea, side = stream.chance(COAST_CHANCE), stream.pick(SIDES)
    wind = stream.pick(("west", "west", "east"))
    degrees, inches = stream.between(2, 13) + stream.between(0, 11), stream.between(29, 42)
    if suit:
        has_sea |= suit.shore
        if suit.warmth:
            degrees = _DEGREES_FOR[BANDS[1].index(suit.warmth[0])]
        if suit.rain:
            inches = _INCHES_FOR[BANDS[2].index(suit.rain[0])]
    ground = raise_land(grid, stream.branch("relief"), side if has_sea else None)
    rain = rainfall(grid, stream.branch("rain"), ground, wind, inches)
    heights, lakes, courses = drain(grid, ground, rain)
    warmth = temperatures(grid, stream.branch("warmth"), heights, degrees)
    sea = [cell for cell, feet in enumerate(ground) if not feet]
    land = Land(grid, wind, heights, warmth, rain, courses, set(grid.rings(sea, 1)[1]), [])
    bands = list(map(bands_of, heights, warmth, rain))
    _clothe(land, biomes, bands)
    for kind, cells in (("sea", sea), ("lake", lakes)):
        water = next((biome for biome in biomes if biome.water == kind), None)
        if water is None:
            raise DelvegenError(f"The table 'biomes' needs an entry with 'water: {kind}'.")
        for cell in cells:
            land.biomes[cell] = water
    _scatter_patches(land, biomes, bands, stream)
    return land


def _clothe(land: Land, biomes: Table[Biome], bands: list[tuple[int, int, int]]) -> None:
    common = [(biome, biome.niche) for biome in biomes if biome.niche and not biome.niche.patches]
    if not common:
        raise DelvegenError("The table 'biomes' has no entry with a niche to cover the land.")
    common.sort(key=lambda pair: -pair[1].rank)
    best = {}
    for band in dict.fromkeys(bands):
        misfits = [niche.misfit(band) for _, niche in common]
        for shore in (False, True):
            scores = [
                misfit + 9 * (niche.shore and not shore)
                for misfit, (_, niche) in zip(misfits, common, strict=True)
            ]
            best[band, shore] = common[scores.index(min(scores))][0]
    land.biomes = [best[band, cell in land.shore] for cell, band in enumerate(bands)]


def _scatter_patches(
    land: Land, biomes: Table[Biome], bands: list[tuple[int, int, int]], stream: Stream
) -> None:
    for biome in biomes:
        if not (niche := biome.niche) or not niche.patches:
            continue
        own = stream.branch("patches", biome.id)
        wanted = (niche.relief, niche.warmth, niche.rain)
        allowed = [
            [names.index(name) for name in some or names]
            for names, some in zip(BANDS, wanted, strict=True)
        ]
        fitting = set(product(*allowed))
        for _ in range((land.grid.count * niche.patches + own.below(1000)) // 1000):
            for cell in (own.below(land.grid.count) for _ in range(12)):
                if bands[cell] in fitting and not land.biomes[cell].water:
                    lay_patch(land, biomes, biome, cell, niche.patch_size, own)
                    break


def lay_patch(
    land: Land, biomes: Table[Biome], biome: Biome, cell: int, size: int, stream: Stream
) -> None:
    """Give a hex to a biome, with the nearby hexes that are like it, up to `size` in all."""
    _, inner, outer = land.grid.rings([cell], 2)
    niche, relief = biome.niche or Niche(), land.bands(cell)[0]
    alike = [
        near
        for near in stream.shuffled(inner) + stream.shuffled(outer)
        if not land.biomes[near].water
        and (land.bands(near)[0] == relief or not niche.misfit(land.bands(near)[:1]))
        and (near in land.shore or not niche.shore)
    ]
    if niche.skirt and (skirt := biomes.get(niche.skirt)):
        for near in stream.sample(inner, 4):
            if not land.biomes[near].water:
                land.biomes[near] = skirt
    for near in (cell, *alike[: size - 1]):
        land.biomes[near] = biome
