"""The drawings in `tables/art/plate/`. Every piece is drawn on the same standing dwarf."""

from delvegen.content import Content, Entry, Table
from delvegen.publish.pictures.drawings import FALLBACK, Drawing, Stroke


class PieceArt(Drawing, frozen=True, kw_only=True):
    back: tuple[Stroke, ...] = ()  # behind the whole figure
    crown: tuple[Stroke, ...] = ()  # hair that a hat would hide
    open: bool = False  # headwear that leaves the crown bare
    hem: int = 228  # how low a garment hangs
    at: str = "body"  # the place of an ornament
    placed: bool = False  # a token drawn where it is worn, and not about 0,0
    under: bool = False  # a placed token that the beard falls over
    dyes: str = ""  # the paint that takes a token's colour


class PlaceArt(Entry, frozen=True, kw_only=True):
    spots: tuple[tuple[int, int], ...]
    scale: float = 1
    from_hem: bool = False


class Wardrobe:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.places = content.table("art/plate/places", PlaceArt)

    def table(self, slot: str) -> Table[PieceArt]:
        return self.content.table(f"art/plate/{slot}", PieceArt)

    def piece(self, slot: str, *shapes: str) -> PieceArt:
        """The first of the shapes that has a drawing, or the slot's plain one."""
        table = self.table(slot)
        return next(filter(None, map(table.get, shapes)), None) or table[FALLBACK]
