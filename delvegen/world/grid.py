"""The hex grid: flat-topped, numbered column then row, with even columns half a hex lower.

A cell is a hex's place in a flat list that runs down each column in turn.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from heapq import heappop, heappush

from delvegen.errors import DelvegenError

SIDES = ("north", "east", "south", "west")


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.count = width, height, width * height
        self.digits = 3 if max(width, height) > 99 else 2

    def id(self, cell: int) -> str:
        column, row = divmod(cell, self.height)
        return f"{column + 1:0{self.digits}}{row + 1:0{self.digits}}"

    @cached_property
    def ids(self) -> list[str]:
        numbers = [f"{n + 1:0{self.digits}}" for n in range(max(self.width, self.height))]
        return [column + row for column in numbers[: self.width] for row in numbers[: self.height]]

    def cell(self, hex_id: str) -> int:
        if len(hex_id) == 2 * self.digits and hex_id.isascii() and hex_id.isdecimal():
            column, row = int(hex_id[: self.digits]), int(hex_id[self.digits :])
            if 0 < column <= self.width and 0 < row <= self.height:
                return (column - 1) * self.height + row - 1
        raise DelvegenError(
            f"There is no hex '{hex_id}' on this {self.width}x{self.height} map. Hexes are"
            f" numbered column then row, from {self.id(0)} to {self.id(self.count - 1)}."
        )

    def around(self, cell: int) -> list[int | None]:
        """The six neighbours clockwise from the north, with None for those off the map."""
        column, row = divmod(cell, self.height)
        low = row + column % 2
        places = (
            (column, row - 1),
            (column + 1, low - 1),
            (column + 1, low),
            (column, row + 1),
            (column - 1, low),
            (column - 1, low - 1),
        )
        return [
            c * self.height + r if 0 <= c < self.width and 0 <= r < self.height else None
            for c, r in places
        ]

    @cached_property
    def neighbours(self) -> list[tuple[int, ...]]:
        step = self.height
        table: list[tuple[int, ...]] = []
        for cell in range(self.count):
            low = cell + cell // step % 2
            table.append(
                (cell - 1, low + step - 1, low + step, cell + 1, low - step, low - step - 1)
            )
        for side in SIDES:
            for cell in self.edge(side):
                table[cell] = tuple(n for n in self.around(cell) if n is not None)
        return table

    def edge(self, side: str) -> range:
        return {
            "north": range(0, self.count, self.height),
            "south": range(self.height - 1, self.count, self.height),
            "west": range(self.height),
            "east": range(self.count - self.height, self.count),
        }[side]

    def margin(self, cell: int) -> int:
        """How many hexes lie between this one and the edge of the map."""
        column, row = divmod(cell, self.height)
        return min(column, row, self.width - 1 - column, self.height - 1 - row)

    def distance(self, one: int, other: int) -> int:
        (c1, r1), (c2, r2) = divmod(one, self.height), divmod(other, self.height)
        across, down = c2 - c1, r2 - c2 // 2 - r1 + c1 // 2
        return max(abs(across), abs(down), abs(across + down))

    def bearing(self, start: int, end: int) -> str:
        """The point of the compass, of eight, at which `end` lies from `start`."""
        (c1, r1), (c2, r2) = divmod(start, self.height), divmod(end, self.height)
        east, south = 87 * (c2 - c1), 100 * (r2 - r1) + 50 * (c2 % 2 - c1 % 2)
        points = []
        if 12 * abs(south) >= 5 * abs(east):
            points.append("south" if south > 0 else "north")
        if 12 * abs(east) > 5 * abs(south):
            points.append("east" if east > 0 else "west")
        return "-".join(points)

    def rings(self, cells: Iterable[int], reach: int) -> list[list[int]]:
        """The given cells, then those one step away, and so on out to `reach`."""
        rings = [list(cells)]
        seen = set(rings[0])
        for _ in range(reach):
            beside = (n for cell in rings[-1] for n in self.neighbours[cell] if n not in seen)
            rings.append(list(dict.fromkeys(beside)))
            seen.update(rings[-1])
        return rings

    def within(self, cell: int, reach: int) -> list[int]:
        """The cell and all within reach of it, nearest first."""
        return [near for ring in self.rings([cell], reach) for near in ring]

    def spread(self, starts: Iterable[int], costs: Sequence[int]) -> Iterator[tuple[int, int, int]]:
        """Each cell by its cheapest way from any start, cheapest first: (cost, cell, previous)."""
        neighbours = self.neighbours
        queue = sorted((0, cell, cell) for cell in starts)
        seen = bytearray(self.count)
        for _, cell, _ in queue:
            seen[cell] = True
        while queue:
            total, cell, _ = step = heappop(queue)
            yield step
            # The cost is that of entering a cell, so the first way found to it is the best.
            for near in neighbours[cell]:
                if not seen[near]:
                    seen[near] = True
                    heappush(queue, (total + costs[near], near, cell))


@lru_cache(maxsize=2)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)
