"""Write a campaign's folder: the illustrated chronicles, the packet and the save."""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from delvegen.campaign import folder
from delvegen.campaign.document import campaign_json
from delvegen.campaign.edition import Edition
from delvegen.campaign.filenames import folder_name, hold_folder
from delvegen.campaign.ledger import CHRONICLE, SAVE, Written, digest
from delvegen.campaign.packs import pack_files
from delvegen.campaign.stages import Campaign
from delvegen.publish import arms, chronicle, dig, fashion, packet, world
from delvegen.publish.documents import Reader, Style, edition_of
from delvegen.publish.escaping import Marked, escape
from delvegen.publish.markdown import illustrations

OUTPUTS = Path("outputs")
_PICTURES = {
    "arms": arms.picture,
    "overworld": world.picture,
    "section": dig.picture,
    "fashions": fashion.picture,
}


def write_folder(
    campaign: Campaign,
    out: str | Path | None = None,
    *,
    hold: str | None = None,
    reader: Reader = "gm",
    style: Style = "colour",
    save: bool = False,
) -> Written:
    """Write the illustrated chronicle, and for the GM the save, to `out` or under `outputs/`.

    In the folder that a campaign was opened from, its save is replaced only with `save`.
    """
    edition = edition_of(campaign, hold, reader)
    files = folder_files(campaign, reader, style)
    if edition.campaign:
        # In the order they are written: what the save needs, the save, and what follows from it.
        files = pack_files(campaign.content) | {SAVE: campaign_json(edition)} | files
    home = campaign.folder if edition.campaign else None
    if home and (out is None or Path(out).resolve() == home.resolve()):
        written = folder.follow(home, files, style, campaign.source, save)
        campaign.source = digest(files[SAVE]) if save else campaign.source
    else:
        written = _write_new(edition, out, files, _facts(edition), style)
    return written._replace(hold=edition.hold_id)


def write_start(
    campaign: Campaign,
    out: str | Path | None = None,
    *,
    reader: Reader = "gm",
    style: Style = "colour",
) -> Written:
    """Write what `start` gave to `out`, to the folder it was opened from, or under `outputs/`."""
    hold = Edition(campaign).packet.hold
    if reader == "gm":
        return write_folder(campaign, out, hold=hold, style=style, save=True)
    files = packet.files(campaign, reader, style)
    return _write_new(edition_of(campaign, hold, reader), out, files, files[packet.HANDOUT])


def _facts(edition: Edition) -> bytes:
    """What tells one campaign's folder from another's."""
    record, campaign = msgspec.json.encode(edition.record), edition.campaign
    if not campaign:
        return b"players" + record
    return b"gm" + record + (msgspec.json.encode(campaign.packet) if campaign.packet else b"")


def _write_new(
    edition: Edition,
    out: str | Path | None,
    files: Mapping[str, bytes],
    facts: bytes,
    style: Style = "colour",
) -> Written:
    if out is not None:
        return folder.write_named(Path(out), files, facts, style)
    name = folder_name(edition.name) + ("" if edition.campaign else "-players")
    return folder.write_default(OUTPUTS / name, files, facts, style)


def folder_files(campaign: Campaign, reader: Reader, style: Style) -> dict[str, bytes]:
    """All that follows from the save: a chronicle for each hold, and the GM's packet."""
    files: dict[str, bytes] = {}
    for charter in campaign.record.charters:
        own = _hold_files(edition_of(campaign, charter.id, reader), style)
        files |= {hold_folder(charter.id) + name: data for name, data in own.items()}
    return files | (
        packet.files(campaign, "gm", style) if campaign.packet and reader == "gm" else {}
    )


def _hold_files(edition: Edition, style: Style) -> dict[str, bytes]:
    files, images = illustrations({name: draw(edition, style) for name, draw in _PICTURES.items()})
    up = "../" if hold_folder(edition.hold_id) else ""
    others = [
        f"[{escape(edition.record.names[each.id].full)}]({up}{hold_folder(each.id)}{CHRONICLE})"
        for each in edition.record.charters
        if each.id != edition.hold_id
    ]
    if others:
        images["others"] = Marked(f"Other holds on this map: {', '.join(others)}.\n\n")
    return files | {CHRONICLE: chronicle.markdown(edition, images).encode()}
