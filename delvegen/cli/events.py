from typing import Any

import click

from delvegen.cli import options
from delvegen.cli.viewing import view


@click.command(short_help="List everything that happened, with its causes.")
@options.a_hold
@options.as_text
def events(**given: Any) -> None:
    """List everything that happened in the hold, with its causes. The chronicle tells only part.

    \b
    Examples:
      delvegen events --seed 7 --years 10
      delvegen events --seed 7 --for players --format json
    """
    view("events", formats=options.TEXT_FORMATS, **given)
