"""What the expedition's commands share: from their options to an `Expedition`."""

from typing import TYPE_CHECKING, Any

from delvegen.cli.output import note
from delvegen.cli.viewing import campaign_of
from delvegen.errors import DelvegenError

if TYPE_CHECKING:
    from delvegen.campaign.voyages import Expedition


def begin(given: dict[str, Any]) -> "Expedition":
    from delvegen.campaign.voyages import Expedition

    return Expedition(given["seed"], given["pack"], given["avoid"])


def check_source(given: dict[str, Any], *settled: str) -> None:
    """Refuse --hold without --campaign, and any of `settled` that conflicts with the campaign."""
    if given["hold"] and not given["saved"]:
        raise DelvegenError("--hold picks one hold of a campaign, so it needs --campaign.")
    if given["saved"] and any(given[option] for option in settled):
        campaign_of(given["saved"], **{option: given[option] for option in settled})


def note_seed(trip: "Expedition", given: dict[str, Any]) -> None:
    if given["seed"] is None:
        note(f"The seed was {trip.seed}.")
