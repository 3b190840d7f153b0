"""What the commands about a hold share: from their options to a campaign, and on to a document."""

from pathlib import Path
from typing import Any

import delvegen
from delvegen.cli.options import FORMATS
from delvegen.cli.output import format_of, note, note_kept, show_slowly
from delvegen.cli.progress import working
from delvegen.errors import DelvegenError


def campaign_of(saved: Path | None, **options: Any) -> "delvegen.Campaign":
    pins = {pin: value for pin, value in options.items() if value not in (None, ())}
    if saved is None:
        return delvegen.Campaign(delvegen.Pins(**pins))
    year, avoid = pins.pop("as_of", None), pins.pop("avoid", ())
    if pins:
        raise DelvegenError(
            f"--{next(iter(pins))} conflicts with --campaign: a saved campaign has settled it."
        )
    campaign = opened(saved)
    for topic in avoid:
        if topic.lower() not in campaign.pins.avoid:
            raise DelvegenError(
                f"--avoid {topic} conflicts with --campaign: it was rolled without that."
            )
    return campaign if year is None else campaign.as_of(year)


def opened(saved: Path) -> "delvegen.Campaign":
    """A saved campaign. If the last command on it was cut short, its files are mended first."""
    from delvegen.campaign.folder import needs_mending

    if needs_mending(saved):
        from delvegen.publish.keeping import mend

        note_kept(mend(saved).beside)
    return delvegen.open_campaign(saved)


def view(
    document: str,
    format: str | None,
    out: Path | None,
    hold: str | None,
    reader: Any,
    style: Any = "colour",
    count: int | None = None,
    formats: tuple[str, ...] = FORMATS,
    **source: Any,
) -> None:
    chosen = format_of(format, out, formats)
    with working("Working", at_once=chosen == "png"):
        campaign = campaign_of(**source)
        made = delvegen.render_slowly(
            campaign, document, chosen, hold=hold, reader=reader, style=style, count=count
        )
    show_slowly(made, chosen, out, count)
    # The GM's Markdown ends with its seed, and no other document does.
    if document != "pitches" and (out or chosen != "md" or reader != "gm"):
        note_fresh_seed(campaign, source)


def note_fresh_seed(campaign: "delvegen.Campaign", source: dict[str, Any]) -> None:
    if source["seed"] is None and source["saved"] is None:
        note(f"The seed was {campaign.pins.seed}.")
