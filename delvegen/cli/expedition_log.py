from pathlib import Path
from typing import Any

import click

from delvegen.cli import options
from delvegen.cli.expedition_rules import note_seed
from delvegen.cli.output import format_of, send, show


@click.command(short_help="Sail a whole voyage, and tell it as a Captain's Log.")
@options.seed
@click.option("--errand", default="", type=options.WORDS, help="Such as lost_bore or knocking.")
@options.avoid
@options.pack
@options.as_text_or_picture
def log(errand: str, format: str | None, out: Path | None, style: Any, **given: Any) -> None:
    """Take a Bore down, and tell the voyage as its Captain's Log.

    The route, the state of the Bore, the crew, the armory and a menagerie follow the log. As a
    picture it is the annotated map, which is also written beside a log that goes to a file.

    \b
    Examples:
      delvegen expedition log --seed 7
      delvegen expedition log --seed 7 --out route.png
    """
    from delvegen.campaign.voyages import Expedition
    from delvegen.publish.expedition.documents import render_voyage

    chosen = format_of(format, out)
    trip = Expedition(given["seed"], given["pack"], given["avoid"])
    voyage = trip.voyage(errand)
    beside = out.with_name(f"{out.stem}-route.svg") if out and out.suffix == ".md" else None
    show(render_voyage(voyage, chosen, style, beside.name if beside else ""), chosen, out)
    if beside:
        send([render_voyage(voyage, "svg", style)], beside)
    note_seed(trip, given)
