"""Follow every reference in a save, so that a damaged one is refused before anything is written."""

from itertools import chain

from delvegen.campaign.causes import told_passages
from delvegen.campaign.document import campaign_json
from delvegen.campaign.edition import Edition
from delvegen.campaign.stages import Campaign
from delvegen.grammar import Name, Ref
from delvegen.world import World


def prove(campaign: Campaign) -> None:
    """Damage raises a ValueError, a LookupError or an AssertionError."""
    edition = Edition(campaign)
    campaign_json(edition)
    _prove_world(campaign.world, campaign.record.names)
    if not edition.name or not edition.hold.squares or not edition.fashions(edition.hold_id):
        raise ValueError("its hold has no founding")
    events = edition.state.events
    for event in edition.events:
        if not all(events[cause].order < event.order for cause in event.causes):
            raise ValueError(f"a cause of {event.id} comes after it")
    if campaign.log.keys() != events.keys() or not campaign.captions.keys() <= events.keys():
        raise ValueError("it has words for an event that is not there")
    texts = [*campaign.captions.values(), *campaign.log.values()]
    texts.append(tuple(map(Ref, edition.record.names)))
    for chronicle in campaign.chronicles.values():
        texts += [(Ref(chapter.keeper),) for chapter in chronicle.chapters if chapter.keeper]
        for passage in told_passages(chronicle):
            texts.append(passage.parts)
            if not all(event in events for event in passage.events):
                raise ValueError("a passage tells of an event that is not there")
    if packet := campaign.packet:
        items = (item for each in (*packet.sections, *packet.handout) for item in each.items)
        texts += [(Ref(packet.hold),), packet.pitch, *(c for item in items for c in item.cells)]
        if not all(area in edition.state.things for area in packet.areas):
            raise ValueError("its packet keys a square that is not there")
    for text in texts:
        edition.plain(text)


def _prove_world(world: World, names: dict[str, Name]) -> None:
    courses = [*(river.hexes for river in world.rivers), *(road.hexes for road in world.roads)]
    ids = [place.id for place in world.hexes]
    if len(ids) != world.width * world.height or ids != world.grid.ids:
        raise ValueError("some of its hexes are missing")
    if not all(len(course) > 1 for course in courses) or set(chain(*courses)) - set(ids):
        raise ValueError("a river or a road runs nowhere")
    regions, sites = {region.id for region in world.regions}, {site.id for site in world.sites}
    spots = {world.home} | {r.hex for r in world.regions} | {s.hex for s in world.sites}
    biomes = {place.biome for place in world.hexes} | {region.biome for region in world.regions}
    if (
        spots.difference(ids)
        or biomes.difference(world.biomes)
        or {place.region for place in world.hexes} - regions
        or {site.kind for site in world.sites}.difference(world.site_kinds)
        or (regions | sites | {river.id for river in world.rivers}).difference(names)
    ):
        raise ValueError("its map refers to something that it lacks")
