from pathlib import Path
from typing import Any

import click

import delvegen
from delvegen.cli import completion, options
from delvegen.cli.output import format_of, show_slowly
from delvegen.cli.progress import working
from delvegen.cli.viewing import campaign_of, note_fresh_seed


@click.command(short_help="Give a prompt: someone, a problem and a choice.")
@click.argument(
    "kind", type=options.WORDS, required=False, shell_complete=completion.of(completion.kinds)
)
@options.count
@options.about
@options.a_hold
@options.as_text
def prompt(
    kind: str | None,
    count: int | None,
    about: str | None,
    format: str | None,
    out: Path | None,
    hold: str | None,
    reader: Any,
    **source: Any,
) -> None:
    """Give prompts about a newly founded hold, or with --campaign about its people and past.

    KIND is hook, dwarf, rumour, place, faction, custom, arms, fashion, tale, song, artefact,
    monster or question. Without it the kinds are mixed. The first 100 of a kind are all written
    differently.

    \b
    Examples:
      delvegen prompt
      delvegen prompt hook -n 5 --seed 7
      delvegen prompt tale --seed 7 --as-of 30
    """
    chosen = format_of(format, out, options.TEXT_FORMATS)
    with working("Working"):
        campaign = campaign_of(**source)
        made = delvegen.prompts_slowly(
            campaign, kind, chosen, count=count, about=about, hold=hold, reader=reader
        )
    show_slowly(made, chosen, out, count)
    note_fresh_seed(campaign, source)
