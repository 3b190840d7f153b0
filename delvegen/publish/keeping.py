"""The jobs that change a saved campaign. Each keeps the folder's other files up to date."""

from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import NamedTuple

from delvegen.campaign import onward
from delvegen.campaign.changing import Sitting, changing
from delvegen.campaign.ledger import Written
from delvegen.campaign.stages import Campaign
from delvegen.errors import DelvegenError
from delvegen.hold import Inherit, Venture
from delvegen.publish.documents import Style
from delvegen.publish.folders import folder_files


class Changed(NamedTuple):
    said: list[str]  # what was done, in a few plain lines
    campaign: Campaign
    written: Written


def change(folder: str | Path) -> AbstractContextManager[Sitting]:
    """Lock a campaign's folder and open it, for one change that `undo` can take back."""
    return changing(folder, _files)


def mend(folder: str | Path) -> Written:
    """Finish what a kill or a full disk left undone, unless the folder is busy or read-only."""
    with suppress(DelvegenError), changing(folder, _files, wait=False) as sitting:
        sitting.mend()
        return sitting.written
    return Written(Path(folder), {})


def advance(folder: str | Path, years: int = 10) -> Changed:
    """Play every standing hold on. All but the last chapter of each stay word for word."""
    with change(folder) as sitting:
        said = onward.advance(sitting, years)
    return Changed(said, sitting.campaign, sitting.written)


def note(folder: str | Path, text: str, *, hold: str | None = None) -> Changed:
    """Enter the GM's own words in the chronicle, at the present year."""
    with change(folder) as sitting:
        said = onward.note(sitting, text, hold)
    return Changed(said, sitting.campaign, sitting.written)


def found(
    folder: str | Path,
    venture: Venture = "fresh",
    *,
    elder: str | None = None,
    inherit: Inherit = "some",
    name: str | None = None,
    biome: str | None = None,
    hex: str | None = None,
) -> Changed:
    """Start another hold in the coming spring. It takes after the hold named `elder`."""
    with change(folder) as sitting:
        said = onward.found(sitting, venture, elder, inherit, name, biome, hex)
    return Changed(said, sitting.campaign, sitting.written)


def reroll(
    folder: str | Path, part: str, *, to: str | None = None, hold: str | None = None
) -> Changed:
    """Roll one of a campaign's `parts` again, such as "arms" or "history:40", or name it `to`."""
    from delvegen.campaign.reroll import reroll as roll_again

    with change(folder) as sitting:
        said = roll_again(sitting, part, to, hold)
    return Changed(said, sitting.campaign, sitting.written)


def undo(folder: str | Path) -> Changed:
    """Take back the last change."""
    with change(folder) as sitting:
        undone = sitting.undo()
    left = sitting.campaign.changes
    now = f"The last change is now: {left[-1]}." if left else "The campaign is as it was rolled."
    return Changed([f"Undone: {undone}.", now], sitting.campaign, sitting.written)


def _files(campaign: Campaign, drawn: str) -> dict[str, bytes]:
    style: Style = "ink" if drawn == "ink" else "colour"
    return folder_files(campaign, "gm", style)
