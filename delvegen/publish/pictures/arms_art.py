"""The drawings in `tables/arms/art/`. Their patterns admit numbers and path commands only."""

from typing import Annotated, Any

from msgspec import Meta

from delvegen.content import Content, Entry, Table
from delvegen.culture.arms.tables import Heraldry

_POINT = r"[~=]?-?\d{1,3}(\.\d+)?,-?\d{1,3}(\.\d+)?"

PathData = Annotated[str, Meta(pattern=r"^([Mm][MmLlHhVvCcSsQqTtAaZz0-9 ,.\-]+)?$")]
Points = Annotated[str, Meta(pattern=rf"^{_POINT}( {_POINT})+$")]
Outline = Annotated[str, Meta(pattern=rf"^{_POINT}( {_POINT}){{2,}}$")]
Step = Annotated[int, Meta(ge=0, le=200)]


class ChargeArt(Entry, frozen=True, kw_only=True):
    body: tuple[PathData, ...]  # filled with the tincture and outlined, back to front
    lines: PathData = ""
    marks: PathData = ""


class TinctureArt(Entry, frozen=True, kw_only=True):
    colour: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
    hatch: PathData = ""
    pen: float = 0.4
    solid: bool = False  # in ink, small things are filled black and not hatched


class FurArt(Entry, frozen=True, kw_only=True):
    ground: str
    figure: str
    tile: PathData


class ShapeArt(Entry, frozen=True, kw_only=True):
    outline: Outline
    broad: bool = False


class LineArt(Entry, frozen=True, kw_only=True):
    repeat: Annotated[int, Meta(ge=4)]
    points: Points
    parallel: bool = False
    upper: bool = False


class RegionArt(Entry, frozen=True, kw_only=True):
    pieces: tuple[Outline, ...] = ()
    repeats: tuple[Step, Step] = (0, 0)
    rim: tuple[Step, Step] | None = None


class Art:
    def __init__(self, content: Content) -> None:
        self.charges = content.table("arms/art/charges", ChargeArt)
        self.tinctures = content.table("arms/art/tinctures", TinctureArt)
        self.furs = content.table("arms/art/furs", FurArt)
        self.shapes = content.table("arms/art/shapes", ShapeArt)
        self.lines = content.table("arms/art/lines", LineArt)
        self.divisions = content.table("arms/art/divisions", RegionArt)
        self.ordinaries = content.table("arms/art/ordinaries", RegionArt)


def check_arms_art(content: Content) -> list[str]:
    """Everything that can be rolled must have a drawing."""
    art, heraldry = Art(content), Heraldry(content)
    drawn: list[tuple[Table[Any], list[str]]] = [
        (heraldry.charges, art.charges.ids()),
        (heraldry.tinctures, art.tinctures.ids() + art.furs.ids()),
        (heraldry.shapes, art.shapes.ids()),
        (heraldry.lines, art.lines.ids()),
        (heraldry.divisions, art.divisions.ids()),
        (heraldry.ordinaries, art.ordinaries.ids()),
    ]
    return [
        f"{table.where(entry)}: there is no drawing with this id in tables/arms/art/."
        for table, ids in drawn
        for entry in table
        if entry.id not in ids
    ]
