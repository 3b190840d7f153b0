from pathlib import Path
from typing import Any

import click

import delvegen
from delvegen.cli import options
from delvegen.cli.output import format_of, is_one_document, note, note_kept, show
from delvegen.cli.progress import working
from delvegen.cli.viewing import campaign_of, note_fresh_seed
from delvegen.errors import DelvegenError


@click.command(short_help="Write a GM's packet and a players' handout, to run tonight.")
@options.starting
@options.a_hold
@options.as_folder
def start(
    role: Any,
    players: int | None,
    format: str | None,
    out: Path | None,
    hold: str | None,
    reader: Any,
    style: Any,
    **source: Any,
) -> None:
    """Write a campaign folder with a GM's packet and a players' handout.

    Settlers are about to strike the earth, residents live in the hold on the eve of trouble,
    and delvers enter its ruin. With --campaign the packet goes into that folder. With --format
    it prints the packet, or with --for players the handout, and writes no folder.

    \b
    Examples:
      delvegen start --seed 7
      delvegen start --as delvers --players 3 --avoid spiders
      delvegen start --as residents --seed 7 --for players --format md
    """
    is_lone = is_one_document(format, out)
    chosen: Any = format_of(format, out, options.TEXT_FORMATS) if is_lone else "md"
    if source["saved"] and source["as_of"] and not (is_lone or out):
        raise DelvegenError("A start in an earlier year is a new campaign. Give it an --out.")
    with working("Preparing the game"):
        campaign = campaign_of(**source)
        old, campaign = campaign.packet, delvegen.start(campaign, role, players, hold)
        made = delvegen.render(campaign, "packet", chosen, reader=reader)
        written = not is_lone and delvegen.write_start(campaign, out, reader=reader, style=style)
    if written:
        note_kept(written.beside)
        show(made.partition(b"\n---\n")[0], "md", None)
        note(f"It is all in {written.folder}")
        if old and old is not campaign.packet and reader == "gm" and not out:
            note("It had another packet, which `delvegen undo` would bring back.")
        if reader == "gm":
            note(f"Read packet.md, and give the players {written.folder / 'players'}")
    else:
        show(made, chosen, out)
    note_fresh_seed(campaign, source)
