from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from delvegen.cli import options
from delvegen.cli.expedition_source import begin, check_source, note_seed
from delvegen.cli.output import format_of, note, note_kept, send, show
from delvegen.cli.progress import working
from delvegen.errors import visible

if TYPE_CHECKING:
    from delvegen.campaign.voyages import Voyage


@click.command(short_help="Sail a whole voyage, and tell it as a Captain's Log.")
@options.seed
@options.errand
@options.avoid
@options.pack
@options.saved("Set out from this campaign's hold, and enter the voyage in its record.")
@options.hold
@options.as_text_or_picture
def log(errand: str, format: str | None, out: Path | None, style: Any, **given: Any) -> None:
    """Take a Bore down, and tell the voyage as its Captain's Log.

    The route, the state of the Bore, the crew, the armory and a menagerie follow the log. As a
    picture it is the annotated map, which is also written beside a log that goes to a file.

    With --campaign three of the hold's dwarves go, and may not come back. The log is kept in the
    campaign's voyages/ folder, and `delvegen undo` takes the voyage out of the record again.

    \b
    Examples:
      delvegen expedition log --seed 7
      delvegen expedition log --seed 7 --out route.png
    """
    from delvegen.campaign.filenames import route_beside
    from delvegen.campaign.folder import guard
    from delvegen.publish.expedition.documents import render_voyage

    check_source(given, "avoid", "pack")
    chosen = format_of(format, out)
    beside = route_beside(out) if out and out.suffix.lower() == ".md" else None
    for path in filter(None, (out, beside)):
        guard(path)
    if given["saved"]:
        voyage = _from_a_hold(errand, style, given)
    else:
        trip = begin(given)
        voyage = trip.voyage(errand)
        note_seed(trip, given)
    show(render_voyage(voyage, chosen, style, visible(beside.name) if beside else ""), chosen, out)
    if beside:
        send([render_voyage(voyage, "svg", style)], beside)


def _from_a_hold(errand: str, style: Any, given: dict[str, Any]) -> "Voyage":
    from delvegen.publish.expedition.keeping import send_bore

    with working("Going down"):
        voyage, _, changed = send_bore(
            given["saved"], errand, hold=given["hold"], seed=given["seed"], style=style
        )
    note_kept(changed.written.beside)
    note("\n".join([*changed.said, f"Saved in {changed.written.folder}"]))
    return voyage
