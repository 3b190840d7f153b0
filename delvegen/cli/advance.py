from pathlib import Path

import click

import delvegen
from delvegen.cli import options
from delvegen.cli.output import report
from delvegen.cli.progress import working


@click.command(short_help="Play a saved campaign on, and add to its chronicle.")
@options.folder
@options.by
def advance(folder: Path, by: int) -> None:
    """Play every standing hold of a saved campaign on, and add to its chronicle.

    Earlier chapters stay word for word. The last is open, and is told again with what follows.

    \b
    Examples:
      delvegen chronicle --seed 7 --years 30 --fate standing --out my-hold
      delvegen advance my-hold --by 10
    """
    with working("Playing on"):
        changed = delvegen.advance(folder, by)
    report(changed)
