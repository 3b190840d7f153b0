"""Find the faults in `tables/art/` that a schema cannot: a missing paint, charge or drawing."""

from collections.abc import Iterator
from typing import Any, get_args

from delvegen.content import Content, Table
from delvegen.culture.fashion_tables import Place
from delvegen.errors import DelvegenError
from delvegen.publish.pictures.arms_art import check_arms_art
from delvegen.publish.pictures.drawings import FALLBACK, Drawing, Sketchbook, Wash
from delvegen.publish.pictures.plate_art import PieceArt, Wardrobe
from delvegen.publish.pictures.section_art import FindArt, SkylineArt, TileArt

_PLATE = ("garment", "cloth", "hue", "headwear", "footwear", "beard", "hair", "ornament", "token")
_WORN = ("main", "trim", "jewel", "token", "skin", "hair", "beard")
# Each subject's schema, and the paints that its picture supplies.
SUBJECTS: dict[str, tuple[type[Drawing], tuple[str, ...]]] = {
    **dict.fromkeys(("biomes", "sites", "rooms", "marks"), (Drawing, ())),
    "finds": (FindArt, ()),
    "fluids": (TileArt, ()),
    "strata": (TileArt, ()),
    "skylines": (SkylineArt, ("ground",)),
    **{f"plate/{slot}": (PieceArt, _WORN) for slot in (*_PLATE, "body")},
}
_NO_FALLBACK = ("strata", "plate/body")


def check_art(content: Content) -> list[str]:
    """A glyph with no drawing is no fault: it gets a plain one."""
    book, faults = Sketchbook(content, "colour"), check_arms_art(content)
    for subject, (schema, paints) in SUBJECTS.items():
        table = content.table(f"art/{subject}", schema)
        if FALLBACK not in table and subject not in _NO_FALLBACK:
            faults.append(f"tables/art/{subject}.yaml needs an entry with the id '{FALLBACK}'.")
        faults += _undrawable(book, table, paints)
    places = Wardrobe(content).places.ids()
    missing = (place for place in get_args(Place) if place not in places)
    return faults + [f"tables/art/plate/places.yaml needs an entry for '{at}'." for at in missing]


def _undrawable(book: Sketchbook, table: Table[Any], paints: tuple[str, ...]) -> Iterator[str]:
    washes = dict.fromkeys(paints, Wash("none"))
    for art in table:
        hidden = (*art.back, *art.crown) if isinstance(art, PieceArt) else ()
        try:
            book.sketch((*art.strokes, *hidden), 1, washes=washes)
        except DelvegenError as error:
            yield f"{table.where(art)}: {error}"
