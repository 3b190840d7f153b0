"""Find the faults in the world's tables that a schema cannot: references, and missing words."""

from collections.abc import Collection, Iterable, Iterator
from typing import get_args

from delvegen.content import Content
from delvegen.errors import unknown
from delvegen.world.biomes import Biome
from delvegen.world.naming import SLOT
from delvegen.world.peoples import People, Stance, Want
from delvegen.world.sites import SiteKind
from delvegen.world.start import Modifier

_REASONS = {"hold": "faction_stance", "faction": "faction_relation"}


def check_world(content: Content) -> list[str]:
    biomes, kinds = content.table("biomes", Biome), content.table("sites", SiteKind)
    peoples, wants = content.table("peoples", People), content.table("wants", Want)
    stances = content.table("stances", Stance)
    keys = (key.split("+") for key in content.grammar("world"))
    worded = {(symbol, tag) for symbol, *tags in keys for tag in tags}

    def refers(what: str, words: Iterable[str | None], known: Collection[str]) -> Iterator[str]:
        return (unknown(what, word, known) for word in words if word and word not in known)

    def named(patterns: Iterable[str]) -> Iterator[str]:
        slots = (slot for pattern in patterns for slot in SLOT.findall(pattern))
        return refers("list in words/places.yaml", slots, content.words("places"))

    def told(symbol: str, tag: str) -> list[str]:
        return [] if (symbol, tag) in worded else [f"It has no wording: add '{symbol}+{tag}'."]

    faults: dict[str, list[str]] = {}
    for biome in biomes:
        faults[biomes.where(biome)] = [
            *named(biome.regions),
            *refers("modifier", biome.start.gives, get_args(Modifier)),
            *refers("biome", [biome.niche.skirt] if biome.niche else [], biomes.ids()),
            *(told("home_living", biome.id) if biome.habitable else []),
        ]
    for kind in kinds:
        faults[kinds.where(kind)] = [*named(kind.names), *told("world_site", kind.id)]
    for people in peoples:
        faults[peoples.where(people)] = [
            *named(people.places),
            *refers("kind of site", (people.seat, people.village), kinds.ids()),
            *refers("want", people.wants, wants.ids()),
            *told("faction_ways", people.id),
        ]
    for stance in stances:
        faults[stances.where(stance)] = [
            *refers("people", stance.peoples, peoples.ids()),
            *refers("want", stance.wants, wants.ids()),
            *told(_REASONS[stance.toward], stance.id),
            *(["Its 'low' is above its 'high'."] if stance.low > stance.high else []),
        ]
    problems = [f"{where}: {fault}" for where, found in faults.items() for fault in found]
    if not any(people.founders for people in peoples):
        problems.append("The table 'peoples' needs an entry with 'founders: true'.")
    return problems
