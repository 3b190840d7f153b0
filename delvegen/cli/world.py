from typing import Any

import click

from delvegen.cli import options
from delvegen.cli.viewing import view


@click.command(short_help="Describe or draw the overworld.")
@options.a_hold
@options.as_text_or_picture
def world(**given: Any) -> None:
    """Describe the overworld, with the hold's starting conditions, or draw its map.

    It shows the founding, unless given --as-of or --campaign.

    \b
    Examples:
      delvegen world --seed 7
      delvegen world --seed 7 --size 40x30 --out map.svg
    """
    view("world", **given)
