"""Prompts, one or several."""

from collections.abc import Iterable
from itertools import islice

from delvegen import limits
from delvegen.campaign.edition import Edition
from delvegen.campaign.stages import Campaign
from delvegen.errors import DelvegenError, unknown
from delvegen.prep.prompts import deal_prompts
from delvegen.prep.situation import Situation
from delvegen.publish.documents import Format, Reader, as_json, as_json_list, edition_of
from delvegen.publish.escaping import escape

_FORMATS = ("md", "json")


def prompts(
    campaign: Campaign,
    kind: str | None = None,
    format: Format = "md",
    *,
    count: int | None = None,
    about: str | None = None,
    hold: str | None = None,
    reader: Reader = "gm",
) -> bytes:
    """One prompt, or a list of `count`. `about` is a name that each must keep to."""
    return b"".join(
        prompts_slowly(campaign, kind, format, count=count, about=about, hold=hold, reader=reader)
    )


def prompts_slowly(
    campaign: Campaign,
    kind: str | None = None,
    format: Format = "md",
    *,
    count: int | None = None,
    about: str | None = None,
    hold: str | None = None,
    reader: Reader = "gm",
) -> Iterable[bytes]:
    """What `prompts` gives, in pieces, so that memory stays level however large `count` is."""
    if format not in _FORMATS:
        raise DelvegenError(unknown("format for prompts", format, _FORMATS))
    limits.check_count(1 if count is None else count)
    edition, situation = situation_of(campaign, hold, reader, standing=True)
    found = islice(deal_prompts(situation, kind, about), count or 1)
    rows = ({"kind": each, "text": edition.plain(text)} for each, text in found)
    if format == "json":
        return as_json_list(rows) if count else [as_json(next(rows))]
    # A list needs no template, and Jinja2 would be a tenth of the wait.
    lines = (escape(" ".join(row["text"].splitlines())) + "\n" for row in rows)
    return map(str.encode, (f"{n}. {line}" for n, line in enumerate(lines, 1)) if count else lines)


def situation_of(
    campaign: Campaign, hold: str | None, reader: Reader, standing: bool = False
) -> tuple[Edition, Situation]:
    """The founding, unless a year, a fate or a saved campaign is given.

    A ruin that is wanted `standing` is taken in its last season.
    """
    pins = campaign.pins
    if not (campaign.is_dated or pins.years or pins.fate):
        campaign = campaign.at_founding()
    edition = edition_of(campaign, hold, reader)
    if standing and edition.hold.ruin:
        fall = max(event.turn for event in campaign.record.events if event.hold == edition.hold_id)
        edition = edition_of(campaign.until(max(1, fall)), hold, reader)
    situation = Situation(
        campaign.content, edition.record, pins.seed, edition.hold_id, not edition.campaign
    )
    return edition, situation
