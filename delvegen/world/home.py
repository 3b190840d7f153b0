"""Where the hold stands: the founders' choice, or the GM's."""

from delvegen.chance import Stream
from delvegen.content import Table
from delvegen.errors import DelvegenError, unknown
from delvegen.world.biomes import BANDS, FEET, Biome, Niche
from delvegen.world.land import Land, lay_patch

ROOM_MADE = 4  # hexes given to a biome that the map lacked


def pinned_biome(biomes: Table[Biome], word: str) -> Biome:
    wanted = "_".join(word.lower().replace("-", " ").split())
    biome = biomes.get(wanted)
    if biome is None:
        raise DelvegenError(unknown("biome", word, (b.id for b in biomes if b.habitable)))
    if not biome.habitable:
        raise DelvegenError(f"No hold can be founded in {biome.name}. Choose a biome on land.")
    return biome


def choose_home(land: Land, biomes: Table[Biome], stream: Stream, biome: Biome | None) -> int:
    grid = land.grid
    if biome is None:
        present = {b.id for b in land.biomes}
        biome = biomes.pick(stream, lambda b: b.habitable and b.id in present)
    cells = [cell for cell, found in enumerate(land.biomes) if found is biome]
    if not cells:
        return _make_room(land, biomes, stream, biome)
    # Away from the edge, so that there are neighbours on every side.
    return max(stream.sample(cells, 6), key=lambda cell: min(grid.margin(cell), 4))


def fix_home(
    land: Land, biomes: Table[Biome], stream: Stream, cell: int, biome: Biome | None
) -> int:
    grid, found = land.grid, land.biomes[cell]
    if not found.habitable:
        dry = (near for near in range(grid.count) if land.biomes[near].habitable)
        nearest = min(dry, key=lambda near: grid.distance(cell, near))
        raise DelvegenError(
            f"Hex {grid.id(cell)} is in {found.name}, where no hold can be founded."
            f" The nearest dry land is {grid.id(nearest)}."
        )
    if biome and biome is not found:
        if reason := _objection(land, biome, cell, land.river_cells()):
            raise DelvegenError(
                f"Hex {grid.id(cell)} cannot be made {biome.id}: {reason}."
                " Choose another hex, or pin the biome alone."
            )
        _reshape(land, biomes, stream, biome, cell)
    return cell


def _objection(land: Land, biome: Biome, cell: int, rivers: set[int]) -> str | None:
    niche = biome.niche or Niche()
    if niche.shore and cell not in land.shore:
        return "it is not beside the sea"
    if cell in rivers and niche.misfit(land.bands(cell)[:1]) > 1:
        return f"a river runs through it at {land.heights[cell]:,} feet"
    return None


def _make_room(land: Land, biomes: Table[Biome], stream: Stream, biome: Biome) -> int:
    niche, rivers = biome.niche or Niche(), land.river_cells()
    dry = [cell for cell, found in enumerate(land.biomes) if not found.water]
    cell = min(
        stream.sample([c for c in dry if c in land.shore or not niche.shore] or dry, 300),
        key=lambda c: (
            bool(_objection(land, biome, c, rivers)),
            niche.misfit(land.bands(c)),
            -min(land.grid.margin(c), 4),
        ),
    )
    _reshape(land, biomes, stream, biome, cell)
    return cell


def _reshape(land: Land, biomes: Table[Biome], stream: Stream, biome: Biome, cell: int) -> None:
    niche = biome.niche or Niche()
    # A river's bed keeps its height, or the river would have to climb.
    if niche.misfit(land.bands(cell)[:1]) and cell not in land.river_cells():
        land.heights[cell] = (0, *FEET)[BANDS[0].index(niche.relief[0])] + stream.between(100, 600)
    lay_patch(land, biomes, biome, cell, niche.patch_size if niche.patches else ROOM_MADE, stream)
