from pathlib import Path
from typing import Any

import click

import delvegen
from delvegen.cli import options
from delvegen.cli.output import is_one_document, note_kept, show
from delvegen.cli.progress import working
from delvegen.cli.viewing import campaign_of, note_fresh_seed, view


@click.command(short_help="Roll a hold and write its illustrated chronicle.")
@options.a_hold
@options.length
@options.count
@options.as_folder
def chronicle(
    format: str | None,
    out: Path | None,
    hold: str | None,
    reader: Any,
    style: Any,
    count: int | None,
    **source: Any,
) -> None:
    """Roll a hold and write its illustrated chronicle into a campaign folder.

    With --format it prints that one document and writes no folder. With -n it prints a pitch
    and a seed for each of several holds, to choose from.

    \b
    Examples:
      delvegen chronicle --seed 7
      delvegen chronicle --biome volcano --fate fallen --length brief --format md
      delvegen chronicle -n 3
    """
    if is_one_document(format, out) or count is not None:
        document = "chronicle" if count is None else "pitches"
        view(document, format, out, hold, reader, style, count, options.TEXT_FORMATS, **source)
        return
    with working("Writing the chronicle"):
        campaign = campaign_of(**source)
        written = delvegen.write_folder(campaign, out, hold=hold, reader=reader, style=style)
    note_kept(written.beside)
    opening = delvegen.opening(campaign, hold, reader)
    show(opening.encode(), "md", None)
    click.echo(f"\nThe rest is in {written.chronicle}")
    note_fresh_seed(campaign, source)
