from pathlib import Path

import click

import delvegen
from delvegen.cli import options
from delvegen.cli.output import report
from delvegen.cli.progress import working


@click.command(short_help="Take back the last change to a saved campaign.")
@options.folder
def undo(folder: Path) -> None:
    """Take back the last change to a saved campaign. Repeat it to go further back.

    \b
    Examples:
      delvegen chronicle --seed 7 --years 30 --fate standing --out my-hold
      delvegen reroll my-hold arms
      delvegen undo my-hold
    """
    with working("Going back"):
        changed = delvegen.undo(folder)
    report(changed)
