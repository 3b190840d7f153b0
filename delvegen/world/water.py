"""Where the rain goes: lakes in the hollows, and rivers that never run uphill."""

from heapq import heapify, heappop, heappush
from typing import NamedTuple

from delvegen.world.grid import Grid

HEXES_PER_LAKE_HEX = 45
LEAST_LAKE_DEPTH = 60
# Flows are counted in hexes' worth of average rain.
RIVER_FLOW = 11
SPRING_FLOW = 1
SHORTEST_RIVER = 3


class Course(NamedTuple):
    cells: list[int]  # from the source to a lake, the sea or the edge of the map
    own: int  # how many of them come before it has joined another
    joins: int | None  # the place of that other in the list of courses


class Drainage(NamedTuple):
    heights: list[int]
    lakes: list[int]
    courses: list[Course]


def drain(grid: Grid, ground: list[int], rain: list[int]) -> Drainage:
    heights, down, order = _fill_hollows(grid, ground)
    hollows = [cell for cell in order if heights[cell] - ground[cell] >= LEAST_LAKE_DEPTH]
    hollows.sort(key=lambda cell: (ground[cell] - heights[cell]) * rain[cell])
    lakes = hollows[: 1 + grid.count // HEXES_PER_LAKE_HEX]
    wet = [not feet for feet in ground]
    for cell in lakes:
        wet[cell] = True
    for cell in order:
        if wet[cell] and wet[down[cell]]:
            heights[cell] = heights[down[cell]]
    return Drainage(heights, lakes, _courses(grid, rain, down, order, wet))


def _fill_hollows(grid: Grid, ground: list[int]) -> tuple[list[int], list[int], list[int]]:
    """Flood inward from the sea and the edges, lowest first, so every cell has a way out.

    Gives the filled heights, where each cell drains (an outlet to itself), and the order.
    """
    count, neighbours = grid.count, grid.neighbours
    heights, down, order = ground[:], [-1] * count, []
    rim = [cell for cell in range(count) if len(neighbours[cell]) < 6]
    # Only the lower edges let water out, or most rivers would leave by the nearest side.
    rim = sorted(rim, key=ground.__getitem__)[: len(rim) // 2]
    queue = [cell for cell in range(count) if not ground[cell]]
    queue += [ground[cell] * count + cell for cell in rim if ground[cell]]
    for key in queue:
        down[key % count] = key % count
    heapify(queue)
    while queue:
        level, cell = divmod(heappop(queue), count)
        order.append(cell)
        for near in neighbours[cell]:
            if down[near] < 0:
                down[near] = cell
                if heights[near] <= level:
                    # An uneven silt keeps rivers from ruling straight lines over filled ground.
                    heights[near] = level + 1 + ground[near] % 7
                heappush(queue, heights[near] * count + near)
    return heights, down, order


def _courses(
    grid: Grid, rain: list[int], down: list[int], order: list[int], wet: list[bool]
) -> list[Course]:
    flow = rain[:]
    feeder = [-1] * grid.count  # the greatest of the cells that drain into each
    for cell in reversed(order):
        if (below := down[cell]) != cell:
            flow[below] += flow[cell]
            if feeder[below] < 0 or flow[cell] > flow[feeder[below]]:
                feeder[below] = cell
    average = sum(rain) // grid.count
    least = average * min(RIVER_FLOW + grid.count // 2500, grid.count // 9, 30)
    courses: list[Course] = []
    on: dict[int, tuple[int, int]] = {}  # each river cell's course, and its place along it
    for cell in order:
        if flow[cell] < least or wet[cell] or cell in on:
            continue
        below, line = down[cell], [cell]
        if not (below == cell or wet[below] or below in on):
            continue
        while not wet[line[-1]] and (above := feeder[line[-1]]) >= 0:
            if flow[above] < average * SPRING_FLOW:
                break
            line.append(above)
        if len(line) < SHORTEST_RIVER and not (wet[line[-1]] and flow[cell] > 2 * least):
            continue
        line.reverse()
        on.update((c, (len(courses), place)) for place, c in enumerate(line) if not wet[c])
        if below == cell or wet[below]:
            cells = line if below == cell else [*line, below]
            courses.append(Course(cells, len(cells), None))
        else:
            parent, place = on[below]
            courses.append(Course(line + courses[parent].cells[place:], len(line), parent))
    return courses
