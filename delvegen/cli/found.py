from pathlib import Path
from typing import Any

import click

import delvegen
from delvegen.cli import options
from delvegen.cli.output import report
from delvegen.cli.progress import working


@click.command(short_help="Start another hold on a saved campaign's map.")
@options.folder
@options.founding
def found(folder: Path, venture: Any, elder: str | None, **pins: Any) -> None:
    """Start another hold on a saved campaign's map, in the coming spring.

    The earlier hold's survivors, relics, foes and quarrels enter its story, which gets a
    chronicle of its own in the same folder.

    \b
    Examples:
      delvegen chronicle --seed 7 --fate fallen --out my-hold
      delvegen found my-hold --venture resettle --inherit all
      delvegen found my-hold --name Farhope
    """
    with working("Founding the hold"):
        changed = delvegen.found(folder, venture, elder=elder, **pins)
    report(changed)
