from pathlib import Path
from typing import Any

import click

import delvegen
from delvegen.cli import options
from delvegen.cli.output import note, note_kept
from delvegen.cli.progress import working
from delvegen.cli.viewing import opened

_NEXT = {
    "obsidian": "In Obsidian, choose “Open folder as vault”.",
    "html": "Open it in a browser, and print it for a PDF.",
    "foundry": "In Foundry, make a RollTable, right-click it and choose “Import Data”.",
}


@click.command(short_help="Take a campaign to Obsidian, Foundry, the web or paper.")
@options.folder
@click.argument("target", type=click.Choice(list(_NEXT), case_sensitive=False))
@options.reading
@options.style
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="The folder to write, or the book's .html file.  [default: under FOLDER/exports]",
)
def export(
    folder: Path, target: Any, hold: str | None, reader: Any, style: Any, out: Path | None
) -> None:
    """Export a saved campaign as an Obsidian vault, an HTML book or Foundry RollTables.

    A second export brings the first up to date, and keeps any file that you have changed.

    \b
    Examples:
      delvegen export outputs/example html --out book.html
      delvegen export outputs/example obsidian --for players --out vault
    """
    with working("Exporting"):
        campaign = opened(folder)
        made = delvegen.export(campaign, target, out, hold=hold, reader=reader, style=style)
    note_kept(made.beside)
    click.echo(f"Wrote {made.path}" + f" ({made.files} files)" * (made.files > 1))
    note(_NEXT[target])
