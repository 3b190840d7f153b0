from typing import Any

import click

from delvegen.cli import options
from delvegen.cli.viewing import view


@click.command(short_help="List the dig turn by turn, with a cross-section.")
@options.a_hold
@options.as_text_or_picture
def dig(**given: Any) -> None:
    """List the dig turn by turn, with its cards and a cross-section, or draw the section.

    \b
    Examples:
      delvegen dig --seed 7 --years 20
      delvegen dig --seed 7 --digging simplified --out section.svg
    """
    view("dig", **given)
