"""Lines through points: smoothed, set to one side, and written as paths."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import sqrt

XY = tuple[float, float]


def between(start: XY, end: XY, share: float = 0.5) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def gap(start: XY, end: XY) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    return sqrt(dx * dx + dy * dy)


def wobble(*place: int) -> float:
    """From -1 to 1, fixed by the place, so that two shapes agree on an edge that they share."""
    mixed = 0x2545F491
    for number in place:
        mixed = (mixed ^ number) * 0x9E3779B1 & 0xFFFFFFFF
        mixed ^= mixed >> 15
    return (mixed * 0x2C1B3C6D >> 12 & 1023) / 511.5 - 1


def smoothed(points: Sequence[XY], times: int) -> list[XY]:
    """Cut the corners of an open line. Its ends stay where they are."""
    done = list(points)
    for _ in range(times):
        cuts = [between(a, b, share) for a, b in pairwise(done) for share in (0.25, 0.75)]
        done = [done[0], *cuts, done[-1]]
    return done


def aside(points: Sequence[XY], distances: Iterable[float], closed: bool = False) -> list[XY]:
    """Each point moved to the right of the way that the line runs."""
    padded = [points[-1 if closed else 0], *points, points[0 if closed else -1]]
    moved = []
    for before, (x, y), after, far in zip(padded, points, padded[2:], distances, strict=False):
        step = far / (gap(before, after) or 1)
        moved.append((x - (after[1] - before[1]) * step, y + (after[0] - before[0]) * step))
    return moved


def traced(shapes: Iterable[Sequence[XY]], closed: bool = True, fine: bool = False) -> str:
    """A path in steps from point to point, which is the shortest to write."""
    unit, written = 10 if fine else 1, []
    for points in shapes:
        steps, last_x, last_y = [], 0, 0
        for exact_x, exact_y in points:
            x, y = round(exact_x * unit), round(exact_y * unit)
            dx, dy = x - last_x, y - last_y
            steps.append(f"{dx / unit:g} {dy / unit:g}" if fine else f"{dx} {dy}")
            last_x, last_y = x, y
        written.append(f"M{steps[0]}l{' '.join(steps[1:])}{'z' * closed}")
    return "".join(written).replace(" -", "-")
