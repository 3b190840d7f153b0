"""Open a saved campaign. Its facts and its told text need no table and no grammar."""

from codecs import BOM_UTF8
from itertools import chain
from pathlib import Path

import msgspec
from msgspec import Struct, field
from msgspec.structs import asdict

from delvegen.campaign.causes import told_passages
from delvegen.campaign.document import FORMAT, campaign_json
from delvegen.campaign.edition import Edition
from delvegen.campaign.folder import snapshots
from delvegen.campaign.ledger import SAVE, digest
from delvegen.campaign.packs import kept_packs
from delvegen.campaign.pins import Pins
from delvegen.campaign.stages import Campaign, Played, Told
from delvegen.content import Content
from delvegen.errors import DelvegenError
from delvegen.grammar import Name, Ref, Text
from delvegen.prep.packet import Packet
from delvegen.record.events import Charter, Event, Record
from delvegen.story.chronicle import Appendix, Chapter, Chronicle, Passage
from delvegen.world import Faction, World


class _Heading(Struct):
    format: int
    edition: str = "gm"


class _Chapter(Chapter, frozen=True, kw_only=True):
    title: Text = field(name="title_parts")


class _Secret(Passage, frozen=True, kw_only=True):
    hold: str


class _Hold(Charter, frozen=True, kw_only=True):
    events: list[Event]
    pitch: Text
    chapters: list[_Chapter]
    appendices: tuple[Appendix, ...]


class _Saved(Struct):
    pins: Pins
    history: int
    turns: int
    world: World
    factions: tuple[Faction, ...]
    names: dict[str, Name]
    holds: list[_Hold]
    captions: dict[str, Text]
    secrets: list[_Secret]
    log: dict[str, Text] = {}
    packet: Packet | None = None
    changes: tuple[str, ...] = ()
    rolls: dict[str, int] = {}
    by_hand: tuple[int, ...] = ()
    told_to: tuple[int, int] | None = None  # turns and events, where the text is behind the facts


def open_campaign(folder: str | Path) -> Campaign:
    """The campaign in a folder, or in a JSON file that `chronicle` wrote."""
    path, raw = read_save(folder)
    return revive(raw, path)


def read_save(folder: str | Path) -> tuple[Path, bytes]:
    path = Path(folder)
    try:
        path = path if path.is_file() else path / SAVE
        return path, path.read_bytes()
    except OSError as error:
        raise DelvegenError(
            f"There is no campaign in {folder}: cannot read {SAVE} ({error.strerror})."
            " `delvegen chronicle` makes one."
        ) from error


def revive(saved: bytes, path: Path) -> Campaign:
    raw = saved.removeprefix(BOM_UTF8)
    try:
        heading = msgspec.json.decode(raw, type=_Heading)
        if heading.format > FORMAT:
            raise DelvegenError(
                f"{path} is in format {heading.format}, and this release reads up to {FORMAT}."
                " Upgrade delvegen."
            )
        if heading.edition != "gm":
            raise DelvegenError(f"{path} is a players' edition. Open the GM's campaign.")
        campaign = _revive(msgspec.json.decode(raw, type=_Saved), path)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise DelvegenError(f"{path} is damaged: {error}.{_rescue(path)}") from error
    except (LookupError, AssertionError) as error:
        lack = "it refers to something that it lacks"
        raise DelvegenError(f"{path} is damaged: {lack}.{_rescue(path)}") from error
    campaign.source = digest(saved)
    return campaign


def _rescue(path: Path) -> str:
    earlier = snapshots(path.parent).paths() if path.name == SAVE else []
    return f" To go back one change, unzip {earlier[-1]} in its place." if earlier else ""


def _revive(saved: _Saved, path: Path) -> Campaign:
    events = sorted((e for hold in saved.holds for e in hold.events), key=lambda e: e.order)
    charters = [
        Charter(*(getattr(hold, key) for key in Charter.__struct_fields__)) for hold in saved.holds
    ]
    record = Record(saved.world, saved.factions, charters, saved.names, events, saved.turns)
    chronicles = {hold.id: _chronicle(saved, hold) for hold in saved.holds}
    turns, number = saved.told_to or (saved.turns, len(events))
    told = Told(chronicles, saved.captions, turns, number, saved.log)
    packs = kept_packs(path.parent)
    topics = Content(packs).topics()
    content = Content(packs, [topic for topic in saved.pins.avoid if topic in topics])
    home = path.parent if path.name == SAVE else None
    campaign = Campaign(saved.pins, content, Played(record, saved.history), told, home)
    campaign.packet, campaign.changes, campaign.rolls = saved.packet, saved.changes, saved.rolls
    campaign.by_hand = saved.by_hand
    _prove(campaign)
    return campaign


def _chronicle(saved: _Saved, hold: _Hold) -> Chronicle:
    chapters = tuple(Chapter(**asdict(chapter)) for chapter in hold.chapters)
    own = (secret for secret in saved.secrets if secret.hold == hold.id)
    secrets = tuple(Passage(secret.parts, secret.events, secret.verse) for secret in own)
    return Chronicle(hold.pitch, chapters, hold.appendices, secrets)


def _prove(campaign: Campaign) -> None:
    """Follow the references now, so that a damaged file is refused before anything is written."""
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
