"""Send a Bore out of a saved campaign, and keep its log in the campaign's folder."""

from pathlib import Path
from typing import NamedTuple

from delvegen.campaign import onward
from delvegen.campaign.disk import replace_file, writing
from delvegen.campaign.filenames import folder_name, numbered, route_beside
from delvegen.campaign.sailings import sail_from
from delvegen.campaign.voyages import Voyage
from delvegen.expedition.ship import BORE
from delvegen.publish.documents import Style
from delvegen.publish.expedition.documents import render_voyage
from delvegen.publish.keeping import Changed, change

LOGS = "voyages"


class Sailed(NamedTuple):
    voyage: Voyage
    log: Path
    changed: Changed


def send_bore(
    folder: str | Path,
    errand: str = "",
    *,
    hold: str | None = None,
    seed: str | None = None,
    style: Style = "colour",
) -> Sailed:
    """The voyage enters the hold's record, as one change that `undo` can take back."""
    with change(folder) as sitting:
        before = sitting.campaign
        voyage = sail_from(before, hold, errand, seed)
        bore, last = voyage.ship.record.names[BORE].full, sitting.record.events[-1]
        with writing(sitting.home):
            log = _unused(sitting.home / LOGS, folder_name(bore))
        picture = route_beside(log)
        files = {
            log: render_voyage(voyage, "md", style, picture.name),
            picture: render_voyage(voyage, "svg", style),
        }
        # The log goes first: once the save has changed, the same voyage cannot be had again.
        for path, document in files.items():
            replace_file(path, [document])
        sitting.save(f"Sent {bore} down in year {last.year}")
        said = [f"The log is kept as {log}.", *onward.news(before, sitting.campaign, last.hold)]
    return Sailed(voyage, log, Changed(said, sitting.campaign, sitting.written))


def _unused(folder: Path, stem: str) -> Path:
    paths = numbered(folder / stem, ".md")
    return next(p for p in paths if not p.exists() and not route_beside(p).exists())
