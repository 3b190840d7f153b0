from pathlib import Path
from textwrap import shorten

import click

import delvegen
from delvegen.cli import completion, options
from delvegen.cli.output import report, send
from delvegen.cli.progress import working
from delvegen.cli.viewing import opened

_WIDTH = 80
_PARTS = "name arms fashion dwarf: faction: chapter: history: rumour: secret: patron"


@click.command(short_help="Roll one part of a saved campaign again, and keep the rest.")
@options.folder
@click.argument("part", type=options.WORDS, nargs=-1, shell_complete=completion.of(_PARTS.split))
@options.rerolling
def reroll(
    folder: Path, part: tuple[str, ...], to: str | None, listing: bool, hold: str | None
) -> None:
    """Roll one part of a saved campaign again. Only what depends on it changes.

    PART is name, arms, fashion, dwarf:NAME, faction:NAME, chapter:N (its wording),
    history:YEAR (from that year on), or from a packet rumour:N, secret:N or patron.

    \b
    Examples:
      delvegen chronicle --seed 7 --years 30 --fate standing --out my-hold
      delvegen reroll my-hold --list
      delvegen reroll my-hold arms
      delvegen reroll my-hold name --to "Last Orders"
      delvegen reroll my-hold history:20
    """
    if listing:
        if part or to is not None:
            raise click.UsageError("--list changes nothing, so it takes no PART and no --to.")
        parts = delvegen.parts(opened(folder), hold)
        width = max(len(each.key) for each in parts) + 2
        lines = (
            each.key.ljust(width) + shorten(each.now, _WIDTH - width, placeholder="…")
            for each in parts
        )
        send((f"{line}\n".encode() for line in lines), None)
        return
    if not part:
        raise click.UsageError("Say which PART to roll again. --list shows them.")
    with working("Rolling again"):
        changed = delvegen.reroll(folder, " ".join(part), to=to, hold=hold)
    report(changed)
