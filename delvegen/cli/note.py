from pathlib import Path

import click

import delvegen
from delvegen.cli import options
from delvegen.cli.output import report
from delvegen.cli.progress import working


@click.command(short_help="Enter what happened at the table in the chronicle.")
@options.folder
@click.argument("text", type=options.WORDS, nargs=-1, required=True)
@options.hold
def note(folder: Path, text: tuple[str, ...], hold: str | None) -> None:
    """Enter what happened at the table in the chronicle, in your words, at the present year.

    The players' edition has it too. Without --hold it goes to the first hold that still stands.

    \b
    Examples:
      delvegen chronicle --seed 7 --years 30 --fate standing --out my-hold
      delvegen note my-hold "Four strangers mended the pump, and would take no pay."
    """
    with working("Writing it in"):
        changed = delvegen.note(folder, " ".join(text), hold=hold)
    report(changed)
