from pathlib import Path
from typing import Any

import click

import delvegen
from delvegen.cli import options
from delvegen.cli.output import format_of, show
from delvegen.cli.progress import working
from delvegen.cli.viewing import opened


@click.command(short_help="Trace a passage, a name or an event back to its causes.")
@options.folder
@click.argument("words", type=options.WORDS, nargs=-1, required=True)
@options.reading
@options.as_text
def why(
    folder: Path,
    words: tuple[str, ...],
    hold: str | None,
    reader: Any,
    format: str | None,
    out: Path | None,
) -> None:
    """Print the chain of causes behind part of a saved campaign, down to the card that was drawn.

    WORDS are copied from the chronicle, or are a name, or the id of an event.

    \b
    Examples:
      delvegen why outputs/example e40
      delvegen why outputs/example the Overseer
    """
    chosen = format_of(format, out, options.TEXT_FORMATS)
    with working("Searching the record"):
        campaign = opened(folder)
        answer = delvegen.why(campaign, " ".join(words), chosen, hold=hold, reader=reader)
    show(answer, chosen, out)
