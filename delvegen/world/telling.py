"""The world and its factions in words. These are told in the present, as a gazetteer is."""

from collections import Counter
from collections.abc import Sequence

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.grammar import Fact, Facts, Ref, Teller, Text
from delvegen.grammar.text import joined
from delvegen.world.atlas import MILES_PER_HEX, River, Site, World
from delvegen.world.factions import Faction
from delvegen.world.peoples import People

WORLD_SYMBOLS = (
    "world_land",
    "world_waters",
    "world_roads",
    "world_home",
    "world_site",
    "faction_portrait",
    "faction_stance",
    "faction_relation",
)


def describe_world(content: Content, world: World, stream: Stream) -> list[Text]:
    teller = Teller(content, ["world"], stream)
    return [
        teller.tell("world_land", *_land(world)),
        teller.tell("world_waters", *_waters(world)),
        teller.tell("world_roads", _roads(content, world)),
        teller.tell("world_home", *_home(world)),
    ]


def describe_site(content: Content, site: Site, stream: Stream) -> Text:
    people = content.table("peoples", People).get(site.people) if site.people else None
    facts: Facts = {"site": Ref(site.id), "folk": people.folk if people else None}
    return Teller(content, ["world"], stream).tell("world_site", facts, [site.kind])


def describe_faction(
    content: Content, faction: Faction, factions: Sequence[Faction], stream: Stream
) -> Text:
    return _portrait(Teller(content, ["world"], stream), faction, factions)


def describe_factions(content: Content, factions: Sequence[Faction], stream: Stream) -> list[Text]:
    """A paragraph for each. Told together, they share no wording."""
    teller = Teller(content, ["world"], stream)
    return [_portrait(teller, faction, factions) for faction in factions]


def stance_reason(
    content: Content, faction: Faction, stream: Stream, toward: Faction | None = None
) -> Text:
    """Why a faction feels as it does about the hold, or about another faction."""
    return _reason(Teller(content, ["world"], stream), faction, toward)


def _portrait(teller: Teller, faction: Faction, factions: Sequence[Faction]) -> Text:
    stance = faction.stance
    moods = ("hostile", "cool", "neutral", "warm", "friendly")
    mood = moods[(stance > -3) + (stance > -1) + (stance > 0) + (stance > 2)]
    tags = [faction.people, mood, faction.want]
    parts = [*teller.tell("faction_portrait", _faction(faction), tags), " "]
    parts += _reason(teller, faction, None)
    if faction.relations:
        strongest = max(faction.relations, key=lambda relation: abs(relation.stance))
        other = next(other for other in factions if other.id == strongest.faction)
        parts += [" ", *_reason(teller, faction, other)]
    return joined(parts)


def _reason(teller: Teller, faction: Faction, toward: Faction | None) -> Text:
    if toward is None:
        return teller.tell("faction_stance", _faction(faction), [faction.reason])
    reason = next(r.reason for r in faction.relations if r.faction == toward.id)
    facts = _faction(faction) | {"other": Ref(toward.id, "short")}
    return teller.tell("faction_relation", facts, [reason])


def _faction(faction: Faction) -> dict[str, Fact]:
    leader = faction.leader
    they, their = ("she", "her") if leader.sex == "female" else ("he", "his")
    return {
        "realm": Ref(faction.id),
        "seat": Ref(faction.id, "short"),
        "folk": faction.folk,
        "days": faction.days,
        "bearing": faction.bearing,
        "leader": Ref(f"{faction.id}.1"),
        "title": leader.title,
        "age": leader.age,
        "they": they,
        "their": their,
        "wants": faction.wants,
        "goods": list(faction.goods),
    }


def _quarter(world: World, hex_id: str) -> str:
    middle = world.grid.id(world.width // 2 * world.height + world.height // 2)
    central = 5 * world.distance(middle, hex_id) < min(world.width, world.height)
    return "middle" if central else world.bearing(middle, hex_id)


def _land(world: World) -> tuple[Facts, list[str]]:
    dry = [place for place in world.hexes if not world.biomes[place.biome].water]
    summit = max(dry, key=lambda place: place.elevation)
    commonest = Counter(place.biome for place in dry).most_common(1)[0][0]
    wide = next(r for r in world.regions if not world.biomes[r.biome].water)
    top = world.region(summit.region)
    driest = world.region(min(dry, key=lambda place: place.rain).region)
    others = [r for r in world.regions if r.biome == top.biome and r is not top]
    is_dry = "dry" in world.biomes[driest.biome].tags
    facts: Facts = {
        "world": world.name,
        "across": round(world.width * MILES_PER_HEX * 87, -3) // 100,
        "range": Ref(top.id),
        "range_quarter": _quarter(world, summit.id),
        "feet": round(summit.elevation, -2),
        "other_ranges": [Ref(region.id) for region in others[:2]],
        "widest": Ref(wide.id) if wide is not top else None,
        "widest_quarter": _quarter(world, wide.hex),
        "wind": world.wind,
        "driest": Ref(driest.id) if is_dry else None,
        "commonest": world.biomes[commonest].name,
    }
    degrees = sum(place.temperature for place in dry) // len(dry)
    return facts, ["cold" if degrees < 6 else "hot" if degrees > 15 else "mild"]


def _waters(world: World) -> tuple[Facts, list[str]]:
    waters = {
        kind: [region for region in world.regions if world.biomes[region.biome].water == kind]
        for kind in ("sea", "lake")
    }
    facts: dict[str, Fact] = {
        "world": world.name,
        "rivers": len(world.rivers),
        "lakes": len(waters["lake"]),
        "lake": Ref(waters["lake"][0].id) if waters["lake"] else None,
        "sea": Ref(waters["sea"][0].id) if waters["sea"] else None,
        "sea_quarter": _quarter(world, waters["sea"][0].hex) if waters["sea"] else None,
    }
    tags = ["coast" if waters["sea"] else "inland"]
    if mains := [river for river in world.rivers if not river.joins]:
        facts |= _river(world, max(mains, key=lambda river: river.own))
        tags.append("river")
    return facts, tags


def _river(world: World, river: River) -> dict[str, Fact]:
    source, mouth = world.hex(river.hexes[0]), world.hex(river.hexes[-1])
    passed = dict.fromkeys(world.hex(step).region for step in river.hexes)
    between = [region for region in passed if region not in (source.region, mouth.region)]
    ends_wet = world.biomes[mouth.biome].water
    return {
        "river": Ref(river.id),
        "source": Ref(source.region),
        "heading": world.bearing(source.id, mouth.id),
        "miles": (river.own - 1) * MILES_PER_HEX,
        "through": [Ref(region) for region in between[:2]],
        "mouth": Ref(mouth.region) if ends_wet else None,
        "beyond": None if ends_wet else world.name,
        "feeders": [Ref(other.id) for other in world.rivers if other.joins == river.id][:3],
    }


def _roads(content: Content, world: World) -> Facts:
    peoples = content.table("peoples", People)
    seats = [site for site in world.sites if site.seat]
    seats.sort(key=lambda site: world.distance(world.home, site.hex))
    settled = [peoples.get(site.people or "") for site in seats]
    return {
        "world": world.name,
        "folks": [people.folk for people in settled if people],
        "seats": len(seats),
        "nearest": Ref(seats[0].id),
        "nearest_bearing": world.bearing(world.home, seats[0].hex),
        "nearest_miles": world.distance(world.home, seats[0].hex) * MILES_PER_HEX,
        "farthest": Ref(seats[-1].id),
    }


def _home(world: World) -> tuple[Facts, list[str]]:
    around = world.surroundings(world.home)
    facts: dict[str, Fact] = {
        "hex": world.home,
        "biome": world.biomes[around.biome].name,
        "region": Ref(around.region),
        "feet": max(50, round(world.hex(world.home).elevation, -2)),
        "river": Ref(around.river) if around.river else None,
        "site": None,
    }
    if around.sites:
        site = world.site(around.sites[0])
        facts |= {
            "site": Ref(site.id),
            "kind": world.site_kinds[site.kind].name,
            "bearing": world.bearing(world.home, site.hex),
            "miles": world.distance(world.home, site.hex) * MILES_PER_HEX,
        }
    return facts, [around.biome, "river" if around.river else "riverless"]
