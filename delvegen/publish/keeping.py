"""A saved campaign, opened to be changed, with its files kept up to date."""

from contextlib import AbstractContextManager
from pathlib import Path

from delvegen.campaign import folder
from delvegen.campaign.changing import Sitting, changing
from delvegen.campaign.edition import Edition
from delvegen.campaign.stages import Campaign
from delvegen.publish import chronicle, packet
from delvegen.publish.documents import Style


def change(place: str | Path) -> AbstractContextManager[Sitting]:
    """Lock a campaign's folder and open it, for one change that `undo` can take back."""
    return changing(place, _files)


def _files(campaign: Campaign, drawn: str) -> dict[str, bytes]:
    style: Style = "ink" if drawn == "ink" else "colour"
    files = chronicle._files(Edition(campaign), style)
    del files[folder.SAVE]
    return files | (packet.files(campaign, "gm", style) if campaign.packet else {})
