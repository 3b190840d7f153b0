"""Where hexes lie on the page, and the outlines of groups of them, loosened as if by hand."""

from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

from delvegen.publish.pictures.lines import XY, between, wobble
from delvegen.world import World

K = TypeVar("K", bound=Hashable)
Corner = tuple[int, int]

# Whole numbers keep the file small. The template narrows the map until its hexes are regular.
ACROSS, DOWN, REACH = 52, 60, 35
TRUE_WIDTH = 0.99926
CORNERS = ((-17, -30), (17, -30), (35, 0), (17, 30), (-17, 30), (-35, 0))  # clockwise
_PULL = 0.22  # how far a corner gives toward the odd one of its three hexes


class Land:
    def __init__(self, world: World) -> None:
        self.grid = grid = world.grid
        self.cells = {hex_id: cell for cell, hex_id in enumerate(grid.ids)}
        self.width = ACROSS * (grid.width - 1) + 2 * REACH
        self.height = DOWN * grid.height + DOWN // 2
        self.centres = [
            (REACH + ACROSS * column, DOWN * row + DOWN // 2 * (1 + column % 2))
            for column in range(grid.width)
            for row in range(grid.height)
        ]
        self.biomes = [here.biome for here in world.hexes]
        self.wet = [bool(world.biomes[biome].water) for biome in self.biomes]
        self._around = [
            near if len(near) == 6 else grid.around(cell)
            for cell, near in enumerate(grid.neighbours)
        ]
        self._corners: dict[Corner, XY] = {}

    def centre(self, hex_id: str) -> Corner:
        return self.centres[self.cells[hex_id]]

    def astray(self, cell: int, reach: int, salt: int) -> XY:
        """A point near the middle of a hex, the same for every line with this salt."""
        x, y = self.centres[cell]
        return x + reach * wobble(cell, salt), y + reach * wobble(cell, salt + 1)

    def outlines(self, groups: Mapping[int, K]) -> dict[K, list[list[XY]]]:
        """The loops round each group of cells, with the group on their right."""
        edges: dict[K, dict[Corner, tuple[Corner, int, int]]] = {}
        for cell, group in groups.items():
            x, y = self.centres[cell]
            for side, near in enumerate(self._around[cell]):
                if near is None or groups.get(near) != group:
                    (x1, y1), (x2, y2) = CORNERS[side], CORNERS[side - 5]
                    edges.setdefault(group, {})[x + x1, y + y1] = ((x + x2, y + y2), cell, side)
        return {group: list(self._loops(found)) for group, found in edges.items()}

    def _loops(self, edges: dict[Corner, tuple[Corner, int, int]]) -> Iterable[list[XY]]:
        for start in list(edges):
            loop = []
            while start in edges:
                end, cell, side = edges.pop(start)
                here = self._corner(start, cell, side)
                loop.append(here)
                near = self._around[cell][side]
                if near is not None and self.wet[cell] != self.wet[near]:
                    x, y = between(here, self._corner(end, cell, side - 5))
                    place = (start[0] + end[0], start[1] + end[1])
                    loop.append((x + 4 * wobble(*place), y + 4 * wobble(*place, 1)))
                start = end
            if loop:
                yield loop

    def _corner(self, corner: Corner, cell: int, side: int) -> XY:
        if corner not in self._corners:
            one, other = self._around[cell][side - 1], self._around[cell][side]
            if one is None or other is None:
                return corner
            x, y = self._eased(corner, (cell, one, other))
            self._corners[corner] = (x + 3 * wobble(*corner), y + 3 * wobble(*corner, 1))
        return self._corners[corner]

    def _eased(self, corner: Corner, cells: tuple[int, int, int]) -> XY:
        for kinds in (self.wet, self.biomes):
            a, b, c = (kinds[cell] for cell in cells)
            if (a == b) + (b == c) + (a == c) == 1:
                odd = cells[2 if a == b else 0 if b == c else 1]
                return between(corner, self.centres[odd], _PULL)
        return corner

    def mesh(self) -> str:
        """The upper three sides of every hex. The hexes below, or the rim, supply the rest."""
        columns = self.centres[:: self.grid.height]
        arch = "l18-30h34l18 30m-70 60"
        return "".join(f"M{x - REACH},{y}{arch * self.grid.height}" for x, y in columns)
