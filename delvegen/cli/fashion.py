from typing import Any

import click

from delvegen.cli import options
from delvegen.cli.viewing import view


@click.command(short_help="Describe or draw what the hold wears.")
@options.a_hold
@options.count
@options.as_text_or_picture
def fashion(**given: Any) -> None:
    """Describe what the hold wears and why, or draw a fashion plate.

    It shows the founding, unless given --as-of or --campaign. With -n, others that the same land
    could have given follow the hold's own.

    \b
    Examples:
      delvegen fashion --biome glacier
      delvegen fashion --seed 7 --as-of 60 --out plate.png
    """
    view("fashion", **given)
