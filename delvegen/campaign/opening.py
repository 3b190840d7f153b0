"""Open a saved campaign. Its facts and its told text need no table and no grammar."""

from codecs import BOM_UTF8
from pathlib import Path

import msgspec
from msgspec import Struct, field
from msgspec.structs import asdict

from delvegen.campaign.document import FORMAT
from delvegen.campaign.folder import snapshots
from delvegen.campaign.ledger import SAVE, digest
from delvegen.campaign.packs import kept_packs
from delvegen.campaign.pins import Pins
from delvegen.campaign.proving import prove
from delvegen.campaign.stages import Campaign, Played, Told
from delvegen.content import Content
from delvegen.errors import DelvegenError
from delvegen.grammar import Name, Text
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
    prove(campaign)
    return campaign


def _chronicle(saved: _Saved, hold: _Hold) -> Chronicle:
    chapters = tuple(Chapter(**asdict(chapter)) for chapter in hold.chapters)
    own = (secret for secret in saved.secrets if secret.hold == hold.id)
    secrets = tuple(Passage(secret.parts, secret.events, secret.verse) for secret in own)
    return Chronicle(hold.pitch, chapters, hold.appendices, secrets)
