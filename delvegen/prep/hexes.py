"""The key to a hex, the sites near a hold, and what may be met on the way."""

from collections.abc import Iterator

from delvegen.grammar import Fact, Part, Ref, Text, english
from delvegen.grammar.text import sentences
from delvegen.prep.creatures import beast_facts, beast_tags
from delvegen.prep.packet import Item, Section
from delvegen.prep.situation import Cells, Situation
from delvegen.prep.tables import section
from delvegen.prep.voice import split
from delvegen.world import Site

_SIDES = ("north", "north-east", "south-east", "south", "south-west", "north-west")
ENCOUNTERS = 12
_COLOURS = 7


def key_hex(now: Situation, hex_id: str) -> tuple[Text, list[Section]]:
    world = now.record.world
    here, facts = world.hex(hex_id), _facts(now, hex_id)
    tags = [here.biome, "home" if hex_id == now.country.home else "afield"]
    rows = [now.item([[*_fixed(now, "hex/land", hex_id)[0]]])]
    said = ("hex/way", "hex/river", "hex/road", "hex/writ")
    lines = (now.voice.numbered(symbol, 0, now.facts | facts, tags) for symbol in said)
    details = [now.item([line]) for line in lines if line]
    features = [landmark(now, hex_id)]
    sites = [site_item(now, site) for site in world.sites if site.hex == hex_id]
    parts = {"land": rows, "going": details, "landmark": features, "here": sites}
    parts["wildlife"] = [] if now.public else [_wildlife(now, hex_id)]
    sections = [section(now.content, key, items) for key, items in parts.items()]
    region, ground = Ref(here.region), world.biomes[here.biome].label.lower()
    is_typical = here.biome == world.region(here.region).biome
    title = sentences([region, f" ({ground})"] if is_typical else [f"{ground} in ", region])
    return title, [*sections, section(now.content, "around", around(now, hex_id))]


def landmark(now: Situation, hex_id: str) -> Item | None:
    """What anyone sees in a hex and, for the GM, what a search finds."""
    seen, hidden = _fixed(now, "hex/feature", hex_id)
    return now.item([seen] if now.public else [seen, hidden])


def _wildlife(now: Situation, hex_id: str) -> Item | None:
    place, stream = now.record.world.hex(hex_id), now.stream("wildlife", hex_id)
    biome = now.record.world.biomes[place.biome]
    beasts = [each for each in now.beasts_of((place.biome, *biome.tags)) if not biome.water]
    if not beasts:
        return None
    beast = stream.pick(beasts)
    now.voice.stream, tags = stream, (beast.id, *beast_tags(beast))
    facts = now.facts | _facts(now, hex_id) | beast_facts(now, beast)
    return now.item(split(now.voice.best("hex/wildlife", facts, tags) or ()))


def around(now: Situation, hex_id: str, keyed: bool = False) -> Iterator[Item | None]:
    """The six neighbours. Those that are `keyed` come with what is to be found there."""
    world = now.record.world
    for side, cell in zip(_SIDES, world.grid.around(world.grid.cell(hex_id)), strict=True):
        if cell is not None:
            place = world.hexes[cell]
            marks: list[Part] = []
            for key in _landmarks(now, place.id):
                marks += [Ref(key), ". "]
            seen, hidden = _fixed(now, "hex/feature", place.id)
            hours = english.counted(now.country.crossing(place.id), "hour")
            row: Cells = [[place.id], [side], [world.biomes[place.biome].label], [hours]]
            yield now.item([*row, [*marks, *seen], hidden if keyed else []])


def _landmarks(now: Situation, hex_id: str) -> list[str]:
    world = now.record.world
    holds = [hold.id for hold in now.state.holds.values() if hold.charter.hex == hex_id]
    rivers = [river.id for river in world.rivers if hex_id in river.hexes[: river.own]]
    return [*holds, *(site.id for site in world.sites if site.hex == hex_id), *rivers[:1]]


def _fixed(now: Situation, symbol: str, hex_id: str) -> Cells:
    """Numbered by position, so a hex always reads the same and never like the next one."""
    world = now.record.world
    column, row = divmod(world.grid.cell(hex_id), world.height)
    biome = world.biomes[world.hex(hex_id).biome]
    tags = [world.hex(hex_id).biome, *(["afloat"] if biome.water else ["ashore", *biome.tags])]
    # Seven colours are enough for a hex and its neighbours all to differ.
    colour = (column + 3 * (row - column // 2) + now.stream("hexes").below(_COLOURS)) % _COLOURS
    now.voice.stream, facts = now.stream("hex", hex_id, symbol), now.facts | _facts(now, hex_id)
    text = (
        now.voice.dealt(symbol, colour, _COLOURS, facts, tags) if symbol == "hex/feature" else None
    )
    text = text or now.voice.numbered(symbol, colour, facts, tags)
    return [*split(text or ()), []][:2]


def _facts(now: Situation, hex_id: str) -> dict[str, Fact]:
    world, country = now.record.world, now.country
    here, beyond = world.hex(hex_id), now.stream("beyond", hex_id).pick(country.beside(hex_id))
    facts: dict[str, Fact] = {
        "region": Ref(here.region),
        "feet": str(max(50, round(here.elevation, -2))),
        "hours": country.crossing(hex_id),
        "journey": country.journey(hex_id),
        "bearing": world.bearing(hex_id, country.home) if hex_id != country.home else None,
        "beyond": f"the next hex {world.bearing(hex_id, beyond)} ({beyond})",
        **dict.fromkeys(("site", "town", "river", "downstream", "road", "writ")),
    }
    for fact, settled in (("site", False), ("town", True)):
        if site := country.nearest(hex_id, settled):
            facts[fact] = (Ref(site.id), f" (hex {site.hex})")
    for river in world.rivers:
        if hex_id in river.hexes[: min(river.own, len(river.hexes) - 1)]:
            after = river.hexes[river.hexes.index(hex_id) + 1]
            facts |= {"river": Ref(river.id), "downstream": f"hex {after}"}
    facts["road"] = [*country.road_steps.get(hex_id, ())]
    owners = (each for each in now.record.factions if hex_id in each.territory)
    facts["writ"] = next((now.subject(now.hold.neighbours[each.id]) for each in owners), None)
    return facts


def site_item(now: Situation, site: Site) -> Item | None:
    local = _facts(now, site.hex)
    facts = now.facts | local | now.country.site_facts(site) | {"elsewhere": local["site"]}
    tags = [site.kind, "settlement" if site.people else "wild"]
    now.voice.stream = now.stream("site", site.id)
    where = now.voice.numbered(
        "site/where", 0, facts, ["home" if site.hex == now.country.home else "afield"]
    )
    play = None if now.public else now.voice.numbered("site/play", _turn(now, site), facts, tags)
    about = [*(where or ()), " ", *now.site_lines[site.id]]
    return now.item([[Ref(site.id)], about, *split(play or ())])


def _turn(now: Situation, site: Site) -> int:
    """Sites of a kind take their wordings in turn, so none is used again until all have been."""

    def kind(each: Site) -> str:
        return "settlement" if each.people else each.kind

    alike = [each.id for each in now.record.world.sites if kind(each) == kind(site)]
    return now.stream("sites", kind(site)).below(999) + alike.index(site.id)


def encounters(now: Situation) -> list[Item]:
    stream = now.stream("encounters")
    rows: list[Item | None] = []
    for foe in [each for each in now.hold.foes if not each.lair][:2]:
        if not now.remains or foe.id not in now.remains.lying:
            rows.append(now.say("meet/foe", stream, {"foe": now.subject(foe)}, [foe.foe.tactic]))
    for beast in stream.sample(now.beasts, 4 - len(rows)):
        facts = now.extras(stream) | beast_facts(now, beast)
        rows.append(now.say("meet/beast", stream, facts, beast_tags(beast)))
    for neighbour in sorted(now.hold.neighbours.values(), key=lambda each: each.faction.days)[:3]:
        facts = now.extras(stream) | {"faction": now.subject(neighbour)}
        rows.append(now.say("meet/faction", stream, facts))
    rows += [now.say("meet/weather", stream) for _ in range(2)]
    found = [row for row in rows if row]
    for _ in range(ENCOUNTERS - len(found)):
        past = stream.pick(now.history[:10]).id if now.history else None
        facts = now.extras(stream) | now.recalled(past)
        found += filter(None, [now.say("meet/chance", stream, facts)])
    return found
