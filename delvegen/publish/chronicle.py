"""The chronicle, whole or only its opening."""

from collections.abc import Mapping

from delvegen.campaign.document import campaign_json
from delvegen.campaign.edition import Edition
from delvegen.campaign.stages import Campaign
from delvegen.publish.documents import Reader, edition_of
from delvegen.publish.escaping import Marked
from delvegen.publish.markdown import fill


def markdown(edition: Edition, images: Mapping[str, Marked] | None = None) -> str:
    return fill("chronicle", edition, images=images or {})


def data(edition: Edition) -> bytes:
    return campaign_json(edition)


def opening(campaign: Campaign, hold: str | None = None, reader: Reader = "gm") -> str:
    """The title and the first lines, as Markdown."""
    return fill("opening", edition_of(campaign, hold, reader))
