"""The shape of the land, in feet above the sea."""

from delvegen.chance import Stream
from delvegen.world.grid import SIDES, Grid
from delvegen.world.noise import noise

HEXES_PER_RANGE = 170
# The share of a crest's height that is left at each hex away from it, in percent.
FLANKS = (100, 50, 20, 7)


def raise_land(grid: Grid, stream: Stream, coast: str | None) -> list[int]:
    """Heights that lean toward one side. The sea, at zero, lies only along the `coast`."""
    ground = noise(grid, stream.branch("ground"), (40, 350), (9, 520), (4, 330), (2, 150))
    rough = noise(grid, stream.branch("rough"), (3, 22), (1, 14))
    side = coast or stream.pick(SIDES)
    inland = _inland(grid, side)
    lift = _ranges(grid, stream.branch("ranges"), inland if coast else None)
    heights = [
        650 + base + far * 5 + up * (100 + crag) // 100
        for base, far, up, crag in zip(ground, inland, lift, rough, strict=True)
    ]
    sea = _flood(grid, stream.branch("sea"), heights, inland, side) if coast else set()
    return [
        0 if cell in sea else max(feet, 60 + feet // 20, 5) for cell, feet in enumerate(heights)
    ]


def _inland(grid: Grid, side: str) -> list[int]:
    """How far each cell is across the map from one side, in percent."""
    if side in ("north", "south"):
        far = [100 * row // (grid.height - 1) for row in range(grid.height)] * grid.width
    else:
        far = [100 * (cell // grid.height) // (grid.width - 1) for cell in range(grid.count)]
    return far if side in ("north", "west") else far[::-1]


def _ranges(grid: Grid, stream: Stream, inland: list[int] | None) -> list[int]:
    """Noise alone makes lumps, so each range is walked as a line and given flanks."""
    lift = [0] * grid.count
    small = grid.count < 120
    for _ in range(max(1, (grid.count + stream.below(HEXES_PER_RANGE)) // HEXES_PER_RANGE)):
        starts = [stream.below(grid.count) for _ in range(8)]
        start = min(
            starts,
            key=lambda c: (bool(inland and inland[c] < 40), lift[c], grid.margin(c) < 2),
        )
        length = min(stream.between(3, 9), min(grid.width, grid.height) // 3)
        crest, heading = stream.between(4600, 7600), stream.below(12)
        spine = [
            *_walk(grid, stream, start, heading + 6, length, lift)[::-1],
            start,
            *_walk(grid, stream, start, heading, length, lift),
        ]
        for place, cell in enumerate(spine):
            height = crest * min(100, 62 + 14 * min(place, len(spine) - 1 - place)) // 100
            for share, ring in zip(FLANKS, grid.rings([cell], 2 if small else 3), strict=False):
                for near in ring:
                    lift[near] = max(lift[near], height * share // 100)
    return lift


def _walk(
    grid: Grid, stream: Stream, cell: int, heading: int, length: int, lift: list[int]
) -> list[int]:
    """A wandering line that stops short of other ranges. Headings are hours on a clock."""
    line = []
    for step in range(length):
        heading += stream.pick((-1, 0, 0, 0, 1))
        ahead = grid.around(cell)[(heading + step % 2) // 2 % 6]
        if ahead is None or lift[ahead] > 900:
            break
        line.append(cell := ahead)
    return line


def _flood(
    grid: Grid, stream: Stream, heights: list[int], inland: list[int], side: str
) -> set[int]:
    """Lower the land toward one side, and let the sea in wherever it can reach."""
    span = max(3, min(grid.width, grid.height) // 3)
    bays = noise(grid, stream, (span, 15), (3, 5))
    reach = stream.between(20, 32)
    for cell, far in enumerate(inland):
        heights[cell] -= 65 * max(0, reach + bays[cell] - far)
    shallows = min(grid.edge(side), key=heights.__getitem__)
    heights[shallows] = 0
    queue = [cell for cell in grid.edge(side) if heights[cell] <= 0]
    sea = set(queue)
    for cell in queue:
        for near in grid.neighbours[cell]:
            if heights[near] <= 0 and near not in sea:
                sea.add(near)
                queue.append(near)
    return sea
