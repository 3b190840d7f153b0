"""The world's pages: the map, each site, and the key to the hexes, region by region."""

from collections.abc import Iterator

from delvegen.campaign.edition import Edition
from delvegen.grammar import Ref, english
from delvegen.prep.hexes import landmark, site_item
from delvegen.prep.situation import Situation
from delvegen.prep.tables import section
from delvegen.publish import world as overworld
from delvegen.publish.documents import Style
from delvegen.publish.export.pages import (
    Block,
    Figure,
    Grid,
    Heading,
    Line,
    Link,
    Page,
    Paragraph,
    Words,
    facts,
    listed,
)
from delvegen.publish.export.spots import hex_key, hex_spots
from delvegen.world import describe_world

MOST_HEXES = 1_200
_PRINTED_REACH = 3


def land_pages(edition: Edition, now: Situation, style: Style) -> Iterator[Page]:
    world, home = edition.world, edition.hold.charter.hex
    marks: dict[str, list[Words]] = {}
    for hold in edition.state.holds.values():
        marks.setdefault(hold.charter.hex, []).append([Ref(hold.id)])
    for site in world.sites:
        marks.setdefault(site.hex, []).append([Ref(site.id, capital=True)])
    reach = {place.id: world.distance(home, place.id) for place in world.hexes}
    keyed = sorted({*sorted(reach, key=reach.__getitem__)[:MOST_HEXES], *marks})

    picture = overworld.picture(edition, style)
    paragraphs = describe_world(edition.content, world, edition.stream("world"))
    rivers = [
        Line([[english.capitalize(r.name)], [_hex(r.hexes[0])], [_hex(r.hexes[-1])]], r.id)
        for r in world.rivers
    ]
    blocks: list[Block] = [
        Figure("overworld", picture, "map", hex_spots(picture, world, keyed)),
        *map(Paragraph, paragraphs),
    ]
    if rivers:
        blocks += [Heading(["Rivers"]), Grid(["River", "From", "To"], rivers)]
    yield Page("world", "world", "The Land", english.capitalize(world.name), blocks)
    yield from _sites(edition, now)

    lines: dict[str, list[Line]] = {}
    for hex_id in keyed:
        place, remote = world.hex(hex_id), reach[hex_id] > _PRINTED_REACH and hex_id not in marks
        said = listed([*([*mark, "."] for mark in marks.get(hex_id, ())), *_key(now, hex_id)], " ")
        line = Line([[hex_id], [world.biomes[place.biome].label], said], hex_key(hex_id), remote)
        lines.setdefault(place.region, []).append(line)
    for region in sorted(world.regions, key=lambda each: reach[each.hex]):
        if region.id in lines:
            key = Grid(["Hex", "Land", "What is there"], lines[region.id])
            title = english.capitalize(region.name)
            yield Page(region.id, "region", "Hexes", title, [key], {"hexes": region.size})


def _hex(hex_id: str) -> Link:
    return Link(hex_key(hex_id), hex_id)


def _key(now: Situation, hex_id: str) -> Iterator[Words]:
    seen = section(now.content, "landmark", [landmark(now, hex_id)])
    for item in seen.items:
        for label, cell in zip(seen.labels, item.cells, strict=True):
            if cell:
                yield [f"{label}: " if label else "", *cell]


def _sites(edition: Edition, now: Situation) -> Iterator[Page]:
    for site in sorted(edition.world.sites, key=lambda each: each.name.removeprefix("the ")):
        item, region = site_item(now, site), edition.world.hex(site.hex).region
        _, about, *play = item.cells if item else ((), ())
        where: Words = [_hex(site.hex), ", in ", Ref(region)]
        told = zip(("Trouble", "Prize"), play, strict=False)
        blocks: list[Block] = [Paragraph(about), facts(("Hex", where), *told)]
        known = {"hex": site.hex, "kind": site.kind.replace("_", " ")}
        title = edition.plain((Ref(site.id, capital=True),))
        yield Page(site.id, "site", "Sites", title, blocks, known)
