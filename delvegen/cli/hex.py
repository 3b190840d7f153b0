from pathlib import Path
from typing import Any

import click

import delvegen
from delvegen.cli import options
from delvegen.cli.output import format_of, show
from delvegen.cli.progress import working
from delvegen.cli.viewing import campaign_of, note_fresh_seed


@click.command(short_help="Describe one hex of the map, and its neighbours.")
@click.argument("number", metavar="HEX")
@options.a_hold
@options.as_text
def hex(
    number: str, format: str | None, out: Path | None, hold: str | None, reader: Any, **source: Any
) -> None:
    """Print the key to one hex: its land, what is there, the way home, and what lies around it.

    HEX is its column then its row, as on the map.

    \b
    Examples:
      delvegen hex 0507 --seed 7
    """
    chosen = format_of(format, out, options.TEXT_FORMATS)
    with working("Working"):
        campaign = campaign_of(**source)
        key = delvegen.describe_hex(campaign, number, chosen, hold=hold, reader=reader)
    show(key, chosen, out)
    note_fresh_seed(campaign, source)
