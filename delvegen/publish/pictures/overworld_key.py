"""The overworld's legend, scale bar and note for virtual tabletops."""

from collections.abc import Sequence
from typing import NamedTuple

from delvegen.grammar import english
from delvegen.publish.pictures.drawings import Sketchbook
from delvegen.publish.pictures.legend import Group, Key, Legend, lay_legend
from delvegen.publish.pictures.lettering import Line, flush, headed, line, wrapped
from delvegen.publish.pictures.overworld_land import DOWN
from delvegen.world import Faction, World
from delvegen.world.atlas import MILES_PER_HEX, BiomeFacts

# Each border has its own dashes, so that colour is never the only sign of whose it is.
REALM_PENS = (
    ("#a8322a", "12 6"),
    ("#5b3a8c", "0 5"),
    ("#b05f12", "12 5 0 5"),
    ("#1f5c8f", "4 5"),
    ("#8f2d62", "12 5 0 5 0 5"),
    ("#23663f", "0 4 0 11"),
    ("#4a4039", "24 5 4 5"),
    ("#0f7173", "4 4 4 12"),
)
_BAR = 4  # lengths in the scale bar


class HoldMarker(NamedTuple):
    name: str
    hex: str
    fallen: bool = False

    @property
    def glyph(self) -> str:
        return "fallen_hold" if self.fallen else "hold"


class MapKey(NamedTuple):
    legend: Legend
    lines: list[Line]
    bar: list[tuple[float, int, float]]  # left, top and length
    compass: tuple[str, int, int]
    height: int


def biome_symbol(book: Sketchbook, biome: BiomeFacts) -> str:
    return book.symbol("biomes", biome.glyph, 44, pen=0.9)


def lay_key(
    book: Sketchbook,
    world: World,
    factions: Sequence[Faction],
    holds: Sequence[HoldMarker],
    room: int,
    picture_width: int,
) -> MapKey:
    """Laid out `room` wide, then enlarged by the same `zoom` as the title."""
    legend = lay_legend(_groups(book, world, factions, holds), 0, 0, room)
    y = legend.bottom + 28
    zoom = picture_width / (room + 104)
    hexes = max(1, round(zoom))
    step = round(DOWN * hexes / zoom, 1)
    lines = [
        line(f"{n * hexes * MILES_PER_HEX}", 70 + n * step, y - 6, 13) for n in range(_BAR + 1)
    ]
    lines.append(flush("miles", 80 + _BAR * step, y + 8, 15, "italic"))
    note = (
        f"For a virtual tabletop: flat-topped hexes, {DOWN} px from flat to flat when this"
        f" picture is {picture_width} px wide."
    )
    left = 140 + _BAR * step
    left, top = (left, y + 7) if room - left > 330 else (70, y + 30)
    rows = wrapped(note, room - left, 14, "italic")
    lines += [flush(row, left, top + 16 * n, 14, "italic") for n, row in enumerate(rows)]
    bar = [(70 + n * step, y, step) for n in range(_BAR)]
    compass = (book.symbol("sites", "compass", 56), 22, y + 4)
    return MapKey(legend, lines, bar, compass, max(y + 38, top + 16 * len(rows)))


def _groups(
    book: Sketchbook, world: World, factions: Sequence[Faction], holds: Sequence[HoldMarker]
) -> list[Group]:
    terrain = [
        Key(biome.label, biome_symbol(book, biome), "hex", biome.colour, scale=0.64)
        for biome in world.biomes.values()
    ]
    ours = [
        Key(
            f"{headed(hold.name)} ({'fallen, ' * hold.fallen}hex {hold.hex})",
            book.symbol("sites", hold.glyph, 27),
        )
        for hold in holds
    ]
    places = [
        Key(english.capitalize(kind.name), book.symbol("sites", kind.glyph, 27))
        for kind in world.site_kinds.values()
    ]
    ways = {
        "river": world.rivers,
        "road": [road for road in world.roads if not road.trail],
        "trail": [road for road in world.roads if road.trail],
    }
    places += [Key(way.capitalize(), sample=way) for way, found in ways.items() if found]
    borders = [
        Key(
            f"{headed(faction.name)} ({faction.folk})",
            "",
            "border",
            *REALM_PENS[n % len(REALM_PENS)],
        )
        for n, faction in enumerate(factions)
    ]
    return [
        Group("Holds", ours, 30),
        Group("Terrain", terrain),
        Group("Places", places),
        Group("Borders", borders, 26),
    ]
