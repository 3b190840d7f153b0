"""The world and its factions in words. These are told in the present, as a gazetteer is."""

from collections import Counter
from collections.abc import Sequence

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.grammar import Fact, Facts, Ref, Teller, Text
from delvegen.grammar.text import sentences
from delvegen.world.atlas import MILES_PER_HEX, River, World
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
WORLD_FACTS = tuple(
    "across age bearing beyond biome commonest days driest farthest feeders feet folk folks goods"
    " heading hex kind lake lakes leader miles mouth nearest nearest_bearing nearest_miles other"
    " other_ranges range range_quarter realm region river rivers sea sea_quarter seat seats site"
    " source their they through title wants widest widest_quarter wind world".split()
)


def describe_world(content: Content, world: World, stream: Stream) -> list[Text]:
    teller = Teller(content, ["world"], stream)
    return [
        teller.tell("world_land", *_land(world)),
        teller.tell("world_waters", *_waters(world)),
        teller.tell("world_roads", _roads(content, world)),
        teller.tell("world_home", *_home(world)),
    ]


def describe_sites(content: Content, world: World, stream: Stream) -> list[Text]:
    """A line or two for each of the world's sites, in order."""
    teller, peoples = Teller(content, ["world"], stream), content.table("peoples", People)
    told = []
    for site in world.sites:
        people = peoples.get(site.people or "")
        facts: Facts = {"site": Ref(site.id), "folk": people.folk if people else None}
        told.append(teller.attempt("world_site", facts, [site.kind]) or ())
    return [sentences(text) for text in told]


def describe_factions(content: Content, factions: Sequence[Faction], stream: Stream) -> list[Text]:
    """A paragraph for each. Told together, they share no wording."""
    teller = Teller(content, ["world"], stream)
    return [
        teller.tell("faction_portrait", _faction(one), [one.people, mood_of(one.stance), one.want])
        for one in factions
    ]


def stance_reasons(
    content: Content, factions: Sequence[Faction], stream: Stream
) -> dict[tuple[str, str], Text]:
    """Why each faction first felt as it did about each other one, and about the hold ("")."""
    teller, told = Teller(content, ["world"], stream), {}
    for one in factions:
        told[one.id, ""] = _reason(teller, one, None)
        told |= {(one.id, two.id): _reason(teller, one, two) for two in factions if two is not one}
    return told


def mood_of(stance: int) -> str:
    moods = ("hostile", "cool", "neutral", "warm", "friendly")
    return moods[(stance > -3) + (stance > -1) + (stance > 0) + (stance > 2)]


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
    feeders: list[Fact] = [Ref(other.id) for other in world.rivers if other.joins == river.id]
    return {
        "river": Ref(river.id),
        "source": Ref(source.region),
        "heading": world.bearing(source.id, mouth.id),
        "miles": (river.own - 1) * MILES_PER_HEX,
        "through": [Ref(region) for region in between[:2]],
        "mouth": Ref(mouth.region) if ends_wet else None,
        "beyond": None if ends_wet else world.name,
        "feeders": feeders[:3],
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
