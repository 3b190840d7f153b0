"""What stands in each square of a section: glyphs, names, Dig Values and numbered marks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from delvegen.culture.fashion_tables import trinkets
from delvegen.grammar import Name, Ref, english
from delvegen.publish.pictures.drawings import Sketchbook, Stamp
from delvegen.publish.pictures.lettering import (
    LEADING,
    Face,
    Line,
    fitted,
    halved,
    headed,
    line,
    measure,
)
from delvegen.publish.pictures.lines import wobble
from delvegen.publish.pictures.section_art import FindArt, Space
from delvegen.publish.pictures.section_caves import ACROSS, TURF, Chamber, middle
from delvegen.record.state import GATE, Hold, Square
from delvegen.record.things import Label

_LABEL = 13.5


class Plaque(NamedTuple):
    """An earned name, on a tablet under the floor."""

    x: int
    y: int
    half_width: float
    half_height: float
    lines: list[Line]


class Numeral(NamedTuple):
    x: float
    y: float
    text: Line
    bold: bool = False


def space_of(book: Sketchbook, square: Square) -> Space:
    """A room in a natural cave keeps the cave's shape."""
    found = book.drawing("finds", square.find.glyph, FindArt).space if square.find else "tunnel"
    return "hall" if (square.room or square.spot == GATE) and found != "cave" else found


def called(square: Square) -> str:
    if square.room:
        return english.capitalize(f"{'ruined ' * bool(square.ruined_by)}{square.room.name}")
    if square.find:
        return (square.find.plural or square.find.name).removeprefix("the ")
    return "Gate" if square.spot == GATE else ""


class Contents:
    def __init__(self, book: Sketchbook, hold: Hold, names: Mapping[str, Name]) -> None:
        self.book, self.hold, self.names = book, hold, names
        self.stamps: list[Stamp] = []
        self.faded: list[Stamp] = []
        self.labels: list[Line] = []
        self.plaques: list[Plaque] = []
        self.values: list[Numeral] = []
        self.marks: list[Numeral] = []

    def survey(self, square: Square) -> None:
        x, y = middle(square.spot)
        if square.impassable:
            self.stamps.append(Stamp(self.book.symbol("marks", "impassable", 88), x, y))
        elif square.dig_value is not None:
            x, y = x + round(7 * wobble(*square.spot)), y + round(6 * wobble(*square.spot, 1))
            too_hard = square.dig_value >= self.hold.dig_strength
            self.values.append(Numeral(x, y, line(str(square.dig_value), x, y + 5, 16), too_hard))

    def furnish(self, square: Square, chamber: Chamber) -> None:
        x, floor = chamber.x, chamber.floor
        is_built = bool(square.room) or square.spot == GATE
        rows = _rows(called(square), x, floor - 7, chamber.room, "plain" if is_built else "italic")
        self.labels += rows
        y, scale = (floor - 50, 0.84) if len(rows) > 1 else (floor - 43, 1.0)
        if square.room:
            glyph = Stamp(self.book.symbol("rooms", square.room.glyph, 42), x, y, scale)
            (self.faded if square.ruined_by else self.stamps).append(glyph)
            if square.ruined_by:
                self.stamps.append(
                    Stamp(self.book.symbol("marks", "wreckage", 56), x, y + 8, scale)
                )
        elif square.find:
            place = (floor - 56, 1.0) if chamber.space == "working" else (y, scale)
            self.stamps.append(Stamp(self._find(square.find), x, *place))
        elif square.spot == GATE:
            self.stamps.append(Stamp(self.book.symbol("marks", "threshold", 42), x, y))
        if square.name:
            self._christen(square, floor)

    def mark(self, square: Square, numbers: Sequence[int]) -> None:
        """Down the sides of a square. Much happens at the gate, so its marks stand outside."""
        x, y = middle(square.spot)
        spots = [(x + way * 45, y - 34 + 22 * n) for way in (1, -1) for n in range(3)]
        if square.spot == GATE:
            left = x - 8 - 23 * min(len(numbers), 12)
            spots = [(left + 23 * (n % 12), -TURF - 14 - 23 * (n // 12)) for n in range(36)]
        shown = [str(number) for number in numbers]
        if len(shown) > len(spots):
            shown[len(spots) - 1 :] = ["…"]
        for text, (x, y) in zip(shown, spots, strict=False):
            self.marks.append(Numeral(x, y, fitted(text, x, y + 4.5, 15, 17)))

    def _find(self, find: Label) -> str:
        art, colours = self.book.drawing("finds", find.glyph, FindArt), trinkets(self.book.content)
        material = next(filter(None, map(colours.get, find.id.split("_"))), None)
        is_ore = material and any(stroke.startswith("ore ") for stroke in art.strokes)
        return self.book.define(art.strokes, 42, 1.1, material.hex if material and is_ore else "")

    def _christen(self, square: Square, floor: int) -> None:
        depth, column = square.spot
        beside = (self.hold.squares.get((depth, column + step)) for step in (-1, 1))
        is_hemmed = any(other is None or other.name for other in beside)
        room = ACROSS - 16 if is_hemmed else 1.6 * ACROSS - 16
        name, x, y = headed(Ref(square.name).spell(self.names)), middle(square.spot)[0], floor + 12
        if measure(name, 11.5) <= room:
            lines = [fitted(name, x, y + 4, 14, room)]
        else:
            rows = halved(name)
            top = y + 9.5 - 5.5 * len(rows)
            lines = [fitted(row, x, top + 11 * n, 11.5, room) for n, row in enumerate(rows)]
        half_width = round(max(each.length for each in lines) / 2 + 3, 1)
        self.plaques.append(Plaque(x, y, half_width, 5 + 4 * len(lines), lines))


def _rows(text: str, x: float, baseline: float, room: float, face: Face) -> list[Line]:
    """One row or two, all of a size, ending on the baseline."""
    rows = [text] if measure(text, _LABEL) <= room else halved(text)
    size = min(fitted(row, x, 0, _LABEL, room).size for row in rows)
    top = baseline - size * LEADING * 0.92 * (len(rows) - 1)
    return [
        fitted(row, x, top + size * LEADING * 0.92 * n, size, room + 1, face)
        for n, row in enumerate(rows)
    ]
