"""Tinker: which material serves which part of a recipe.

A material serves one part, so this is a bipartite matching. Augmenting paths find a whole
assignment whenever there is one, where taking the first material that fits would not.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from delvegen.culture.materials import TINKER_TAGS, Material
from delvegen.errors import DelvegenError, unknown
from delvegen.expedition.entries import Bonuses, Gear

Ratings = tuple[tuple[str, int], ...]

_CENTRED, _CENTRE = ("heavy", "temperature"), 5
_SYNONYMS = {"structure": "structural", "blast": "explosive"}
_MOST_PARTS = 20


class Part(NamedTuple):
    name: str
    need: str
    ways: tuple[Ratings, ...]  # any one of them will do

    def takes(self, material: Material) -> bool:
        return any(all(meets(material.tags, *need) for need in way) for way in self.ways)


class Plan(NamedTuple):
    gear: Gear
    parts: list[tuple[Part, Material | None]]
    lesser: bool = False

    @property
    def missing(self) -> list[Part]:
        return [part for part, material in self.parts if material is None]

    @property
    def bonus(self) -> Bonuses:
        return self.gear.lesser.bonus if self.gear.lesser and self.lesser else self.gear.bonus


def meets(tags: Mapping[str, int], tag: str, need: int) -> bool:
    if tag in _CENTRED:
        rating = tags.get(tag, _CENTRE)
        return rating <= need if need < _CENTRE else rating >= need
    return tags.get(tag, 0) >= need


def read_ratings(text: str) -> Ratings:
    """Tags as they are written: `structural 3 + sharp 4`."""
    ratings = []
    for written in re.split("[+,]", text.lower()):
        match = re.fullmatch(r"\s*([^\W\d]+)[\s:=-]*([0-9]{1,9})\s*", written)
        if not match:
            raise DelvegenError(f"'{written.strip()}' is not a tag and a rating, like 'sharp 4'.")
        tag, rating = _SYNONYMS.get(match[1], match[1]), int(match[2])
        if tag not in TINKER_TAGS:
            rule = f"The rule is that a material is rated in the {len(TINKER_TAGS)} Tinker tags."
            raise DelvegenError(f"{unknown('Tinker tag', tag, TINKER_TAGS)} {rule}")
        if not 1 <= rating <= 10:
            raise DelvegenError(f"'{written.strip()}': the rule is that tags are rated 1 to 10.")
        ratings.append((tag, rating))
    return tuple(ratings)


@cache
def read_parts(name: str, written: str) -> list[Part]:
    """One line of a recipe, such as `3x flexible 2` or `organic 6 or mechanical 5`."""
    match = re.fullmatch(r"(?:([1-9][0-9]?)x )?(.*)", written, re.DOTALL)
    assert match, "the pattern admits any text"
    ways = tuple(map(read_ratings, match[2].split(" or ")))
    return [Part(name, match[2], ways)] * min(_MOST_PARTS, int(match[1] or 1))


def parts_of(recipe: Mapping[str, str]) -> list[Part]:
    return [part for name, need in recipe.items() for part in read_parts(name, need)]


def assign(parts: Sequence[Part], heap: Sequence[Material]) -> list[Material | None]:
    """For each part its material, serving as many parts as can be served. The cheap go first."""
    heap = sorted(heap, key=lambda material: (material.worth, sum(material.tags.values())))
    fits = [[n for n, material in enumerate(heap) if part.takes(material)] for part in parts]
    serving: dict[int, int] = {}

    def place(part: int, tried: set[int]) -> bool:
        for material in sorted(fits[part], key=serving.__contains__):
            if material not in tried:
                tried.add(material)
                if material not in serving or place(serving[material], tried):
                    serving[material] = part
                    return True
        return False

    for part in range(len(parts)):
        place(part, set())
    served = {part: heap[material] for material, part in serving.items()}
    return [served.get(part) for part in range(len(parts))]


def plan(gear: Gear, heap: Sequence[Material]) -> Plan:
    """The best that this heap can do toward one thing."""

    def attempt(recipe: Mapping[str, str], lesser: bool) -> Plan:
        parts = parts_of(recipe)
        return Plan(gear, list(zip(parts, assign(parts, heap), strict=True)), lesser)

    whole = attempt(gear.recipe, False)
    if whole.missing and gear.lesser:
        poorer = attempt(gear.recipe | {gear.lesser.part: gear.lesser.need}, True)
        if not poorer.missing:
            return poorer
    return whole
