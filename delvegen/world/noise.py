"""Value noise in whole numbers, which is the same on every platform."""

from operator import add

from delvegen.chance import Stream
from delvegen.world.grid import Grid


def noise(grid: Grid, stream: Stream, *octaves: tuple[int, int]) -> list[int]:
    """A smooth field about zero. An octave is (hexes across one feature, greatest swing)."""
    field = [0] * grid.count
    for span, swing in octaves:
        field = list(map(add, field, _octave(grid, stream, span * 100, swing)))
    return field


def _octave(grid: Grid, stream: Stream, span: int, swing: int) -> list[int]:
    salt, left, top = stream.below(1 << 32), stream.below(span), stream.below(span)
    rows = [[_ease(top + 100 * r + drop, span) for r in range(grid.height)] for drop in (0, 50)]
    columns = [_ease(left + 87 * c, span) for c in range(grid.width)]
    lattice = [
        [_hash(x, y, salt) % (2 * swing + 1) - swing for y in range(rows[1][-1][0] + 2)]
        for x in range(columns[-1][0] + 2)
    ]
    field: list[int] = []
    for column, (x, across) in enumerate(columns):
        line = [a + ((b - a) * across >> 8) for a, b in zip(*lattice[x : x + 2], strict=True)]
        field += [line[y] + ((line[y + 1] - line[y]) * down >> 8) for y, down in rows[column % 2]]
    return field


def _ease(place: int, span: int) -> tuple[int, int]:
    """The lattice point before a place, and the smoothed way to the next in 256ths."""
    point, part = divmod(place * 256 // span, 256)
    return point, part * part * (768 - 2 * part) >> 16


def _hash(x: int, y: int, salt: int) -> int:
    mixed = (x * 0x9E3779B1 + y * 0x85EBCA77 + salt) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 12) * 0x297A2D39 & 0xFFFFFFFF
    return mixed ^ mixed >> 15
