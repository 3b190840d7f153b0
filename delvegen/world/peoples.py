"""The peoples of the overworld, what they may want, and why they feel as they do."""

from typing import Annotated, Literal

from msgspec import Meta

from delvegen.content import Entry, Schema
from delvegen.world.biomes import Tag

Some = Annotated[tuple[str, ...], Meta(min_length=1)]

# What may be true between a faction and the hold, or another faction.
Circumstance = Literal[
    "near", "far", "downstream", "upstream", "founders",
    "same_want", "same_goods", "same_region",
]  # fmt: skip


class Realm(Schema, frozen=True, kw_only=True):
    name: str  # "Margravate", as in "the Margravate of Ashby"
    female: str
    male: str


class People(Entry, frozen=True, kw_only=True):
    folk: str
    one: str
    adjective: str
    founders: bool = False  # always on the map, since the hold is settled from it
    lifespan: Annotated[int, Meta(ge=10)]
    likes: dict[Tag, int]  # how much each tag of a biome draws them
    likes_water: int = 0
    seat: str  # kinds of site
    village: str
    places: Some  # patterns for the names of their settlements
    realms: Annotated[tuple[Realm, ...], Meta(min_length=1)]
    wants: Some
    goods: Annotated[tuple[str, ...], Meta(min_length=2)]


class Want(Entry, frozen=True, kw_only=True):
    phrases: Some  # each reads after "they want"


class Stance(Entry, frozen=True, kw_only=True):
    """A reason for a stance. It can be given only where all that it asks for is true."""

    low: Annotated[int, Meta(ge=-5, le=5)]
    high: Annotated[int, Meta(ge=-5, le=5)]
    toward: Literal["hold", "faction"]
    when: tuple[Circumstance, ...] = ()
    unless: tuple[Circumstance, ...] = ()
    peoples: tuple[str, ...] = ()  # one of these must be party to it
    wants: tuple[str, ...] = ()
