from typing import Any

import click

from delvegen.cli import options
from delvegen.cli.viewing import view


@click.command(short_help="Blazon or draw the hold's coat of arms.")
@options.a_hold
@options.count
@options.as_text_or_picture
def arms(**given: Any) -> None:
    """Blazon the hold's coat of arms and say what it means, or draw it.

    It shows the founding, unless given --as-of or --campaign. With -n, the coats of other holds
    follow this one's.

    \b
    Examples:
      delvegen arms --seed 7
      delvegen arms -n 24 --style ink --out sheet.svg
    """
    view("arms", **given)
