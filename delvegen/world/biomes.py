"""Biomes, and the bands of height, warmth and rain in which each is found."""

from bisect import bisect_right
from typing import Annotated, Literal, get_args

from msgspec import Meta

from delvegen.content import Entry, Schema
from delvegen.world.start import Start

Relief = Literal["flat", "rolling", "hill", "mountain", "peak"]
Warmth = Literal["frozen", "cold", "mild", "warm", "hot"]
Rain = Literal["arid", "dry", "fair", "wet", "sodden"]
BANDS: tuple[tuple[str, ...], ...] = (get_args(Relief), get_args(Warmth), get_args(Rain))
# Where each band gives way to the next: in feet, degrees Celsius and inches a year.
FEET = (650, 2000, 3900, 7000)
DEGREES = (-3, 4, 14, 21)
INCHES = (12, 22, 34, 46)

Tag = Literal[
    "cold", "hot", "temperate", "wet", "dry", "wooded", "barren",
    "fertile", "high", "low", "coastal", "volcanic", "haunted", "windy",
]  # fmt: skip
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]


class Niche(Schema, frozen=True, kw_only=True):
    """The land that a biome takes. An empty list allows any band."""

    relief: tuple[Relief, ...] = ()
    warmth: tuple[Warmth, ...] = ()
    rain: tuple[Rain, ...] = ()
    shore: bool = False  # only beside the sea
    rank: int = 0  # of those that fit a hex, the highest takes it
    patches: Annotated[int, Meta(ge=0, le=100)] = 0  # if any, found only in so many per 1,000 hexes
    patch_size: Annotated[int, Meta(ge=1, le=19)] = 1
    skirt: str | None = None  # the biome that surrounds each patch

    def misfit(self, bands: tuple[int, ...]) -> int:
        """How many bands a hex lies outside this niche, all told."""
        wanted = (self.relief, self.warmth, self.rain)
        return sum(
            min((abs(names.index(name) - band) for name in allowed), default=0)
            for names, allowed, band in zip(BANDS, wanted, bands, strict=False)
        )


class Biome(Entry, frozen=True, kw_only=True):
    """Its weight is how much founders favour it."""

    name: str  # reads after "in": "the high mountains"
    label: str
    glyph: str
    colour: Colour
    water: Literal["sea", "lake"] | None = None
    habitable: bool = True
    travel: Annotated[int, Meta(ge=1, le=100)] = 3  # hours to cross a hex
    tags: tuple[Tag, ...] = ()
    niche: Niche | None = None
    country: str = ""  # neighbours that share this are one region, as peaks and their glaciers are
    regions: Annotated[tuple[str, ...], Meta(min_length=1)] = ("the {epithet} Country",)
    start: Start = Start()


def bands_of(feet: int, degrees: int, inches: int) -> tuple[int, int, int]:
    return bisect_right(FEET, feet), bisect_right(DEGREES, degrees), bisect_right(INCHES, inches)
