"""Write a campaign that has a packet, or the players' part of it alone."""

from pathlib import Path

from delvegen.campaign.edition import Edition
from delvegen.campaign.ledger import Written
from delvegen.campaign.stages import Campaign
from delvegen.publish import packet
from delvegen.publish.chronicle import write_folder, write_new
from delvegen.publish.documents import Reader, Style, edition_of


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
    return write_new(edition_of(campaign, hold, reader), out, files, files[packet.HANDOUT])
