"""Turn the structure of a coat into layers of paint, back to front."""

from collections.abc import Iterator
from typing import NamedTuple

from delvegen.culture.arms.coat import Arms, Augmentation, Coat, Line, Ordinary, Spot, Tincture
from delvegen.publish.pictures import arms_geometry as geometry
from delvegen.publish.pictures.arms_art import RegionArt
from delvegen.publish.pictures.arms_geometry import HEIGHT, WIDTH, Box, Point, Polygon
from delvegen.publish.pictures.arms_paints import Paint, Palette

_CHIEF = 27  # the depth of the chief of augmentation
_BROAD_FOOT = 114  # where a broad shield stops being broad


class Region(NamedTuple):
    path: str
    paint: Paint
    clip: str = ""


class Figure(NamedTuple):
    charge: str
    paint: Paint
    x: float
    y: float
    scale: float
    pen: float
    is_black: bool
    clip: str = ""


class Cell(NamedTuple):
    """One coat of a marshalled shield, or one compartment of its chief."""

    outline: str
    clip: str
    layers: list[Region | Figure]


class Shield(NamedTuple):
    outline: str
    cells: list[Cell]


def paint_shield(palette: Palette, arms: Arms) -> Shield:
    shapes = palette.art.shapes
    shape = shapes[arms.shape]
    if arms.marshalled and not shape.broad:
        shape = next((other for other in shapes if other.broad), shape)
    outline = geometry.read_points(shape.outline)
    cells = []
    for borne, box in _arrange(arms):
        painter = _Painter(palette, geometry.cut(outline, box), box)
        layers = painter.coat(borne) if isinstance(borne, Coat) else painter.honour(borne)
        cells.append(Cell(painter.path, palette.clip(painter.path), list(layers)))
    return Shield(geometry.path([outline]), cells)


def _arrange(arms: Arms) -> Iterator[tuple[Coat | Augmentation, Box]]:
    top = _CHIEF if arms.augmentations else 0
    body = Box(0, top, WIDTH, (_BROAD_FOOT if arms.marshalled else HEIGHT) - top)
    coats = [arms.coat, *arms.marshalled]
    if len(coats) == 3:
        coats.append(arms.coat)
    columns, rows = min(len(coats), 2), (len(coats) + 1) // 2
    width, height = WIDTH / columns, HEIGHT / rows
    for index, coat in enumerate(coats):
        yield coat, body.part(index % 2 * width, index // 2 * height, width, height)
    for index, honour in enumerate(arms.augmentations):
        width = WIDTH / len(arms.augmentations)
        yield honour, Box(index * width, 0, width, _CHIEF)


class _Painter:
    def __init__(self, palette: Palette, outline: Polygon, box: Box) -> None:
        self.palette = palette
        self.art = palette.art
        self.outline = outline
        self.path = geometry.path([outline])
        self.box = box

    def honour(self, honour: Augmentation) -> Iterator[Region | Figure]:
        yield Region(self.path, self.palette.paint(honour.ground.id))
        middle = Point(self.box.x + self.box.width / 2, _CHIEF / 2 + 0.5)
        yield self.figure(honour.charge.id, honour.tincture, middle, _CHIEF - 6)

    def coat(self, coat: Coat) -> Iterator[Region | Figure]:
        box = self.room_left_by(coat.difference)
        yield Region(self.path, self.palette.ground(coat.field.id, box.scale))
        second = ""
        if division := coat.division:
            second = self.region(self.art.divisions[division.id], division.line, box)
            yield Region(second, self.palette.ground(division.second.id, box.scale))

        def coats_of_paint(tincture: Tincture | None) -> list[tuple[Tincture, str]]:
            """What is counterchanged is painted twice, the second time through a stencil."""
            if tincture:
                return [(tincture, "")]
            return [(coat.grounds[-1], ""), (coat.field, self.palette.clip(second))]

        def bear(ordinary: Ordinary, box: Box) -> Iterator[Region]:
            path = self.region(self.art.ordinaries[ordinary.id], ordinary.line, box)
            for tincture, clip in coats_of_paint(ordinary.tincture):
                yield Region(path, self.palette.ground(tincture.id, box.scale * 0.8), clip)

        if coat.ordinary:
            yield from bear(coat.ordinary, box)
        for group in coat.groups:
            for tincture, clip in coats_of_paint(group.tincture):
                for spot in group.spots:
                    yield self.figure(group.charge.id, tincture, *_placed(spot, box), clip)
        if coat.difference:
            yield from bear(coat.difference, self.box)

    def room_left_by(self, mark: Ordinary | None) -> Box:
        """The coat shrinks to make way for a mark of difference, which so hides nothing."""
        if mark is None:
            return self.box
        around = mark.stands == "around"
        return self.box.part(9, 9, 82, 100) if around else self.box.part(4, 22, 92, 92)

    def region(self, art: RegionArt, line: Line | None, box: Box) -> str:
        behind: list[Polygon] = []
        if art.rim:
            outer, inner = (distance * self.box.scale for distance in art.rim)
            behind = [geometry.inset(self.outline, outer or -2)]
            pieces, scale = [geometry.inset(self.outline, inner)], self.box.scale * 0.7
        else:
            written = (geometry.read_points(piece) for piece in art.pieces)
            copies = (copy for piece in written for copy in geometry.repeated(piece, *art.repeats))
            pieces, scale = [[box.place(point) for point in copy] for copy in copies], box.scale
        if line:
            pieces = [geometry.edged(piece, self.art.lines[line.id], scale) for piece in pieces]
        return geometry.path(behind + pieces)

    def figure(
        self, charge: str, tincture: Tincture, middle: Point, size: float, clip: str = ""
    ) -> Figure:
        scale = round(size / 100, 3)
        return Figure(
            self.palette.charge(charge),
            self.palette.paint(tincture.id, _hatching(size) / scale, small=True),
            round(middle.x - size / 2, 1),
            round(middle.y - size / 2, 1),
            scale,
            round((0.35 + size * 0.012) / scale, 1),
            self.palette.is_black(tincture.id),
            clip,
        )


def _placed(spot: Spot, box: Box) -> tuple[Point, float]:
    x, y, size = spot
    return box.place(Point(x, y)), size * box.scale


def _hatching(size: float) -> float:
    """Finer on a small charge, or too few strokes would cross it to show the tincture."""
    return 1 if size > 30 else 0.7
