from typing import Any

import click

from delvegen.cli import options
from delvegen.cli.viewing import view


@click.command(short_help="Describe the hold's neighbours.")
@options.a_hold
@options.as_text_or_picture
def factions(**given: Any) -> None:
    """Describe the hold's neighbours: leaders, wants, goods and stances. The picture is their arms.

    It shows the founding, unless given --as-of or --campaign.

    \b
    Examples:
      delvegen factions --seed 7
      delvegen factions --seed 7 --as-of 40
    """
    view("factions", **given)
